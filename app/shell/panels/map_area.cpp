#include "shell/panels/map_area.hpp"

#include <cmath>
#include <utility>

#include <glm/trigonometric.hpp>

#include "base/text.hpp"
#include "shell/model.hpp"
#include "shell/panels/tool_marks.hpp"
#include "teaching/lessons/lesson_strip.hpp"
#include "teaching/slide_layout.hpp"
#include "views/pane_painter.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// Converts a drag on the screen to a drag on the map, which may be turned.
Vec level_drag(Model& model, Vec pixels) {
  if (!model.view().is_tilted(model.layers())) return pixels;
  const auto turn = static_cast<float>(glm::radians(model.layers().turn));
  return Vec(std::cos(turn), -std::sin(turn)) * pixels.x +
         Vec(std::sin(turn), std::cos(turn)) * pixels.y;
}

double handle_reach(const Ui& ui, Model& model) {
  return ui.px(ui.input.is_touch ? kFingerSize / 2 + 2 : 11) / model.workbench.camera.now.zoom;
}

std::vector<Viewport> viewports_of(const Model& model, const PaneLayout& layout) {
  std::vector<Viewport> viewports;
  viewports.reserve(layout.panes.size());
  for (const Box& pane : layout.panes) viewports.push_back({model.workbench.camera.now, pane});
  return viewports;
}

// The cell or the node that one of these words names.
std::optional<NodeKey> node_named(const Scene& scene, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::vector<std::string_view> parts = split(word, "(), .:;?");
    const bool is_cell =
        word.starts_with('(') && parts.size() == 2 && parse_int(parts[0]) && parse_int(parts[1]);
    if (is_cell && scene.world().has_node(Cell{*parse_int(parts[0]), *parse_int(parts[1])}))
      return Cell{*parse_int(parts[0]), *parse_int(parts[1])};
    if (NodeKey name = join({parts.begin(), parts.end()}, " "); scene.world().has_node(name))
      return name;
  }
  return std::nullopt;
}

// Shows the lesson's page or the notes, and returns the room that is left.
SlideLayout show_words(const Ui& ui, Model& model, const Box& whole, Vec exhibits,
                       MapArea::Words words) {
  const LessonStrip strip = {
      ui, model.lesson_player, model.document(), model.presenting, words.has_page, words.has_note};
  const SlideLayout slide =
      strip.is_page() ? lay_out_slide(
                            ui.canvas, model.workbench, whole,
                            [&](float width) { return strip.height(width); }, exhibits, ui.scale)
                      : words_above(whole, strip.height(whole.size().x));
  ui.canvas.push_clip(slide.words);
  strip.show(slide.words);
  ui.canvas.pop_clip();
  return slide;
}

}  // namespace

