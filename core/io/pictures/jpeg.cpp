#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include "io/pictures/picture_readers.hpp"
// It needs the header above.
#include <jerror.h>

#include "base/error.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

// These are about bytes that the decoder does not use, so every pixel is still the file's own. Some
// phones write the scan parameters of a sequential JPEG as zeros.
bool is_harmless_warning(int code) {
  return code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_NOT_SEQUENTIAL;
}

class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = fail;
    // Where data is damaged or missing, libjpeg only warns, and makes pixels up.
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0 && !is_harmless_warning(jpeg->err->msg_code)) fail(jpeg);
    };
    // Each scan passes over the whole picture, however few bytes it has.
    progress_.progress_monitor = [](j_common_ptr jpeg) {
      constexpr int kMostScans = 64;
      if (reader_of(jpeg).jpeg_.input_scan_number > kMostScans)
        reader_of(jpeg).give_up("it has too many scans");
    };
  }
  JpegReader(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Picture read() {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
      jpeg_read_header(&jpeg_, TRUE);
    });
    if (jpeg_.num_components == 4)
      throw InputError("is a JPEG in printing colours (CMYK); save it as PNG");
    // No encoder spends less than a bit on a block of 8 by 8.
    check_map_size(jpeg_.image_width, jpeg_.image_height);
    if (std::size_t{jpeg_.image_width} * jpeg_.image_height / 512 > bytes_.size())
      throw InputError("broken JPEG: the file is cut short");
    Picture picture = Picture::of_size(jpeg_.image_width, jpeg_.image_height);
    jpeg_.out_color_space = JCS_RGB;
    guarded([&] { jpeg_start_decompress(&jpeg_); });
    std::vector<Rgb> row(picture.width);
    for (std::size_t pixel = 0; pixel < picture.greys.size();) {
      auto* samples = reinterpret_cast<JSAMPROW>(row.data());
      guarded([&] { jpeg_read_scanlines(&jpeg_, &samples, 1); });
      for (const Rgb colour : row) picture.set(pixel++, colour);
    }
    return picture;
  }

 private:
  // libjpeg reports an error by jumping, so `call` may hold nothing that has a destructor.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(escape_) != 0) throw InputError("broken JPEG: " + problem_);
    call();
  }

  [[noreturn]] void give_up(const char* problem) {
    problem_ = problem;
    std::longjmp(escape_, 1);
  }

  static JpegReader& reader_of(j_common_ptr jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  [[noreturn]] static void fail(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message = {};
    jpeg->err->format_message(jpeg, message.data());
    reader_of(jpeg).give_up(jpeg->err->msg_code == JWRN_JPEG_EOF ? "the file is cut short"
                                                                 : message.data());
  }

  std::string_view bytes_;
  jpeg_decompress_struct jpeg_ = {};
  jpeg_error_mgr errors_ = {};
  jpeg_progress_mgr progress_ = {};
  std::jmp_buf escape_ = {};
  std::string problem_;
};

// Exif's tag Orientation, in either order of bytes: from 1, which is upright, to 8.
int orientation_in(std::string_view head) {
  using namespace std::string_view_literals;
  for (const std::string_view tag :
       {"\x01\x12\0\x03\0\0\0\x01\0"sv, "\x12\x01\x03\0\x01\0\0\0"sv}) {
    const std::size_t at = head.find(tag);
    if (at != std::string_view::npos && at + tag.size() < head.size()) return head[at + tag.size()];
  }
  return 1;
}

// Turns the picture by its Exif orientation, as other programs do.
Picture set_upright(Picture stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool is_transposed = orientation >= 5;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Picture upright = stored;
  if (is_transposed) std::swap(upright.width, upright.height);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      const int across = flips_x ? stored.width - 1 - x : x;
      const int down = flips_y ? stored.height - 1 - y : y;
      const int to = is_transposed ? across * upright.width + down : down * upright.width + across;
      upright.greys[to] = stored.greys[y * stored.width + x];
      if (!stored.colours.empty()) upright.colours[to] = stored.colours[y * stored.width + x];
    }
  }
  return upright;
}

}  // namespace

bool looks_like_jpeg(std::string_view bytes) {
  return bytes.starts_with("\xff\xd8\xff");
}

Picture read_jpeg(std::string_view bytes) {
  return set_upright(JpegReader(bytes).read(), orientation_in(bytes.substr(0, 1024)));
}

}  // namespace pathscope
