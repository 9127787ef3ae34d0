#include "teaching/lessons/lesson_strip.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/document.hpp"
#include "draw/strokes.hpp"

namespace pathscope {
namespace {

// At scale 1.
constexpr Vec kStripMargin = {14, 9};
constexpr float kChangedNote = 16;

// Words that are no page, and the room that buttons take at their right.
struct Remarks {
  std::string words;
  Colour colour;
  float buttons = 0;
};

Remarks remarks_of(const LessonStrip& strip) {
  const Ui& ui = strip.ui;
  if (!strip.document.notes().empty())
    return {join(strip.document.notes(), " "), ui.theme.warning, ui.px(68)};
  if (const Lesson* lesson = strip.lesson_player.lesson())
    return {fmt::format("{} is still open, with {}.", lesson->title,
                        counted(lesson->pages.size(), "page")),
            ui.theme.text, ui.px(274)};
  return {strip.document.scene().note, ui.theme.text};
}

void remark_buttons(const LessonStrip& strip) {
  const Ui& ui = strip.ui;
  if (!strip.document.notes().empty()) {
    if (button(ui, "Hide", false, ui.px(60))) strip.document.dismiss_notes();
    return;
  }
  if (button(ui, "Add as a page…", true, ui.px(130))) ui.commands.perform("add-page");
  ImGui::SameLine();
  if (button(ui, "Back to the lesson", false, ui.px(130))) ui.commands.perform("reset-page");
}

// While presenting, the bar has the buttons.
PageText page_text_of(const LessonStrip& strip) {
  return {*strip.lesson_player.page(), strip.lesson_player.progress(),
          strip.ui.px(strip.is_presenting ? 18 : kBodyType),
          strip.ui.px(strip.is_presenting ? 52 : 160)};
}

// The buttons and the page number. `corner` is their top right corner.
void page_buttons(const LessonStrip& strip, Vec corner) {
  const Ui& ui = strip.ui;
  const Vec size = ui.px(30, 22);
  for (const char* id : {"page-forward", "page-back", "reset-page"}) {
    if (strip.is_presenting) break;
    ImGui::SetCursorScreenPos(corner - Vec(size.x, 0));
    action_icon(ui, id, size);
    corner.x -= size.x + ui.px(4);
  }
  const std::string place = fmt::format("{} of {}", strip.lesson_player.index() + 1,
                                        strip.lesson_player.lesson()->pages.size());
  draw_text(ui.canvas, corner + Vec(-ui.px(4), size.y / 2), {1, 0.5F}, place,
            {ui.px(kSmallType), ui.theme.muted});
  ui.said(place);
}

// A task is there to be changed. Elsewhere the note's room is always kept, so that the map does not
// move under a brush.
float room_for_note(const LessonStrip& strip) {
  return strip.lesson_player.page()->task ? 0 : strip.ui.px(kChangedNote);
}

void show_page(const LessonStrip& strip, const Box& box) {
  const Ui& ui = strip.ui;
  const float width = box.size().x;
  PageText largest = page_text_of(strip);
  // A column often has room for larger type than the layout has counted on.
  if (strip.is_presenting) largest.size = ui.px(20);
  const PageText text = largest.fitted(ui, box.size() - Vec(0, room_for_note(strip) - 1));
  const PageText::Click click = text.show(ui, box.min, width);
  if (text.progress.is_changed && !text.page.task)
    draw_paragraph(ui, "You have changed this page. Ctrl+0 resets it.",
                   box.min + Vec(0, text.height(ui, width) + ui.px(3)), width,
                   {ui.px(kSmallType), ui.theme.warning});
  if (click.choice) strip.lesson_player.answer(click.choice);
  if (click.wants_solution) strip.lesson_player.show_solution();
  page_buttons(strip, {box.max.x, box.min.y});
}

}  // namespace

bool LessonStrip::is_page() const {
  return lesson_player.page() != nullptr && document.notes().empty();
}

float LessonStrip::height(float width) const {
  const Vec margin = kStripMargin * ui.scale;
  const float inner = width - 2 * margin.x;
  if (is_page())
    return page_text_of(*this).height(ui, inner) + room_for_note(*this) + margin.y + ui.px(4);
  const Remarks remarks = remarks_of(*this);
  if (remarks.words.empty()) return 0;
  const auto lines =
      wrap_text(ui.canvas, remarks.words, {ui.px(kBodyType), {}}, inner - remarks.buttons);
  return std::max(static_cast<float>(lines.size()) * ui.px(kBodyType),
                  remarks.buttons > 0 ? ui.px(26) : 0) +
         margin.y + ui.px(4);
}

void LessonStrip::show(const Box& box) const {
  const Vec margin = kStripMargin * ui.scale;
  const Box inner = {box.min + margin, box.max - Vec(margin.x, ui.px(4))};
  if (is_page()) return show_page(*this, inner);
  const Remarks remarks = remarks_of(*this);
  if (remarks.words.empty()) return;
  const bool has_buttons = remarks.buttons > 0;
  draw_paragraph(ui, remarks.words, inner.min + ui.px(0, has_buttons ? 4 : 0),
                 inner.size().x - remarks.buttons, {ui.px(kBodyType), remarks.colour},
                 has_buttons ? 0 : 0.5F);
  if (!has_buttons) return;
  ImGui::SetCursorScreenPos({inner.max.x - remarks.buttons + ui.px(8), inner.min.y});
  remark_buttons(*this);
}

}  // namespace pathscope
