// What the mouse does in the crowds view alone.
#include "document/maps/placing.hpp"
#include "views/maps/crowds/crowd_view.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

void add_box_handles(const Bounds& box, Item item, const std::function<Bounds&(Scene&)>& box_in,
                     std::vector<Handle>& handles) {
  for (const auto& [corner, opposite] : {std::pair{box.min, box.max}, {box.max, box.min}}) {
    handles.push_back({"the corner", corner,
                       [box_in, fixed = opposite](Scene& scene, Point to) {
                         box_in(scene) = Bounds::between(fixed, snapped(to));
                       },
                       item, true});
  }
}

Gesture peopling(const Editor& editor, bool removing) {
  return [removing, index = editor.group, brush = brush_cells(editor.brush_size),
          reach = editor.brush_size / 2.0 + 0.3](Scene& changed, Point to) {
    if (index >= changed.map().crowd.groups.size()) return;
    Path& placed = changed.map().crowd.groups[index].placed;
    if (removing)
      std::erase_if(placed, [&](Point point) { return glm::distance(point, to) < reach; });
    const double gap = 0.8 / changed.map().crowd_cell();
    for (const Cell offset : removing ? std::vector<Cell>() : brush) {
      const Point at = snapped(to + centre(offset));
      if (changed.map().grid.is_free(cell_at(at)) &&
          std::ranges::none_of(placed, [&](Point other) { return glm::distance(other, at) < gap; }))
        placed.push_back(at);
    }
  };
}

// One agent to a square metre, at the most 500.
SpawnArea spawn_area_between(const Scene& scene, Point from, Point to) {
  const Point size = (to - from) * scene.map().crowd_cell();
  const double area = std::round(std::abs(size.x * size.y));
  return {Bounds::between(from, to), static_cast<int>(std::min(500.0, area))};
}

}  // namespace

std::vector<Handle> CrowdView::handles(const Scene& scene) {
  const CrowdScene& crowd = scene.map().crowd;
  std::vector<Handle> all;
  for (std::size_t index = 0; index < crowd.exits.size(); ++index) {
    add_box_handles(
        crowd.exits[index].box, {Item::Kind::Exit, index},
        [index](Scene& any) -> Bounds& { return any.map().crowd.exits[index].box; }, all);
  }
  for (std::size_t group = 0; group < crowd.groups.size(); ++group) {
    const Group& one = crowd.groups[group];
    if (one.uses_target())
      all.push_back({"the target", one.target, [group](Scene& any, Point to) {
                       any.map().crowd.groups[group].target = snapped(to);
                     }});
    for (std::size_t index = 0; index < one.areas.size(); ++index) {
      add_box_handles(
          one.areas[index].box, {Item::Kind::Area, index, group},
          [=](Scene& any) -> Bounds& { return any.map().crowd.groups[group].areas[index].box; },
          all);
    }
  }
  return all;
}

Gesture CrowdView::own_gesture(Editor& editor, Document& document, Point at, bool secondary) {
  const Scene& scene = document.scene();
  const bool adds_agents =
      !secondary && (editor.tool == Tool::People || editor.tool == Tool::Spawn);
  if (adds_agents && scene.map().crowd.groups.empty())
    document.edit([](Scene& changed) { changed.map().crowd.groups.emplace_back(); });
  if (editor.tool == Tool::People) return peopling(editor, secondary);
  if (adds_agents)
    return placing_item(
        editor, scene, at, Item::Kind::Area,
        [index = editor.group](auto& any) -> auto& { return any.map().crowd.groups[index].areas; },
        spawn_area_between);
  if (editor.tool != Tool::Exit || secondary) return nullptr;
  return placing_item(
      editor, scene, at, Item::Kind::Exit, [](auto& any) -> auto& { return any.map().crowd.exits; },
      [](Scene&, Point from, Point to) { return Exit{Bounds::between(from, to)}; });
}

}  // namespace pathscope
