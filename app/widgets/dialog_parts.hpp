// What all dialogs have in common.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

// Shows `contents` in a modal window for as long as `wanted`. `opening` is true in the first frame.
void modal(const Ui& ui, const char* id, bool wanted, float width,
           const std::function<void(bool opening)>& contents);

// Puts the cursor into a dialog's first field, so that the user can type at once.
class FirstFocus {
 public:
  void ask() { wanted_ = true; }
  void give_to_next_item();

 private:
  bool wanted_ = false;
};

// Adds a tinted box for a picture across the dialog, and returns its inside. Its height is at most
// `most_of_window` times the window's.
Box picture_well(const Ui& ui, float height, float most_of_window = 0.42F);

// What a dialog's button means, whatever its label.
enum class Reply { None, Cancel, Later, Discard, Remove, Replace, Accept };

struct DialogButton {
  Reply reply;
  std::string label;
};

// Buttons at the bottom right. The last is the default, which Enter presses, and the first is what
// Escape presses.
Reply dialog_buttons(const Ui& ui, const std::vector<DialogButton>& buttons,
                     bool default_enabled = true);
// The Close button of a dialog that asks nothing. True when it is pressed.
bool close_button(const Ui& ui);

}  // namespace pathscope
