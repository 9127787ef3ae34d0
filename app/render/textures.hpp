// OpenGL's copies of rasters, kept for as long as they are drawn.
#pragma once

#include <unordered_map>

#include "draw/canvas.hpp"

namespace pathscope {

class Textures {
 public:
  // OpenGL's name for the texture, which is uploaded if the raster has changed.
  unsigned of(const Raster& raster, bool smooth);

  // Deletes the textures that were not used since the last call. Call it after each frame.
  void drop_unused();

 private:
  struct Texture {
    unsigned name = 0;
    std::uint64_t version = 0;
    bool smooth = false;
    bool used = false;
  };

  std::unordered_map<std::uint64_t, Texture> textures_;
};

}  // namespace pathscope
