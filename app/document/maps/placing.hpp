// The gesture that adds an item to a scene.
#pragma once

#include "document/editor.hpp"

namespace pathscope {

// At each move of the drag, make(scene, from, to) builds the item again from the drag's two ends,
// as the last entry of list_of(scene). A click without a drag gives it a default size. The new item
// becomes editor.chosen.
template <class ListOf, class Make>
Gesture placing_item(Editor& editor, const Scene& scene, Point first, Item::Kind kind,
                     ListOf list_of, Make make) {
  const std::size_t index = list_of(scene).size();
  editor.chosen = {kind, index, kind == Item::Kind::Area ? editor.group : 0};
  return [list_of, make, first, index](Scene& changed, Point to) {
    const Point last = glm::distance(first, to) < 0.3 ? first + Point(2, 1.5) : to;
    list_of(changed).resize(index);
    list_of(changed).push_back(make(changed, snapped(first), snapped(last)));
  };
}

// Adds an agent, from the free cell nearest to `first` to that nearest to the drag's end.
inline Gesture placing_agent(Editor& editor, const Scene& scene, Point first) {
  return placing_item(
      editor, scene, first, Item::Kind::ExtraAgent,
      [](auto& any) -> auto& { return any.map().field.extra_agents; },
      [](Scene& any, Point from, Point to) {
        const Grid& grid = any.map().grid;
        const auto free_centre_near = [&](Point point) {
          return centre(nearest_free(grid, cell_within(grid, point)).value_or(Cell{}));
        };
        return ExtraAgent{free_centre_near(from), free_centre_near(to)};
      });
}

}  // namespace pathscope
