#include "state/editor.hpp"

#include "world/paint.hpp"

namespace pathscope {
namespace {

Cell cell_within(const Grid& grid, Point point) {
  return cell_at(glm::clamp(point, Point(0), Point(grid.width() - 1, grid.height() - 1)));
}

Handle endpoint_handle(const Scene& scene, const char* name,
                       std::optional<Cell> Scene::* endpoint) {
  return {name, centre(*(scene.*endpoint)), [endpoint](Scene& changed, Point to) {
            const Cell cell = cell_within(changed.grid, to);
            if (changed.grid.is_free(cell)) changed.*endpoint = cell;
          }};
}

// Paint flows round the start and the goal.
void spare_endpoints(Scene& scene, const Grid& before) {
  for (const Cell cell : {*scene.start, *scene.goal}) {
    if (!scene.grid.is_free(cell)) scene.grid.set(cell, before.at(cell));
  }
}

}  // namespace

std::span<const ToolInfo> tools() {
  static const std::vector<ToolInfo> table = {
      {Tool::Wall, "wall", "Wall brush", "B", "Drag to paint walls, right-drag to erase"},
      {Tool::Eraser, "eraser", "Eraser", "E", "Drag to erase walls and terrain"},
      {Tool::Line, "line", "Line", "L", "Drag to draw a line, right-drag to erase one"},
      {Tool::Rectangle, "rectangle", "Rectangle", "R",
       "Drag to fill a rectangle, right-drag to clear one"},
      {Tool::Fill, "fill", "Fill", "G", "Click to fill a region, right-click to clear it"},
      {Tool::Terrain, "terrain", "Terrain brush", "T",
       "Drag to paint terrain, right-drag to erase"},
      {Tool::Inspect, "inspect", "Inspect", "I",
       "Click a cell to see its history (Ctrl+click with any tool)"},
      {Tool::Ruler, "ruler", "Ruler", "M", "Drag between two cells to test the line of sight"},
      {Tool::Pan, "pan", "Pan", "H",
       "Drag to move the map (Shift+drag or middle-drag with any tool)"},
  };
  return table;
}

const ToolInfo& info_of(Tool tool) {
  return *std::ranges::find(tools(), tool, &ToolInfo::tool);
}

Terrain Editor::paint() const {
  if (tool == Tool::Eraser) return kPlain;
  return tool == Tool::Terrain || (has_choice_of_paint() && shapes_paint_terrain) ? terrain : kWall;
}

std::optional<Handle> Editor::handle_near(const Scene& scene, Point at, double reach) const {
  std::optional<Handle> nearest;
  for (const Handle& handle : {endpoint_handle(scene, "the start", &Scene::start),
                               endpoint_handle(scene, "the goal", &Scene::goal)}) {
    const double distance = cell_at(at) == cell_at(handle.at) ? 0 : glm::distance(at, handle.at);
    if (distance > reach) continue;
    reach = distance;
    nearest = handle;
  }
  return nearest;
}

void Editor::press(Document& document, Point at, bool secondary, double reach) {
  const Scene& scene = document.scene();
  if (tool == Tool::Inspect)
    selected =
        scene.grid.contains(cell_at(at)) && !secondary ? std::optional(cell_at(at)) : std::nullopt;
  if (tool == Tool::Ruler) {
    gesture_ = [this, at](Scene& same, Point to) {
      ruler = {cell_within(same.grid, at), cell_within(same.grid, to)};
    };
  } else if (const auto handle = secondary ? std::nullopt : handle_near(scene, at, reach)) {
    gesture_ = [handle = *handle, at](Scene& changed, Point to) {
      handle.move(changed, to + handle.at - at);
    };
  } else if (tool != Tool::Inspect && tool != Tool::Pan) {
    gesture_ = painting(scene, cell_at(at), secondary ? kPlain : paint());
  }
  drag(document, at);
}

void Editor::drag(Document& document, Point at) {
  if (gesture_) document.edit([&](Scene& scene) { gesture_(scene, at); });
}

Editor::Gesture Editor::painting(const Scene& scene, Cell first, Terrain material) const {
  return [tool = tool, size = brush_size, before = scene.grid, first, material,
          last = std::optional<Cell>()](Scene& changed, Point to) mutable {
    const Cell cell = cell_at(to);
    if (last == cell || (last && tool == Tool::Fill)) return;
    // A line or a rectangle is drawn anew on the old map as it is dragged, which previews it.
    if (tool == Tool::Line || tool == Tool::Rectangle) changed.grid = before;
    if (tool == Tool::Fill) {
      flood_fill(changed.grid, cell, material);
    } else if (tool == Tool::Rectangle) {
      paint_rectangle(changed.grid, first, cell, material);
    } else {
      paint_line(changed.grid, tool == Tool::Line ? first : last.value_or(first), cell, size,
                 material);
    }
    spare_endpoints(changed, before);
    last = cell;
  };
}

}  // namespace pathscope
