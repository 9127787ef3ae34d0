#include "shell/dialogs/gallery.hpp"

#include <utility>

#include <fmt/format.h>

#include "draw/strokes.hpp"
#include "export/figure.hpp"
#include "io/scene/examples.hpp"
#include "shell/model.hpp"
#include "widgets/dialog_parts.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

std::vector<Gallery::Item> gallery_items() {
  std::vector<Gallery::Item> items;
  for (const Example& row : lessons()) {
    const Lesson lesson = lesson_from_json(Json::parse(row.json));
    // The first page often shows only what the lesson starts from.
    const auto telling =
        std::find_if(lesson.pages.begin() + 1, lesson.pages.end(),
                     [](const Page& page) { return page.view_state.scene.panes.size() == 1; });
    items.push_back({fmt::format("{}{}", kLessonPrefix, row.id),
                     fmt::format("{}. {}", items.size() + 1, lesson.title), lesson.summary, 0,
                     (telling != lesson.pages.end() ? *telling : lesson.pages.front()).view_state});
    items.back().part = lesson.part;
  }
  for (const Example& row : examples()) {
    const Scene scene = row.scene();
    items.push_back({fmt::format("{}{}", kExamplePrefix, row.id),
                     scene.title,
                     scene.note,
                     1 + static_cast<int>(scene.mode),
                     {scene}});
  }
  for (Gallery::Item& item : items) {
    ViewState& view_state = item.view_state;
    view_state.scene = scene_of_pane(view_state.scene, view_state.pane);
    view_state.step = std::min(view_state.step, usual_step(view_state.scene, FigureFormat::Png));
    view_state.layers.show_nothing_beside();
    view_state.layers.coordinates = false;
    view_state.layers.parents = view_state.layers.numbers = view_state.layers.forces =
        view_state.layers.field_arrows = false;
  }
  return items;
}

void mark_progress(const Ui& ui, const Box& picture, const std::string& name,
                   const LessonRecord& record) {
  const std::string words =
      record.is_done() ? "Done"
                       : fmt::format("{} of {} pages done", record.pages_done, record.page_count);
  draw_tag(ui.canvas, {picture.max.x - ui.px(4), picture.min.y + ui.px(4)}, {1, 0}, words,
           {ui.px(kSmallType), ui.theme.panel, true},
           record.is_done() ? ui.theme.good : ui.theme.accent);
  ui.said(name + ": " + words);
}

// The lesson that was left unfinished or, after a finished one, the next that is not done.
std::optional<std::pair<std::string, std::string>> way_on(const CourseProgress& course,
                                                          const std::vector<Gallery::Item>& items) {
  const LessonRecord* latest = course.latest();
  if (latest == nullptr) return std::nullopt;
  if (!latest->is_done() && latest->can_be_opened())
    return std::pair(latest->source,
                     fmt::format("Go on: {}, page {}", latest->title, latest->page + 1));
  const auto is_to_do = [&](const Gallery::Item& item) {
    return item.shelf == 0 &&
           (course.find(item.name) == nullptr || !course.find(item.name)->is_done());
  };
  auto next = std::find_if(std::ranges::find(items, latest->source, &Gallery::Item::name),
                           items.end(), is_to_do);
  if (next == items.end()) next = std::ranges::find_if(items, is_to_do);
  return next == items.end() ? std::nullopt
                             : std::optional(std::pair(next->name, "Go on: " + next->title));
}

}  // namespace

void Gallery::offer_to_go_on(const Ui& ui, Model& model) {
  CourseProgress& course = model.lesson_player.course;
  if (course.latest() == nullptr) return;
  Row row;
  if (const auto next = way_on(course, items_)) {
    row.add_button(next->second);
    if (button(ui, next->second, true)) {
      model.dialogs.close();
      model.files.open(next->first);
    }
  }
  const std::string label = sure_of_forgetting_ ? "Yes, forget all answers" : "Forget my progress…";
  row.add_button(label);
  if (button(ui, label) && std::exchange(sure_of_forgetting_, true)) course.forget_all();
}

void Gallery::draw_next_thumbnail(const Ui& ui, Model& model) {
  if (auto raster = drawing_.take_if_done()) being_drawn_->thumbnail = std::move(*raster);
  const auto next = std::ranges::find_if(
      items_, [&](const Item& item) { return item.shelf == shelf_ && item.drawn_in != &ui.theme; });
  if (!drawing_.busy() && next != items_.end()) {
    being_drawn_ = &*next;
    next->drawn_in = &ui.theme;
    const FigureStyle style = {
        .scale = 0.3 * ui.scale, .caption = false, .legend = false, .dark = model.preferences.dark};
    drawing_.start([view_state = next->view_state, style](Progress& progress) {
      return figure_pixels(view_state, style, &progress);
    });
  }
  if (drawing_.busy()) model.keep_drawing();
}

bool Gallery::card_of(const Ui& ui, const Item& item, Vec size, const LessonRecord* record) {
  const bool pressed = ImGui::InvisibleButton(item.name.c_str(), size);
  ui.mark(item.name);
  const Box box = last_item_box();
  const Box picture = {box.min + ui.px(4, 4), box.max - ui.px(4, 38)};
  ui.canvas.fill(
      box, ImGui::IsItemHovered() ? mix(ui.theme.control, ui.theme.accent, 0.25) : ui.theme.control,
      ui.px(7));
  ui.canvas.fill(picture, ui.theme.ground, ui.px(4));
  if (!item.thumbnail.pixels.empty())
    draw_fitted(ui.canvas, item.thumbnail, picture.grown(-ui.px(2)));
  draw_paragraph(ui, item.title, {picture.min.x + ui.px(3), picture.max.y + ui.px(5)},
                 picture.size().x - ui.px(6), {ui.px(kSmallType), ui.theme.text, true});
  if (record != nullptr) mark_progress(ui, picture, item.name, *record);
  tooltip(ui, item.summary);
  return pressed;
}

void Gallery::show(const Ui& ui, Model& model) {
  if (items_.empty()) items_ = gallery_items();
  draw_next_thumbnail(ui, model);
  title(ui, "Lessons and examples", ui.theme.text);
  if (ImGui::IsWindowAppearing()) sure_of_forgetting_ = false;
  offer_to_go_on(ui, model);
  const std::string ending = ui.is_compact ? "s" : " examples";
  segments(ui,
           {"Lessons", ui.is_compact ? "Searches" : "Search examples", "Field" + ending,
            "Crowd" + ending},
           shelf_);
  ImGui::BeginChild("cards", {0, std::min(ui.px(504), ui.display.size().y - ImGui::GetCursorPosY() -
                                                          ui.px(104))});
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const int across =
      std::max(1, static_cast<int>(room_across() / ui.px(ui.is_compact ? 160 : 190)));
  const Vec size(std::floor((room_across() + gap) / static_cast<float>(across) - gap), ui.px(160));
  int place = 0;
  std::string part;
  for (const Item& item : items_) {
    if (item.shelf != shelf_) continue;
    if (std::exchange(part, item.part) != item.part) {
      heading(ui, part);
      place = 0;
    }
    if (place++ % across != 0) ImGui::SameLine();
    if (!card_of(ui, item, size, model.lesson_player.course.find(item.name))) continue;
    model.dialogs.close();
    model.files.open(item.name);
  }
  ImGui::EndChild();
  if (close_button(ui)) model.dialogs.close();
}

}  // namespace pathscope
