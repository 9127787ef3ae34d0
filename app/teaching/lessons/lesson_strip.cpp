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
    return {without_flags(join(strip.document.notes(), " ")), ui.theme.warning, ui.px(68)};
  if (strip.lesson_player.page() != nullptr) return {};
  if (const Lesson* lesson = strip.lesson_player.lesson())
    return {fmt::format("{} is still open, with {}.", lesson->title,
                        counted(lesson->pages.size(), "page")),
            ui.theme.text, ui.px(ui.is_compact ? 156 : 300)};
  return {strip.has_note ? strip.document.scene().note : "", ui.theme.text};
}

void remark_buttons(const LessonStrip& strip) {
  const Ui& ui = strip.ui;
  if (!strip.document.notes().empty()) {
    if (button(ui, "Hide", false, ui.px(60))) strip.document.dismiss_notes();
    return;
  }
  if (button(ui, "Back to the lesson", false, ui.px(148))) ui.commands.perform("reset-page");
  if (ui.is_compact) return;
  ImGui::SameLine();
  if (button(ui, "Add as a page…", true, ui.px(136))) ui.commands.perform("add-page");
}

std::string page_number(const LessonPlayer& lesson_player) {
  return fmt::format("{} of {}", lesson_player.index() + 1, lesson_player.lesson()->pages.size());
}

// While presenting, the page's number stands beside its title.
PageText page_text_of(const LessonStrip& strip) {
  return {*strip.lesson_player.page(), strip.lesson_player.progress(),
          strip.ui.px(strip.is_presenting ? 18 : kBodyType),
          strip.ui.px(strip.is_presenting ? 52 : 0)};
}

void take_click(LessonPlayer& lesson_player, const PageText::Click& click) {
  if (click.choice) lesson_player.answer(click.choice);
  if (click.wants_solution) lesson_player.show_solution();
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
    draw_paragraph(ui, "You have changed this page.",
                   box.min + Vec(0, text.height(ui, width) + ui.px(3)), width,
                   {ui.px(kSmallType), ui.theme.warning});
  take_click(strip.lesson_player, click);
  if (strip.is_presenting)
    draw_paragraph(ui, page_number(strip.lesson_player), box.min + ui.px(0, 4), width,
                   {ui.px(kSmallType), ui.theme.muted}, 1);
}

}  // namespace

void page_panel(const Ui& ui, LessonPlayer& lesson_player) {
  const PageText text = {*lesson_player.page(), lesson_player.progress(), ui.px(kBodyType)};
  const Vec corner = ImGui::GetCursorScreenPos();
  const float width = room_across();
  const PageText::Click click = text.show(ui, corner, width);
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({width, text.height(ui, width)});
  // What the page says to an answer or a solution stands at its end.
  const PageProgress& progress = lesson_player.progress();
  const int replies =
      (progress.shows_answer ? 1 : 0) + (progress.task.kind == TaskStatus::Kind::Solved ? 1 : 0);
  if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("replies")), replies) <
      replies)
    ImGui::SetScrollHereY(1);
  take_click(lesson_player, click);
}

void page_buttons(const Ui& ui, const LessonPlayer& lesson_player) {
  const Vec size(ui.target(40), ImGui::GetFrameHeight());
  const float words = room_across() - 3 * (size.x + ImGui::GetStyle().ItemSpacing.x);
  std::string place =
      fmt::format("{}, {}", lesson_player.lesson()->title, page_number(lesson_player));
  if (ui.canvas.text_width(place, {ui.px(12), {}}) > words)
    place = "Page " + page_number(lesson_player);
  ImGui::Dummy({words, size.y});
  draw_text(ui.canvas, {last_item_box().max.x, last_item_box().middle().y}, {1, 0.5F}, place,
            fitted_type(ui.canvas, place, {ui.px(kSmallType), ui.theme.muted}, words));
  ui.said(place);
  for (const char* id : {"reset-page", "page-back", "page-forward"}) {
    ImGui::SameLine();
    action_icon(ui, id, size);
  }
}

bool LessonStrip::is_page() const {
  return has_page && lesson_player.page() != nullptr && document.notes().empty();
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
                  remarks.buttons > 0 ? ui.target(26) : 0) +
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
