#include "shell/dialogs/text_form.hpp"

#include "shell/model.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {

std::string subject_of(const Model& model, const std::string& action) {
  const Page* page = model.lesson_player.page();
  if (action == "edit-page" && page != nullptr) return page->title + "\n" + page->text;
  if (action == "describe") return model.scene().title + "\n" + model.scene().note;
  return "";
}

void TextForm::begin(const Model& model, const std::string& action, TypedText::Fields originals) {
  typed_ = model.typed.find(action, subject_of(model, action));
  originals_ = std::move(originals);
  focus_.ask();
}

const std::string& TextForm::value(const std::string& label) const {
  return typed_.fields.contains(label) ? typed_.fields.at(label) : originals_.at(label);
}

void TextForm::field(const Ui& ui, Model& model, const std::string& label, const char* hint,
                     bool is_first) {
  row_label(ui, label);
  if (is_first) focus_.give_to_next_item();
  std::string edited = value(label);
  text_field(ui, label, edited, hint);
  keep(ui, model, label, edited);
}

void TextForm::box(const Ui& ui, Model& model, const std::string& label, int lines) {
  heading(ui, label);
  std::string edited = value(label);
  text_box(ui, label, edited, lines);
  is_in_box_ |= ImGui::IsItemActive();
  keep(ui, model, label, edited);
}

void TextForm::keep(const Ui& ui, Model& model, const std::string& label,
                    const std::string& edited) {
  // On Escape, Dear ImGui puts back what the field held before.
  if (ui.input.pressed("Escape") || edited == value(label)) return;
  typed_.fields[label] = edited;
  if (edited == originals_.at(label)) typed_.fields.erase(label);
  model.typed.keep(typed_);
}

Reply TextForm::buttons(const Ui& ui, Model& model, std::vector<DialogButton> own,
                        bool default_enabled) {
  if (typed_.fields.empty()) {
    own.insert(own.begin(), {Reply::Cancel, "Cancel"});
  } else {
    own.insert(own.begin(), {{Reply::Later, "Later"}, {Reply::Discard, "Discard"}});
  }
  const Reply pressed = dialog_buttons(ui, own, default_enabled);
  if (std::exchange(is_in_box_, false) && ui.input.pressed("Return")) return Reply::None;
  if (pressed == Reply::Later) {
    model.dialogs.close();
    model.messages.announce("Your text is kept. Open the dialog again to finish it.");
  } else if (pressed == Reply::Cancel || pressed == Reply::Discard) {
    finish(model);
  } else {
    return pressed;
  }
  return Reply::None;
}

void TextForm::finish(Model& model) const {
  model.typed.keep({typed_.action, typed_.subject});
  model.dialogs.close();
}

}  // namespace pathscope
