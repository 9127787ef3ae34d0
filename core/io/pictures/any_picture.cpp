#include "base/error.hpp"
#include "io/formats/foreign.hpp"
#include "io/pictures/picture_readers.hpp"
#include "io/pictures/png.hpp"

namespace pathscope {

bool is_picture(std::string_view bytes) {
  return looks_like_png(bytes) || looks_like_pgm(bytes) || looks_like_bmp(bytes) ||
         looks_like_jpeg(bytes);
}

Picture read_picture(std::string_view bytes) {
  if (looks_like_png(bytes)) return read_png(bytes);
  if (looks_like_pgm(bytes)) return read_pgm(bytes);
  if (looks_like_bmp(bytes)) return read_bmp(bytes);
  if (looks_like_jpeg(bytes)) return read_jpeg(bytes);
  refuse_foreign_format(bytes);
  throw InputError("is no PNG, PGM, BMP or JPEG picture");
}

}  // namespace pathscope
