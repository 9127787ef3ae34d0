#include "io/scene/link.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/bytes.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kLinkMark = "#scene=";
constexpr std::size_t kLongestLink = 16'000;
constexpr int kLargestLinkedScene = 8 << 20;

// Mail and chat programs cut or change base64's + and /.
std::string with_letters_swapped(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t index = 0; index < from.size(); ++index)
    std::ranges::replace(text, from[index], to[index]);
  return text;
}

}  // namespace

std::string link_to(std::string_view page, std::string_view scene_json) {
  std::string letters = with_letters_swapped(to_base64(packed(scene_json)), "+/", "-_");
  std::erase(letters, '=');
  if (letters.size() > kLongestLink || scene_json.size() > kLargestLinkedScene)
    throw input_error(
        "This scene is too large for a link, which may have {} letters. Save it as a web page.",
        with_commas(kLongestLink));
  return fmt::format("{}{}{}-{}", page, kLinkMark, scene_json.size(), letters);
}

std::optional<std::string> scene_in_link(std::string_view text) {
  text = trim(text);
  const std::size_t mark = text.substr(0, 4000).find(kLinkMark);
  if (mark == std::string_view::npos ||
      text.substr(0, mark).find_first_of(" \n\"") != std::string_view::npos)
    return std::nullopt;
  text.remove_prefix(mark + kLinkMark.size());
  const std::size_t dash = text.find('-');
  const int size = parse_int(text.substr(0, dash)).value_or(0);
  constexpr const char* kDamaged = "this link is damaged, or was cut short when it was passed on";
  if (dash == std::string_view::npos || size <= 0 || size > kLargestLinkedScene)
    throw InputError(kDamaged);
  const std::string letters = with_letters_swapped(std::string(text.substr(dash + 1)), "-_", "+/");
  try {
    return unpacked(from_base64(letters), "zlib", size);
  } catch (const InputError&) {
    throw InputError(kDamaged);
  }
}

std::optional<std::string> file_in_page(std::string_view text) {
  constexpr std::string_view kTag = R"(<script id="contents" type="text/plain">)";
  if (!text.starts_with("<!DOCTYPE html>")) return std::nullopt;
  const std::size_t tag = text.find(kTag);
  if (tag == std::string_view::npos) return std::nullopt;
  text.remove_prefix(tag + kTag.size());
  if (text.starts_with('<'))
    throw InputError("is Pathscope itself, with no lesson inside. Open it in a browser.");
  return from_base64(text.substr(0, text.find('<')));
}

}  // namespace pathscope
