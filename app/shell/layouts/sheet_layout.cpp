#include "shell/layouts/layouts.hpp"
#include "shell/model.hpp"
#include "shell/panels/panels.hpp"
#include "teaching/lessons/lesson_strip.hpp"
#include "views/search/search_view.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

void tool_sheet(const Ui& ui, Model& model) {
  const ToolInfo& tool = info_of(model.editor().tool);
  text(ui, tool.label, ui.theme.text, kBodyType, true);
  note(ui, for_device(ui, tool.hint));
  brush_options(ui, model.editor());
  tool_options(ui, model.workbench);
}

void lesson_sheet(const Ui& ui, Model& model) {
  if (model.lesson_player.page() != nullptr) return page_panel(ui, model.lesson_player);
  note(ui, "No lesson is open.");
  action_button(ui, "gallery");
}

}  // namespace

void SheetLayout::follow(Model& model) {
  const LessonPlayer& lesson_player = model.lesson_player;
  const bool has_page = lesson_player.page() != nullptr;
  const bool has_turned =
      std::exchange(page_turns_, lesson_player.turns()) != lesson_player.turns();
  if (has_turned && (has_page || model.sheet == Sheet::Lesson))
    model.sheet = has_page ? Sheet::Lesson : Sheet::Result;
  // The student may be at another sheet, changing a setting.
  const bool is_solved = lesson_player.progress().task.kind == TaskStatus::Kind::Solved;
  if (!std::exchange(was_solved_, is_solved) && is_solved && model.sheet != Sheet::Lesson)
    model.messages.announce("You have solved the task.");
  // To unfold a sheet would move the map under the finger.
  const bool has_options = has_tool_options(model.editor(), model.scene());
  if (!std::exchange(had_tool_options_, has_options) && has_options && model.sheet &&
      model.sheet != Sheet::Lesson)
    model.sheet = Sheet::Tool;
  bool& has_tables = model.search().comparer.shown;
  if (has_tables && !had_tables_) model.sheet = Sheet::Tables;
  if (model.sheet == Sheet::Tables &&
      ((had_tables_ && !has_tables) || !model.workbench.shows_search()))
    model.sheet = Sheet::Result;
  had_tables_ = has_tables = model.sheet == Sheet::Tables;
}

void SheetLayout::show_tabs(const Ui& ui, Model& model, bool can_grow) {
  const float icon = can_grow ? ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x : 0;
  const WithFont font(ui, ui.is_compact ? kSmallType : kBodyType);
  int chosen = model.sheet ? static_cast<int>(*model.sheet) : -1;
  const Box tabs = {
      ImGui::GetCursorScreenPos(),
      Vec(ImGui::GetCursorScreenPos()) + Vec(room_across() - icon, ImGui::GetFrameHeight())};
  const bool changed = segments(ui, {"Result", "Settings", "Tool", "Tables", "Lesson"}, chosen,
                                tabs.size().x, [&](int index) {
                                  return static_cast<Sheet>(index) == Sheet::Tables
                                             ? ui.commands.look_of("tables").refusal
                                             : "";
                                });
  if (changed) model.sheet = static_cast<Sheet>(chosen);
  if (!can_grow) return;
  // A second tap on a tab folds its sheet.
  if (!changed && ImGui::IsItemDeactivated() && tabs.contains(ui.input.mouse)) model.sheet.reset();
  ImGui::SameLine();
  if (icon_button(ui, model.sheet && is_tall_ ? "line-forward" : "line-back")) {
    is_tall_ = model.sheet && !is_tall_;
    model.sheet = model.sheet.value_or(Sheet::Result);
  }
  ui.mark("Sheet's height");
  tooltip(ui, "Make the sheet taller or lower");
}

void SheetLayout::show_contents(const Ui& ui, Model& model, const Box& box) const {
  const SharedState shared = model.workbench.shared();
  Box rest = box;
  const Sheet sheet = model.sheet.value_or(Sheet::Result);
  if (sheet == Sheet::Lesson && model.lesson_player.page() != nullptr)
    fixed_panel("page buttons", rest.cut_bottom(ImGui::GetFrameHeight() + ui.px(4)), ui.px(6, 2),
                kNoScrolling, [&] { page_buttons(ui, model.lesson_player); });
  // Each sheet keeps its own place, and a new page begins at its top.
  fixed_panel(fmt::format("sheet {}", static_cast<int>(sheet)).c_str(), rest, ui.px(12, 6), 0, [&] {
    if (sheet == Sheet::Lesson &&
        std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("turns")), page_turns_) !=
            page_turns_)
      ImGui::SetScrollY(0);
    if (sheet == Sheet::Result) result_panel(ui, model);
    if (sheet == Sheet::Settings) model.view().show_settings(ui, shared);
    if (sheet == Sheet::Tool) tool_sheet(ui, model);
    if (sheet == Sheet::Tables) model.view().show_tables(ui, shared);
    if (sheet == Sheet::Lesson) lesson_sheet(ui, model);
  });
}

void SheetLayout::show(const Ui& ui, Model& model, WindowParts& parts, Box body) {
  follow(model);
  const float bar = ImGui::GetFrameHeight() + ui.px(6);
  const bool is_upright = ui.display.size().y > ui.display.size().x;
  const bool has_flat_rail = is_upright && ui.is_compact;
  const Box foot = body.cut_bottom(ui.target(30) + ui.px(10));
  clock_bar(ui, model.view(), body);
  const float share = is_tall_ ? 0.68F : ui.is_compact ? 0.36F : 0.32F;
  Box sheet =
      is_upright
          ? body.cut_bottom(bar + (model.sheet ? std::round(share * (body.size().y - 2 * bar)) : 0))
          : body.cut_right(std::min(ui.px(330), std::round(body.size().x / 2)));
  parts.rail.show(
      ui, model,
      has_flat_rail ? body.cut_bottom(bar) : body.cut_left(ui.px(ui.is_compact ? 76 : 48)),
      has_flat_rail);
  fixed_panel("method", body.cut_top(bar), ui.px(6, 3), kNoScrolling, [&] {
    Row row(Row::Overflow::LeftOut);
    model.view().show_method(ui, model.workbench.shared(), row);
  });
  parts.map.show(ui, model, body, {.has_page = false, .has_note = !ui.is_compact});
  const Box tabs = sheet.cut_top(bar);
  fixed_panel("tabs", {tabs.min + Vec(0, 1), tabs.max}, ui.px(6, 3), kNoScrolling,
              [&] { show_tabs(ui, model, is_upright); });
  if (sheet.size().y > 0) show_contents(ui, model, sheet);
  fixed_panel("transport", {foot.min + Vec(0, 1), foot.max}, ui.px(6, 4), kNoScrolling,
              [&] { transport_bar(ui, model.view(), room_across()); });
}

}  // namespace pathscope
