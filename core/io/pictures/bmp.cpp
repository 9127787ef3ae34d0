#include <bit>

#include "base/error.hpp"
#include "io/bytes.hpp"
#include "io/pictures/picture_readers.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

class BmpReader {
 public:
  explicit BmpReader(std::string_view bytes)
      : bytes_(bytes),
        header_size_(number(14, 4)),
        depth_(number(28, 2)),
        packing_(number(30, 4)) {}

  Picture read() {
    const bool has_runs =
        (packing_ == kRunsOfBytes && depth_ == 8) || (packing_ == kRunsOfNibbles && depth_ == 4);
    const bool has_masks = packing_ == kMasks && (depth_ == 16 || depth_ == 32);
    const bool is_plain =
        packing_ == 0 && depth_ <= 32 && (depth_ == 24 || std::has_single_bit(depth_));
    if (header_size_ < 40 || (!has_runs && !has_masks && !is_plain))
      throw InputError("is a rare kind of BMP; save it as PNG");
    const std::int64_t width = static_cast<std::int32_t>(number(18, 4));
    const std::int64_t height = static_cast<std::int32_t>(number(22, 4));
    check_map_size(width, std::abs(height));
    is_top_down_ = height < 0;
    if (depth_ == 16) masks_ = {0x7c00, 0x3e0, 0x1f, 0};
    if (has_masks)
      masks_ = {number(54, 4), number(58, 4), number(62, 4),
                header_size_ >= 56 ? number(66, 4) : 0};
    const std::size_t stride = (width * depth_ + 31) / 32 * 4;
    if (!has_runs) block(number(10, 4), stride * std::abs(height));
    picture_ = Picture::of_size(width, std::abs(height));
    for (int row = 0; row < picture_.height && !has_runs; ++row) {
      const std::string_view values = block(number(10, 4) + row * stride, stride);
      for (int x = 0; x < width; ++x) put({x, row}, value_in(values, x));
    }
    if (has_runs) read_runs(number(10, 4));
    return std::move(picture_);
  }

 private:
  static constexpr std::uint32_t kRunsOfBytes = 1;
  static constexpr std::uint32_t kRunsOfNibbles = 2;
  static constexpr std::uint32_t kMasks = 3;

  std::string_view block(std::size_t at, std::size_t size) const {
    if (at > bytes_.size() || size > bytes_.size() - at)
      throw InputError("broken BMP: the file is cut short");
    return bytes_.substr(at, size);
  }
  std::uint32_t number(std::size_t at, std::size_t size) const {
    return static_cast<std::uint32_t>(little_endian(block(at, size)));
  }

  std::uint32_t value_in(std::string_view values, std::size_t index) const {
    const std::size_t bit = index * depth_;
    const auto value =
        static_cast<std::uint32_t>(little_endian(values.substr(bit / 8, (depth_ + 7) / 8)));
    return depth_ >= 8 ? value : value >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1);
  }

  // Runs may spill into a row's padding.
  void put(Cell at, std::uint32_t value) {
    if (at.x >= picture_.width || at.y >= picture_.height) return;
    if (depth_ <= 8) value = number(std::size_t{14} + header_size_ + std::size_t{4} * value, 3);
    const auto channel = [&](int index) {
      return static_cast<std::uint8_t>(std::uint64_t{255} * (value & masks_[index]) /
                                       std::max(masks_[index], 1U));
    };
    const std::size_t pixel =
        (is_top_down_ ? at.y : picture_.height - 1 - at.y) * picture_.width + at.x;
    picture_.set(pixel, {channel(0), channel(1), channel(2)});
    if (masks_[3] != 0) picture_.set_opacity(pixel, channel(3) / 255.0);
  }

  // Pairs of a count and a value. A count of 0 begins a command.
  void read_runs(std::size_t next) {
    for (Cell at; at.y < picture_.height; next += 2) {
      const auto count = static_cast<int>(number(next, 1));
      const auto value = static_cast<int>(number(next + 1, 1));
      if (at.x > picture_.width + 255) throw InputError("broken BMP: a row is too long");
      if (count > 0) {
        for (int index = 0; index < count; ++index, ++at.x)
          put(at, value_in(block(next + 1, 1), index % (8 / depth_)));
      } else if (value < 2) {
        at = {0, value == 0 ? at.y + 1 : picture_.height};
      } else if (value == 2) {
        at =
            at + Cell{static_cast<int>(number(next + 2, 1)), static_cast<int>(number(next + 3, 1))};
        next += 2;
      } else {
        const std::string_view values = block(next + 2, (value * depth_ + 15) / 16 * 2);
        for (int index = 0; index < value; ++index, ++at.x) put(at, value_in(values, index));
        next += values.size();
      }
    }
  }

  std::string_view bytes_;
  std::uint32_t header_size_;
  std::uint32_t depth_;
  std::uint32_t packing_;
  std::array<std::uint32_t, 4> masks_ = {0xff0000, 0xff00, 0xff, 0};  // red, green, blue, opacity
  bool is_top_down_ = false;
  Picture picture_;
};

}  // namespace

bool looks_like_bmp(std::string_view bytes) {
  return bytes.starts_with("BM") &&
         bytes.substr(0, 12).find(std::string_view("\0\0", 2)) != std::string_view::npos;
}

Picture read_bmp(std::string_view bytes) {
  return BmpReader(bytes).read();
}

}  // namespace pathscope
