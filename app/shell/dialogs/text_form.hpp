// The text fields of a dialog. What is typed stays in the model until it is used or discarded.
#pragma once

#include "document/typed_text.hpp"
#include "widgets/dialog_parts.hpp"

namespace pathscope {

class Model;

// The TypedText::subject of this action's dialog: the title and text of the page or scene to edit.
std::string subject_of(const Model& model, const std::string& action);

class TextForm {
 public:
  // Call it when the dialog opens. Unfinished text from an earlier opening replaces `originals`.
  void begin(const Model& model, const std::string& action, TypedText::Fields originals);

  void field(const Ui& ui, Model& model, const std::string& label, const char* hint = "",
             bool is_first = false);

  // A field of several lines, with its label above it.
  void box(const Ui& ui, Model& model, const std::string& label, int lines);
  const std::string& value(const std::string& label) const;

  // Shows Cancel (or Later and Discard, once text is typed) before the buttons `own`, and handles
  // those itself. Returns the reply of the pressed button of `own`, or None.
  Reply buttons(const Ui& ui, Model& model, std::vector<DialogButton> own,
                bool default_enabled = true);

  // Closes the dialog and removes its text from the model. value() still returns the text.
  void finish(Model& model) const;

 private:
  void keep(const Ui& ui, Model& model, const std::string& label, const std::string& edited);

  TypedText typed_;
  TypedText::Fields originals_;
  FirstFocus focus_;
  bool is_in_box_ = false;  // a box() has the cursor, so Enter adds a line
};

}  // namespace pathscope
