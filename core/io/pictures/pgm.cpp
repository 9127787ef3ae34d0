
#include "base/error.hpp"
#include "base/text.hpp"
#include "io/pictures/picture_readers.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kPgmSpace = " \t\r\n";

// Takes the next number off `rest`, past spaces and comments.
int take_number(std::string_view& rest, const char* name) {
  const auto skip_to = [&](std::size_t place) { rest.remove_prefix(std::min(rest.size(), place)); };
  for (skip_to(rest.find_first_not_of(kPgmSpace)); rest.starts_with('#');
       skip_to(rest.find_first_not_of(kPgmSpace)))
    skip_to(rest.find_first_of("\r\n"));
  if (rest.empty()) throw input_error("the picture is cut short: it ends before {}", name);
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n#"));
  const auto number = parse_int(word);
  if (!number || *number < 0)
    throw input_error("{} must be a whole number, not {}", name, in_quotes(word));
  skip_to(word.size());
  return *number;
}

int take_bytes(std::string_view& rest, int count) {
  int value = 0;
  for (const char byte : rest.substr(0, count))
    value = value << 8 | static_cast<unsigned char>(byte);
  rest.remove_prefix(count);
  return value;
}

}  // namespace

bool looks_like_pgm(std::string_view bytes) {
  return bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' &&
         (contains(kPgmSpace, bytes[2]) || bytes[2] == '#');
}

Picture read_pgm(std::string_view bytes) {
  const std::string_view kind = bytes.substr(0, 2);
  const bool binary = kind == "P5" || kind == "P6";
  if (!binary && kind != "P2" && kind != "P3")
    throw input_error("pictures of type {} are not supported; save it as PGM or PNG",
                      in_quotes(kind));
  std::string_view rest = bytes.substr(2);
  Picture picture;
  picture.width = take_number(rest, "the width");
  picture.height = take_number(rest, "the height");
  check_map_size(picture.width, picture.height);
  const int white = take_number(rest, "the largest grey");
  if (white < 1 || white > 65535) throw InputError("the largest grey must be from 1 to 65535");

  const int channels = kind == "P3" || kind == "P6" ? 3 : 1;
  const int depth = binary && white > 255 ? 2 : 1;
  const std::size_t pixels = picture.width * picture.height;
  const std::size_t needed = pixels * channels * depth;
  // One space ends the header. The size tells a CRLF from a first pixel of 10.
  rest.remove_prefix(std::min<std::size_t>(
      rest.size(), rest.starts_with("\r\n") && rest.size() > needed + 1 ? 2 : 1));
  if (rest.size() < needed)
    throw input_error("the picture is cut short: {} by {} pixels need {}, and it has {}",
                      picture.width, picture.height, counted(needed, "byte"),
                      with_commas(rest.size()));
  picture.greys.resize(pixels);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
    std::int64_t sum = 0;
    Rgb colour = {};
    for (int channel = 0; channel < channels; ++channel) {
      const int value = binary ? take_bytes(rest, depth) : take_number(rest, "its last pixel");
      if (value > white)
        throw input_error("a pixel of {} is above the largest grey, {}", value, white);
      sum += value;
      colour[channel] = static_cast<std::uint8_t>(value * 255 / white);
    }
    if (channels == 3) picture.set_colour(pixel, colour);
    picture.greys[pixel] = static_cast<std::uint16_t>(sum * Picture::kWhite / (white * channels));
  }
  return picture;
}

}  // namespace pathscope
