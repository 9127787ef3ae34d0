#include "render/figures/gif.hpp"

#include <array>
#include <unordered_map>
#include <utility>

#include <gif_lib.h>

#include "base/error.hpp"

namespace pathscope {
namespace {

constexpr int kUnchanged = 255;  // the transparent entry of a palette

void check_gif(int result) {
  if (result == GIF_ERROR) throw InputError("the GIF cannot be made");
}

// The pictures are flat colours and smoothed edges. Taking the commonest colour of each small cube
// of colours, for the commonest cubes, keeps the flat ones exact.
class Palette {
 public:
  void count(Colour colour) { ++counts_[key_of(colour)]; }

  void choose() {
    std::vector<std::pair<int, std::uint32_t>> common;
    common.reserve(counts_.size());
    for (const auto& [key, count] : counts_) common.emplace_back(-count, key);
    std::ranges::sort(common);
    std::unordered_map<std::uint32_t, bool> cubes;
    for (const auto& [count, key] : common) {
      const bool is_new = !std::exchange(cubes[key & 0xf8f8f8], true);
      if (size_ < kUnchanged && (is_new || size_ < kUnchanged / 3))
        entries[size_++] = {rgb(key).r, rgb(key).g, rgb(key).b};
    }
    for (auto& [key, value] : counts_) value = nearest(rgb(key));
  }

  GifPixelType index_of(Colour colour) const {
    return static_cast<GifPixelType>(counts_.at(key_of(colour)));
  }

  std::array<GifColorType, 256> entries = {};

 private:
  static std::uint32_t key_of(Colour colour) { return colour.r << 16 | colour.g << 8 | colour.b; }

  int nearest(Colour colour) const {
    const auto distance = [&](const GifColorType& entry) {
      return 2 * std::abs(entry.Red - colour.r) + 3 * std::abs(entry.Green - colour.g) +
             std::abs(entry.Blue - colour.b);
    };
    return static_cast<int>(
        std::ranges::min_element(entries.begin(), entries.begin() + size_, {}, distance) -
        entries.begin());
  }

  // Each colour's count or, after choose(), its index.
  std::unordered_map<std::uint32_t, int> counts_;
  int size_ = 0;
};

}  // namespace

GifWriter::GifWriter(int width, int height)
    : last_{width, height, std::vector<Colour>(width * height)} {
  const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  };
  int error = 0;
  file_ = EGifOpen(&bytes_, append, &error);
  if (file_ == nullptr) throw std::bad_alloc();
  EGifSetGifVersion(file_, true);
  EGifPutScreenDesc(file_, width, height, 8, 0, nullptr);
  EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(file_, 3, "\1\0\0");  // loop for ever
  EGifPutExtensionTrailer(file_);
}

GifWriter::~GifWriter() {
  if (file_ != nullptr) finish();
}

void GifWriter::add(Raster frame, int hundredths) {
  Palette palette;
  glm::ivec2 first(frame.width - 1, frame.height - 1);
  glm::ivec2 last(0);
  for (int pixel = 0; pixel < std::ssize(frame.pixels); ++pixel) {
    if (frame.pixels[pixel] == last_.pixels[pixel]) continue;
    palette.count(frame.pixels[pixel]);
    first = {std::min(first.x, pixel % frame.width), std::min(first.y, pixel / frame.width)};
    last = {std::max(last.x, pixel % frame.width), pixel / frame.width};
  }
  first = {std::min(first.x, last.x), std::min(first.y, last.y)};
  palette.choose();

  const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, hundredths, kUnchanged};
  std::array<GifByteType, 4> extension = {};
  EGifGCBToExtension(&control, extension.data());
  check_gif(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const ColorMapObject colours = {256, 8, false, palette.entries.data()};
  std::vector<GifPixelType> row(last.x - first.x + 1);
  check_gif(EGifPutImageDesc(file_, first.x, first.y, std::ssize(row), last.y - first.y + 1, false,
                             &colours));
  for (int y = first.y; y <= last.y; ++y) {
    for (int pixel = y * frame.width + first.x; GifPixelType & index : row) {
      index = frame.pixels[pixel] == last_.pixels[pixel] ? kUnchanged
                                                         : palette.index_of(frame.pixels[pixel]);
      ++pixel;
    }
    check_gif(EGifPutLine(file_, row.data(), std::ssize(row)));
  }
  last_ = std::move(frame);
}

std::string GifWriter::finish() {
  int error = 0;
  EGifCloseFile(std::exchange(file_, nullptr), &error);
  return std::move(bytes_);
}

}  // namespace pathscope
