#include "document/editor.hpp"

#include <utility>

namespace pathscope {

Terrain Editor::paint() const {
  if (tool == Tool::Eraser) return kPlain;
  return tool == Tool::Terrain || (has_choice_of_paint() && shapes_paint_terrain) ? terrain : kWall;
}

std::vector<Handle> Editor::handles(const Scene& scene, ViewTools& view) const {
  std::vector<Handle> all = view.handles(scene);
  std::ranges::move(chosen_handles(scene, chosen), std::back_inserter(all));
  return all;
}

std::optional<Handle> Editor::handle_near(const Scene& scene, ViewTools& view, Point at,
                                          double reach) const {
  if (!info_of(tool).serves(mode, scene.world()) || tool == Tool::Ruler || tool == Tool::Pick ||
      only_points(tool) || !draft.empty() || cells.contains(cell_at(at)))
    return std::nullopt;
  std::optional<Handle> nearest;
  for (const Handle& handle : handles(scene, view)) {
    const bool fills_cell = !handle.item && cell_at(at) == cell_at(handle.at);
    const double distance = fills_cell ? 0 : glm::distance(at, handle.at);
    if (distance > reach) continue;
    reach = distance;
    nearest = handle;
  }
  if (!nearest && (tool == Tool::Select || tool == Tool::Label)) nearest = remark_under(scene, at);
  return nearest || tool != Tool::Select ? nearest : shape_under(scene, at);
}

void Editor::press(Document& document, ViewTools& view, Point at, bool secondary, double reach) {
  const Scene& scene = document.scene();
  if (tool == Tool::Inspect || tool == Tool::Pointer) {
    chosen.reset();
    view.inspect(at);
    selected = secondary ? std::nullopt : view.node_at(scene, at);
  }
  if (only_points(tool) || !info_of(tool).serves(mode, scene.world())) return;
  const auto handle = handle_near(scene, view, at, reach);
  chosen = handle ? handle->item : std::nullopt;
  if (handle) cells.let_go();
  if (handle && !secondary) {
    // A click that only chooses must not snap anything.
    gesture_ = [handle = *handle, at, moved = false](Scene& changed, Point to) mutable {
      moved |= to != at;
      if (moved) handle.move(changed, to + handle.at - at);
    };
  } else if (paints_cells()) {
    const Terrain material = secondary ? kPlain : paint();
    gesture_ = view.paint_gesture(*this, scene, cell_at(at), material);
    if (!gesture_) gesture_ = painting(scene, cell_at(at), material);
    if (tool == Tool::Fill && is_huge(scene.world()))
      slow_edit_.start(scene, [fill = std::exchange(gesture_, nullptr), at](Scene& changed) {
        fill(changed, at);
      });
  } else if (Gesture own = view.own_gesture(*this, document, at, secondary)) {
    gesture_ = std::move(own);
  } else if (secondary) {
    if (chosen) document.edit([&](Scene& changed) { remove_item(changed, *chosen); });
    select_nothing();
  } else if (tool == Tool::Select) {
    gesture_ = selecting(at);
  } else if (tool == Tool::Pick) {
    pick_up_at(scene, cell_at(at));
  } else if (tool == Tool::Label || tool == Tool::Arrow) {
    gesture_ = placing_remark(scene, at, std::clamp(snapped(Point(2 * reach)).x, 0.1, 5000.0));
  } else if (tool == Tool::Polygon) {
    add_corner(document, view, at, reach);
  } else if (Gesture placing = placing_shape(scene, at)) {
    gesture_ = view.shape_gesture(scene, std::move(placing));
  }
  drag(document, at);
}

void Editor::select_nothing() {
  cells.let_go();
  selected.reset();
  chosen.reset();
  draft.clear();
}

void Editor::follow(Document& document, const ViewTools& view) {
  slow_edit_.follow(document);
  const Scene& scene = document.scene();
  if (!can_take(view_takes(mode), scene.world())) mode = Mode::Search;
  if (!info_of(tool).serves(mode, scene.world())) tool = view.usual_tool(scene);
  if (tool != Tool::Polygon) draft.clear();
  if (selected && !scene.world().has_node(*selected)) selected.reset();
  follow_map(scene);
}

void Editor::drag(Document& document, Point at) {
  if (gesture_) document.edit([&](Scene& scene) { gesture_(scene, at); });
}

}  // namespace pathscope
