// Controls side by side, on a screen of any width.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

class Row {
 public:
  // What becomes of a control that has no room left.
  enum class Overflow { NextLine, LeftOut };

  // A width of 0 takes the rest of the panel.
  explicit Row(Overflow overflow = Overflow::NextLine, float width = 0);

  // Makes room for a control, and gives it this width. False if the control must be left out.
  bool add(float width);
  // The same for a button or a checkbox, whose label decides.
  bool add_button(const std::string& label);
  bool add_checkbox(const std::string& label);
  // The width for one of `count` menus, which share the row with `others` pixels of other controls.
  float share(int count, float most, float others = 0) const;
  bool is_one_line() const { return overflow_ == Overflow::LeftOut; }
  float room() const { return width_ - taken_; }

 private:
  Overflow overflow_;
  float width_;
  float taken_ = 0;
};

// Two parts of a dialog or a panel, each `height` high. They stand side by side, the first with
// `share` of the width, or on a narrow screen one under the other.
void two_parts(const Ui& ui, float share, float height, const std::function<void()>& first,
               const std::function<void()>& second);

}  // namespace pathscope
