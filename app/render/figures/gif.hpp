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

  // Adds a frame that lasts `hundredths` of a second. Only the pixels that changed are stored.
  void add(Raster frame, int hundredths);
  std::string finish();

 private:
  std::string bytes_;
  GifFileType* file_ = nullptr;
  Raster last_;
};

}  // namespace pathscope
