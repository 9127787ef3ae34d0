// The map, and all that the mouse does on it.
#pragma once

#include "ui/widgets.hpp"

namespace pathscope {

class MapArea {
 public:
  void show(const Ui& ui, const Box& box);

  // For the status bar.

  const std::string& mouse_hint() const { return hint_; }

 private:
  void move_camera(const Ui& ui, const Box& box, bool hovered);
  void follow_mouse(const Ui& ui, const Lens& lens, bool hovered);
  void paint_pointer(const Ui& ui, const Easel& easel);

  std::string hint_;
  std::size_t pane_ = 0;  // under the mouse, or where its drag began
  bool over_handle_ = false;
  bool panning_ = false;
};

}  // namespace pathscope
