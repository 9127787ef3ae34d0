#include "shell/dialogs/find_dialog.hpp"

#include "shell/model.hpp"

namespace pathscope {

bool FindDialog::show_matches(const Ui& ui, bool follows_keys) {
  constexpr int kMostShown = 60;
  matches_.resize(std::min<std::size_t>(matches_.size(), kMostShown));
  if (matches_.empty()) text(ui, "Nothing has these words. Try fewer.");
  bool is_clicked = false;
  for (int index = 0; index < std::ssize(matches_); ++index) {
    const Findable& entry = all_[matches_[index]];
    ImGui::PushID(index);
    if (ImGui::Selectable("##match", index == lit_, 0,
                          {0, ui.target(28) - ImGui::GetStyle().ItemSpacing.y})) {
      lit_ = index;
      is_clicked = true;
    }
    ImGui::PopID();
    ui.mark("found " + entry.label);
    if (follows_keys && index == lit_) ImGui::SetScrollHereY();
    const Box box = last_item_box().grown(-ui.px(8));
    const Type kind = {ui.px(kSmallType), ui.theme.muted};
    const Type label = {ui.px(kBodyType),
                        entry.refusal.empty() ? ui.theme.text : faded(ui.theme.muted, 0.8)};
    const float room = box.size().x - ui.canvas.text_width(entry.kind, kind) - ui.px(8);
    draw_text(ui.canvas, {box.min.x, box.middle().y}, {0, 0.5F}, entry.label,
              fitted_type(ui.canvas, entry.label, label, room));
    draw_text(ui.canvas, {box.max.x, box.middle().y}, {1, 0.5F}, entry.kind, kind);
  }
  return is_clicked;
}

void FindDialog::show(const Ui& ui, Model& model, bool opening) {
  if (opening) {
    all_ = findables(model);
    typed_.clear();
    focus_.ask();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  focus_.give_to_next_item();
  const bool has_changed =
      text_field(ui, "Find", typed_, "A command, setting, algorithm or lesson") || opening;
  if (has_changed) std::tie(matches_, lit_) = std::pair(matches(all_, typed_), 0);
  const int moved = ui.input.pressed("Down") - ui.input.pressed("Up");
  lit_ = std::max(0, std::min(lit_ + moved, static_cast<int>(matches_.size()) - 1));
  ImGui::BeginChild("matches", {0, std::min(ui.px(300), ui.display.size().y - ui.px(200))});
  bool is_chosen = show_matches(ui, has_changed || moved != 0);
  ImGui::EndChild();
  const Findable* lit = matches_.empty() ? nullptr : &all_[matches_[lit_]];
  const std::string obstacle = lit == nullptr ? "" : for_device(ui, lit->refusal);
  at_least(ui.px(40), [&] { text(ui, obstacle, ui.theme.warning, kSmallType); });
  const Reply pressed = dialog_buttons(ui, {{Reply::Cancel, "Close"}, {Reply::Accept, "Go"}},
                                       lit != nullptr && obstacle.empty());
  // Enter on a disabled entry has taken the keyboard from the field.
  if (ui.input.pressed("Return")) focus_.ask();
  is_chosen = lit != nullptr && obstacle.empty() && (is_chosen || pressed == Reply::Accept);
  if (is_chosen || pressed == Reply::Cancel) model.dialogs.close();
  if (is_chosen) lit->choose(model);
}

}  // namespace pathscope
