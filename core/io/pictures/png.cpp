#include "io/pictures/png.hpp"

#include <cstring>
#include <utility>

#include <png.h>

#include "base/error.hpp"

namespace pathscope {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, take);
  }
  PngReader(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Picture read() {
    guarded([&] {
      // Text and profiles are not needed, and may unpack to any size.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_read_info(png_, info_);
    });
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    picture_ = Picture::of_size(width, height);
    guarded([&] {
      png_set_expand_16(png_);
      png_read_update_info(png_, info_);
    });

    row_.resize(png_get_rowbytes(png_, info_));
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass({0, 0}, {1, 1});
    } else {
      for (int pass = 0; pass < 7; ++pass)
        read_pass({PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                  {PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    }
    guarded([&] { png_read_end(png_, nullptr); });
    return std::move(picture_);
  }

 private:
  // libpng reports an error by jumping, so `call` may hold nothing that has a destructor.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw InputError("broken PNG: " + problem_);
    call();
  }

  void read_pass(Cell first, Cell stride) {
    const int channels = png_get_channels(png_, info_);
    const int colours = channels > 2 ? 3 : 1;
    for (int y = first.y; y < picture_.height && first.x < picture_.width; y += stride.y) {
      guarded([&] { png_read_row(png_, row_.data(), nullptr); });
      const std::uint8_t* next = row_.data();
      const auto sample = [&] {
        next += 2;
        return (next[-2] << 8 | next[-1]) / 65535.0;
      };
      for (int x = first.x; x < picture_.width; x += stride.x) {
        double sum = 0;
        const std::size_t pixel = y * picture_.width + x;
        if (colours == 3) picture_.set_colour(pixel, {next[0], next[2], next[4]});
        for (int colour = 0; colour < colours; ++colour) sum += sample();
        picture_.greys[pixel] =
            static_cast<std::uint16_t>(std::lround(sum / colours * Picture::kWhite));
        if (channels > colours) picture_.set_opacity(pixel, sample());
      }
    }
  }

  static void take(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "the file is cut short");
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
  }

  static void fail(png_structp png, const char* problem) {
    static_cast<PngReader*>(png_get_error_ptr(png))->problem_ = problem;
    png_longjmp(png, 1);
  }

  std::string_view rest_;
  std::string problem_;
  png_structp png_ =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
  png_infop info_ = png_create_info_struct(png_);
  Picture picture_;
  std::vector<std::uint8_t> row_;
};

}  // namespace

bool looks_like_png(std::string_view bytes) {
  return bytes.starts_with("\x89PNG");
}

Picture read_png(std::string_view bytes) {
  return PngReader(bytes).read();
}

std::string to_png(int width, int height, std::span<const std::uint8_t> samples) {
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  image.width = width;
  image.height = height;
  image.format =
      std::ssize(samples) == std::int64_t{width} * height ? PNG_FORMAT_GRAY : PNG_FORMAT_RGBA;
  // Few pictures need more. If this one does, the first try says how much.
  png_alloc_size_t size = samples.size() / 4 + 4096;
  for (std::string bytes; size > bytes.size();) {
    bytes.resize(size);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, samples.data(), 0, nullptr) != 0)
      return bytes.substr(0, size);
  }
  throw input_error("the PNG cannot be made: {}", image.message);
}

std::string to_png(const Picture& picture) {
  std::vector<std::uint8_t> samples;
  for (std::size_t pixel = 0; pixel < picture.greys.size(); ++pixel) {
    const auto [red, green, blue] = picture.colour(pixel);
    samples.insert(samples.end(), {red, green, blue, 255});
  }
  return to_png(picture.width, picture.height, samples);
}

std::string to_png(const Grid& grid) {
  std::vector<std::uint8_t> greys;
  for (int y = 0; y < grid.height(); ++y) {
    for (const Terrain terrain : grid.row(y)) greys.push_back(terrain == kWall ? 0 : 255);
  }
  return to_png(grid.width(), grid.height(), greys);
}

}  // namespace pathscope
