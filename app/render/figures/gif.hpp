// An animated GIF that loops, through giflib.
#pragma once

#include <string>

#include "draw/canvas.hpp"

struct GifFileType;

namespace pathscope {

class GifWriter {
 public:
  GifWriter(int width, int height);
  GifWriter(const GifWriter&) = delete;
  ~GifWriter();

  // Only what differs from the frame before is stored.
  void add(Raster frame, int hundredths);
  std::string finish();

 private:
  std::string bytes_;
  GifFileType* file_ = nullptr;
  Raster last_;
};

}  // namespace pathscope