void MapArea::show(const Ui& ui, Model& model, const Box& whole, Words words) {
  begin_panel("map", whole, {0, 0},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                  ImGuiWindowFlags_NoBackground);
  model.workbench.room_width = whole.size().x / ui.scale;
  const std::vector<Exhibit> exhibits = model.workbench.exhibits(ui.theme);
  const Vec least = least_size(exhibits, ui.scale);
  const SlideLayout slide = show_words(ui, model, whole, least, words);
  const Box& box = slide.picture;
  box_ = {box.min, box.max - Vec(0, legend_room_)};
  PaneLayout layout =
      lay_out_panes(ui.canvas, model.workbench, box_, slide.exhibits ? Vec(0) : least, ui.scale);
  if (slide.exhibits) layout.exhibits = slide.exhibits;
  // The buttons among the words came first, and so keep their clicks.
  ImGui::SetCursorScreenPos(whole.min);
  ImGui::InvisibleButton("map", glm::max(whole.size() - Vec(0, legend_room_), Vec(1)),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  if (ui.probe != nullptr) {
    ui.probe->places["Map"] = box;
    ui.probe->places["Map and words"] = whole;
  }
  const bool hovered = ImGui::IsItemHovered();
  take_mouse(ui, model, layout, hovered);
  show_legend(ui, model, paint(ui, model, layout), box);
  spots_.clear();
  if (layout.exhibits) show_exhibits(ui, model, *layout.exhibits, exhibits);
  model.ink.paint(ui.canvas, viewports_of(model, layout), ui.theme, ui.scale);
  const Editor& editor = model.editor();
  if (hovered && editor.tool == Tool::Pointer)
    paint_pointer(ui, model.workbench.viewport(layout.panes[pane_]), editor.pointed);
  ImGui::End();
  model.view().show_on_map(ui, model.workbench.shared());
}

void MapArea::take_mouse(const Ui& ui, Model& model, const PaneLayout& layout, bool hovered) {
  Editor& editor = model.editor();
  const Vec heading = pane_gutter(model.workbench, ui.scale) + Vec(0, layout.title);
  for (std::size_t pane = 0; pane < layout.panes.size() && !editor.dragging() && !panning_;
       ++pane) {
    if (Box{layout.panes[pane].min - heading, layout.panes[pane].max}.contains(ui.input.mouse))
      pane_ = pane;
  }
  pane_ = std::min(pane_, layout.panes.size() - 1);
  const Box& box = layout.panes[pane_];
  // A second finger makes a pinch of what began as a stroke.
  if (ui.input.has_two_fingers && editor.dragging()) {
    editor.release();
    model.document().cancel_gesture();
  }
  const bool is_beside = hovered && !layout.room.contains(ui.input.mouse) && !editor.dragging();
  if (ImGui::IsItemActivated() && !is_beside) model.view().activate_pane(pane_);
  if (model.view().is_tilted(model.layers())) {
    turn_with_mouse(ui, model);
  } else {
    follow_mouse(ui, model, model.workbench.viewport(box), hovered && box.contains(ui.input.mouse));
  }
  if (is_beside) follow_mouse_beside(ui, model);
  if (editor.tool == Tool::Pen && !panning_) follow_pen(ui, model, layout);
  if (!editor.lit) editor.lit = node_named(model.scene(), ui.named);
  ui.named.clear();
  move_camera(ui, model, box, hovered && !is_beside);
}

void MapArea::follow_pen(const Ui& ui, Model& model, const PaneLayout& layout) const {
  if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
  if (ui.input.buttons[1]) return model.ink.wipe();
  const std::vector<Viewport> panes = viewports_of(model, layout);
  if (ImGui::IsItemActivated()) {
    const bool is_on_map =
        layout.panes[pane_].contains(ui.input.mouse) && !model.view().is_tilted(model.layers());
    model.ink.begin(is_on_map ? std::optional(pane_) : std::nullopt);
  } else {
    for (const Vec pixel : ui.input.trail) model.ink.extend(pixel, panes);
  }
  model.ink.extend(ui.input.mouse, panes);
}

Legend MapArea::paint(const Ui& ui, Model& model, const PaneLayout& layout) const {
  return paint_panes(ui.canvas, model.workbench, model.theme(), layout, ui.scale,
                     [&](const PaintContext& context) {
                       // A finger that has been lifted is nowhere.
                       paint_tool_marks(ui, model, context,
                                        !over_handle_ && !panning_ && !ui.input.is_touch);
                       if (ui.probe != nullptr) ui.probe->viewports.push_back(context.viewport);
                     });
}

void MapArea::show_legend(const Ui& ui, Model& model, Legend legend, const Box& box) {
  const std::pair shown = {model.editor().mode, model.lesson_player.turns()};
  if (std::exchange(legend_of_, shown) != shown) legend_.forget();
  legend_.add_hidden(legend, model.layers());
  const Box strip = {{box.min.x, box_.max.y}, box.max};
  legend_.show(ui, legend, strip, model.layers());
  if (ui.probe != nullptr) ui.probe->places["Legend"] = strip;
  make_room_for(ui, model, legend, box);
}

void MapArea::show_exhibits(const Ui& ui, Model& model, const Box& box,
                            std::span<const Exhibit> exhibits) {
  spots_ = paint_exhibits(ui.canvas, box, exhibits, ui.theme, ui.scale, model.editor().lit);
  if (ui.probe == nullptr) return;
  for (const Exhibit& exhibit : exhibits) ui.said("beside: " + text_of(exhibit));
  for (const NodeSpot& spot : spots_) ui.probe->places["beside " + spot.key.text()] = spot.box;
}

// The room only grows while the same thing is on show, or the map would jump as a search plays.
void MapArea::make_room_for(const Ui& ui, Model& model, const Legend& legend, const Box& box) {
  const LegendSetting setting = {box.size().x,
                                 ui.scale,
                                 model.view().pane_count(),
                                 model.editor().mode,
                                 model.layers().overlay,
                                 model.lesson_player.turns(),
                                 model.scene().title};
  const float least =
      std::exchange(legend_setting_, setting) == setting ? legend_room_ : ui.target(28);
  // A map that shifted under the brush would smear the stroke.
  if (model.editor().dragging()) return;
  const float room = std::max(
      least, std::ceil(legend.height(ui.canvas, box.size().x, LegendSwitches::scale_of(ui))));
  if (std::exchange(legend_room_, room) != room) model.keep_drawing();
}

void MapArea::move_camera(const Ui& ui, Model& model, const Box& box, bool hovered) {
  const Bounds world = model.workbench.bounds();
  Camera camera = model.workbench.camera.now;
  if (panning_ && !ImGui::IsItemActivated())
    camera = panned(camera, level_drag(model, ImGui::GetIO().MouseDelta), world);
  if (hovered && ui.input.wheel.x != 0)
    camera = panned(camera, {-ui.px(40) * ui.input.wheel.x, 0}, world);
  if (hovered && ui.input.wheel.y != 0)
    camera = zoomed({camera, box}, box.middle() + level_drag(model, ui.input.mouse - box.middle()),
                    std::pow(1.2, ui.input.wheel.y), world);
  if (hovered && (ui.input.slide != Vec(0) || ui.input.pinch != 1))
    camera =
        zoomed({panned(camera, ui.input.slide, world), box}, ui.input.mouse, ui.input.pinch, world);
  model.workbench.camera.move_to(camera);
  model.workbench.camera.place(box, fitting_room(box, model.workbench, ui.scale), world, ui.scale);
}

void MapArea::follow_mouse(const Ui& ui, Model& model, const Viewport& viewport, bool hovered) {
  Editor& editor = model.editor();
  Document& document = model.document();
  const Input& input = ui.input;
  const Point at = viewport.to_world(input.mouse);
  const bool quizzed = model.quiz != nullptr && editor.tool != Tool::Pen;
  const auto handle =
      hovered && !editor.dragging() && !quizzed
          ? editor.handle_near(model.scene(), model.workbench.tools(), at, handle_reach(ui, model))
          : std::nullopt;
  editor.lit = hovered || editor.dragging() ? model.workbench.tools().node_at(model.scene(), at)
                                            : std::nullopt;
  editor.pointed = cell_of(editor.lit);
  over_handle_ = handle.has_value();
  editor.pointer = editor.pointed ? std::optional(at) : std::nullopt;
  editor.inspecting = editor.tool == Tool::Inspect || input.ctrl;
  hint_ = quizzed  ? "Click the node that is expanded next"
          : handle ? "Drag to move " + handle->name
                   : info_of(editor.tool).hint;
  const bool is_over_selection = hovered && editor.cells.contains(cell_at(at));
  if (is_over_selection)
    hint_ = "Drag to move the selected cells. Click outside them, or press Escape, to finish";
  if (handle || is_over_selection) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  if (ImGui::IsItemActivated() && hovered) {
    panning_ = input.buttons[2] || input.shift || (editor.tool == Tool::Pan && !handle);
    if (quizzed && !panning_ && editor.lit)
      model.quiz->guess(model.search(), editor.pointed ? Guess(at) : Guess(*editor.lit));
    if (quizzed) return;
    if (input.ctrl) {
      editor.selected = editor.lit;
      editor.chosen.reset();
      model.view().inspect(at);
    }
    if (model.workbench.world().look.grows) model.workbench.camera.hold(model.workbench.bounds());
    if (!panning_ && !input.ctrl)
      editor.press(document, model.workbench.tools(), at, input.buttons[1],
                   handle_reach(ui, model));
    return;
  }
  // Only a brush needs every point. Other gestures are made anew from their ends.
  const std::size_t first = editor.uses_brush() || input.trail.empty() ? 0 : input.trail.size() - 1;
  for (const Vec pixel : std::span(input.trail).subspan(first))
    editor.drag(document, viewport.to_world(pixel));
  if (ImGui::IsItemActive()) return;
  editor.drag(document, at);
  editor.release();
  panning_ = false;
}

void MapArea::turn_with_mouse(const Ui& ui, Model& model) {
  constexpr float kDegreesAPixel = 0.35F;
  Editor& editor = model.editor();
  editor.release();
  editor.lit.reset();
  editor.pointed.reset();
  editor.pointer.reset();
  hint_ = "Drag to turn it, Shift+drag to move it. To edit, choose Flat";
  if (ImGui::IsItemActivated()) panning_ = ui.input.buttons[2] || ui.input.shift;
  panning_ &= ImGui::IsItemActive();
  if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || panning_ || editor.tool == Tool::Pen)
    return;
  const Vec moved = Vec(ImGui::GetIO().MouseDelta) * kDegreesAPixel / ui.scale;
  Layers& layers = model.layers();
  layers.turn = std::remainder(layers.turn - std::round(moved.x * 10) / 10, 360);
  layers.tilt = std::clamp(layers.tilt - std::round(moved.y * 10) / 10, 0.0, kSteepestTilt);
}

void MapArea::follow_mouse_beside(const Ui& ui, Model& model) {
  Editor& editor = model.editor();
  editor.lit = model.view().node_in_more(ui.input.mouse);
  if (!editor.lit) editor.lit = node_among(spots_, ui.input.mouse);
  if (!model.quiz && editor.lit)
    hint_ = "Click a node to select it. A folded tree unfolds round the selected node.";
  if (!ImGui::IsItemActivated() || editor.tool == Tool::Pen) return;
  if (!model.quiz) editor.selected = editor.lit;
  model.view().click_in_more(ui.input.mouse);
  if (model.quiz && editor.lit) model.quiz->guess(model.search(), *editor.lit);
}

}  // namespace pathscope
