// What the mouse does in the fields view alone.
#include "document/maps/placing.hpp"
#include "views/maps/fields/field_view.hpp"

namespace pathscope {

std::vector<Handle> FieldView::handles(const Scene& scene) {
  std::vector<Handle> all = agent_handles(scene);
  const FieldScene& field = scene.map().field;
  for (std::size_t index = 0; index < field.sources.size(); ++index) {
    all.push_back(
        {"the source", field.sources[index].at,
         [index](Scene& any, Point to) { any.map().field.sources[index].at = snapped(to); },
         Item{Item::Kind::Source, index}});
  }

  for (std::size_t index = 0; index < field.movers.size(); ++index) {
    for (std::size_t point = 0; point < field.movers[index].route.size(); ++point) {
      const auto move = [index, point](Scene& any, Point to) {
        any.map().field.movers[index].route[point] = snapped(to);
      };
      all.push_back({"the route", field.movers[index].route[point], move,
                     Item{Item::Kind::Mover, index}, true});
    }
  }
  return all;
}

Gesture FieldView::own_gesture(Editor& editor, Document& document, Point at, bool secondary) {
  if (secondary) return nullptr;
  const Scene& scene = document.scene();
  switch (editor.tool) {
    case Tool::Source:
      return placing_item(
          editor, scene, at, Item::Kind::Source,
          [](auto& any) -> auto& { return any.map().field.sources; },
          [](Scene&, Point from, Point to) {
            return ForceSource{.at = from, .range = std::max(4.0, snapped_distance(from, to))};
          });
    case Tool::Agent: return placing_agent(editor, scene, at);
    case Tool::Mover:
      return placing_item(
          editor, scene, at, Item::Kind::Mover,
          [](auto& any) -> auto& { return any.map().field.movers; },
          [](Scene&, Point from, Point to) { return Mover{{from, to}}; });
    default: return nullptr;
  }
}

}  // namespace pathscope
