// A proportional system font in a few sizes, or else Dear ImGui's own.
#pragma once

#include <vector>

#include "render/imgui.hpp"

namespace pathscope {

class Fonts {
 public:
  // Between frames. It does nothing if the scale and the density are as before.
  void load(float scale, float density);

  // The smallest that is at least `size` pixels, or else the largest.
  ImFont* find(float size, bool bold) const;

 private:
  struct Face {
    ImFont* font;
    float size;
    bool bold;
  };

  std::vector<Face> faces_;
  Vec loaded_for_ = {0, 0};
};

}  // namespace pathscope
