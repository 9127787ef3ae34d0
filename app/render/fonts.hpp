// The interface's font in a few sizes. Letters that it lacks are taken from other fonts.
#pragma once

#include <string>
#include <vector>

#include "render/font_adapter.hpp"

namespace pathscope {

class Fonts {
 public:
  // Call it between frames. Does nothing if the scale, density and letters are unchanged.
  void load(float scale, float density);

  // Call it after each frame, to collect the letters that the fonts lacked.
  void follow_frame();

  // Whether the last frame lacked letters that the next will have.
  bool is_behind() const { return is_behind_; }

  // A warning about letters that no font has, or empty. Each letter is reported once.
  std::string take_news();

  // The smallest font that is at least `size` pixels high, or else the largest.
  ImFont* find(float size, bool bold) const;

 private:
  std::vector<adapter::Face> faces_;
  Vec loaded_for_ = {0, 0};
  bool is_behind_ = false;
  std::set<char32_t> checked_;
};

}  // namespace pathscope
