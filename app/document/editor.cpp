#include "document/editor.hpp"

#include <utility>

#include "document/maps/placing.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

bool can_have(const Scene& scene, const NodeKey& key) {
  if (key.cell) return scene.is_map() && scene.grid.contains(*key.cell);
  return scene.graph ? scene.graph->find(key.name) != kNoNode
                     : scene.puzzle && key.name.size() == scene.puzzle->name().size();
}

// Paint flows round the start and the goal.
void spare_endpoints(Scene& scene, const Grid& before) {
  for (const Cell cell : {*scene.start, *scene.goal}) {
    if (!scene.grid.is_free(cell)) scene.grid.set(cell, before.at(cell));
  }
}

}  // namespace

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
  if (tool == Tool::Ruler || tool == Tool::Pick || only_points(tool) || !draft.empty() ||
      cells.contains(cell_at(at)))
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
    view.inspect(at);
    selected = secondary ? std::nullopt : view.node_at(scene, at);
  }
  if (only_points(tool)) return;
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
    if (tool == Tool::Fill && is_huge(scene.grid))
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
    if (scene.grid.contains(cell_at(at))) pick_up(scene.grid.at(cell_at(at)));
  } else if (tool == Tool::Label || tool == Tool::Arrow) {
    gesture_ = placing_remark(scene, at, std::clamp(snapped(Point(2 * reach)).x, 0.1, 5000.0));
  } else if (tool == Tool::Polygon) {
    add_corner(document, view, at, reach);
  } else if (Gesture placing = placing_shape(scene, at)) {
    gesture_ = view.shape_gesture(scene, std::move(placing));
  }
  drag(document, at);
}

void Editor::add_corner(Document& document, ViewTools& view, Point at, double reach) {
  if (draft.empty() ||
      std::min(glm::distance(at, draft.front()), glm::distance(at, draft.back())) > reach) {
    draft.push_back(snapped(at));
  } else if (draft.size() >= 3) {
    chosen = {Item::Kind::Shape, document.scene().shapes.size()};
    const Gesture closing = view.shape_gesture(document.scene(), [&](Scene& scene, Point) {
      scene.shapes.push_back({Shape::Kind::Polygon, std::exchange(draft, {})});
    });
    document.edit([&](Scene& scene) { closing(scene, at); });
  }
}

Gesture Editor::placing_shape(const Scene& scene, Point first) {
  if (tool != Tool::Circle && tool != Tool::Box) return nullptr;
  return placing_item(
      *this, scene, first, Item::Kind::Shape, [](auto& any) -> auto& { return any.shapes; },
      [round = tool == Tool::Circle](Scene&, Point from, Point to) {
        return round ? Shape::circle(from, snapped_distance(from, to)) : Shape::rectangle(from, to);
      });
}

Gesture Editor::placing_remark(const Scene& scene, Point first, double size) {
  wants_typing = tool == Tool::Label;
  return placing_item(
      *this, scene, first, Item::Kind::Remark, [](auto& any) -> auto& { return any.decor.remarks; },
      [is_arrow = tool == Tool::Arrow, size](Scene&, Point from, Point to) {
        return is_arrow ? Remark{"", from, to, size} : Remark{"Label", from, {}, size};
      });
}

// A drag from within the selection moves it. A click elsewhere only lets go.
Gesture Editor::selecting(Point first) {
  if (cells.contains(cell_at(first)))
    return [this, grip = cell_at(first) - cells.corner()](Scene& changed, Point to) {
      if (cells.exists() && cell_at(to) - grip != cells.corner())
        cells.move_to(changed, cell_at(to) - grip);
    };
  cells.let_go();
  return [this, first](Scene& same, Point to) {
    if (cells.exists() || glm::distance(first, to) > 0.2)
      cells.select(cell_within(same.grid, first), cell_within(same.grid, to));
  };
}

void Editor::pick_up(Terrain found) {
  tool = found == kWall ? Tool::Wall : found == kPlain ? Tool::Eraser : Tool::Terrain;
  if (tool == Tool::Terrain) terrain = found;
}

void Editor::select_nothing() {
  cells.let_go();
  selected.reset();
  chosen.reset();
  draft.clear();
}

void Editor::follow(Document& document) {
  slow_edit_.follow(document);
  const Scene& scene = document.scene();
  if (!scene.is_map()) mode = Mode::Search;
  if (!info_of(tool).serves(mode, scene.world())) tool = usual_tool(scene);
  if (tool != Tool::Polygon) draft.clear();
  tool == Tool::Select ? cells.follow(scene) : cells.let_go();
  group = std::min(group, std::max<std::size_t>(scene.crowd.groups.size(), 1) - 1);
  if (selected && !can_have(scene, *selected)) selected.reset();
  if (chosen && !exists(scene, *chosen)) chosen.reset();
}

void Editor::drag(Document& document, Point at) {
  if (gesture_) document.edit([&](Scene& scene) { gesture_(scene, at); });
}

Gesture Editor::painting(const Scene& scene, Cell first, Terrain material) const {
  return [tool = tool, size = brush_size, symmetry = symmetry, before = scene.grid, first, material,
          last = std::optional<Cell>()](Scene& changed, Point to) mutable {
    const Cell cell = cell_at(to);
    if (last == cell || (last && tool == Tool::Fill)) return;
    // A line or a rectangle is drawn anew on the old map as it is dragged, which previews it.
    if (tool == Tool::Line || tool == Tool::Rectangle) changed.grid = before;
    Grid& grid = changed.grid;
    for (const Symmetry reflection : reflections_of(symmetry)) {
      const Cell image = reflected(grid, cell, reflection);
      // On a map that is not symmetric, the other side may hold something else.
      if (tool == Tool::Fill && before.at(image) == before.at(cell))
        flood_fill(grid, image, material);
      if (tool == Tool::Rectangle)
        paint_rectangle(grid, reflected(grid, first, reflection), image, material);
      if (tool != Tool::Fill && tool != Tool::Rectangle)
        paint_line(grid, tool == Tool::Line ? first : last.value_or(first), cell, size, material,
                   reflection);
    }
    spare_endpoints(changed, before);
    last = cell;
  };
}

}  // namespace pathscope
