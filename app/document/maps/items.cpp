#include "document/maps/items.hpp"

#include "draw/maps/passage_painter.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

Handle endpoint_handle(const Scene& scene, const char* name,
                       std::optional<Cell> GridWorld::* endpoint) {
  return {name, centre(*(scene.map().*endpoint)), [endpoint](Scene& changed, Point to) {
            const Cell cell = cell_within(changed.map().grid, to);
            if (changed.map().grid.is_free(cell)) changed.map().*endpoint = cell;
          }};
}

Handle whole_shape_handle(const Scene& scene, std::size_t index, Point at) {
  return {"the shape", at,
          [index, at, points = scene.map().shapes[index].points](Scene& changed, Point to) {
            for (std::size_t point = 0; point < points.size(); ++point)
              changed.map().shapes[index].points[point] = snapped(points[point] + to - at);
          },
          Item{Item::Kind::Shape, index}};
}

std::vector<Handle> shape_handles(const Scene& scene, Item item) {
  const Shape& shape = scene.map().shapes[item.index];
  const std::size_t index = item.index;
  std::vector<Handle> handles = {whole_shape_handle(scene, index, shape.bounds().middle())};
  handles.back().is_drawn = true;
  if (shape.kind == Shape::Kind::Circle) {
    const auto resize = [index](Scene& changed, Point to) {
      Shape& circle = changed.map().shapes[index];
      circle.radius = snapped_distance(to, circle.points[0]);
    };
    handles.push_back({"the rim", shape.points[0] + Point(shape.radius, 0), resize, item, true});
    return handles;
  }
  for (std::size_t corner = 0; corner < shape.points.size(); ++corner) {
    const auto move = [index, corner](Scene& changed, Point to) {
      changed.map().shapes[index].points[corner] = snapped(to);
    };
    handles.push_back({"the corner", shape.points[corner], move, item, true});
  }
  return handles;
}

Handle whole_remark_handle(const Scene& scene, std::size_t index, Point at) {
  return {scene.map().decor.remarks[index].tip ? "the arrow" : "the label", at,
          [index, at, before = scene.map().decor.remarks[index]](Scene& changed, Point to) {
            changed.map().decor.remarks[index].at = snapped(before.at + to - at);
            if (before.tip) changed.map().decor.remarks[index].tip = snapped(*before.tip + to - at);
          },
          Item{Item::Kind::Remark, index}};
}

std::vector<Handle> arrow_handles(const Scene& scene, Item item) {
  const Remark& arrow = scene.map().decor.remarks[item.index];
  if (!arrow.tip) return {};
  const auto move = [item](auto Remark::* end) {
    return [item, end](Scene& changed, Point to) {
      changed.map().decor.remarks[item.index].*end = snapped(to);
    };
  };
  return {{"the tail", arrow.at, move(&Remark::at), item, true},
          {"the tip", *arrow.tip, move(&Remark::tip), item, true}};
}

std::vector<Handle> underlay_handles(const Scene& scene, Item item) {
  const Bounds box = scene.map().decor.underlays[0].box();
  const Lattice& lattice = scene.map().grid.lattice();
  const auto stretch = [lattice](Scene& changed, Point to) {
    Underlay& underlay = changed.map().decor.underlays[0];
    underlay.width =
        std::clamp(snapped(lattice.place(to) - lattice.place(underlay.corner)).x, 1.0, 1e5);
  };
  return {{"the picture", box.min,
           [](Scene& changed, Point to) { changed.map().decor.underlays[0].corner = snapped(to); },
           item, true},
          {"the picture's corner", lattice.point_at(lattice.place(box.min) + box.max - box.min),
           stretch, item, true}};
}

std::vector<Handle> link_end_handles(const Scene& scene, Item item) {
  const auto handle = [&](Cell CellLink::* end) -> Handle {
    return {"the link's end", centre(scene.map().grid.passages().links[item.index].*end),
            [item, end](Scene& changed, Point to) {
              Grid& grid = changed.map().grid;
              Passages passages = grid.passages();
              CellLink& link = passages.links[item.index];
              link.*end = cell_within(grid, to);
              if (link.from != link.to && passages.why_too_many().empty())
                grid.set_passages(std::move(passages));
            },
            item, true};
  };
  return {handle(&CellLink::from), handle(&CellLink::to)};
}

// Calls `use` with the list that holds the item, if there is one.
template <class Map, class Use>
void with_list_of(Map& map, Item item, Use use) {
  switch (item.kind) {
    case Item::Kind::Exit: use(map.crowd.exits); break;
    case Item::Kind::Area:
      if (item.group < map.crowd.groups.size()) use(map.crowd.groups[item.group].areas);
      break;
    case Item::Kind::Shape: use(map.shapes); break;
    case Item::Kind::Remark: use(map.decor.remarks); break;
    case Item::Kind::Underlay: use(map.decor.underlays); break;
    case Item::Kind::Source: use(map.field.sources); break;
    case Item::Kind::ExtraAgent: use(map.field.extra_agents); break;
    case Item::Kind::Mover: use(map.field.movers); break;
    case Item::Kind::Link: {
      Passages passages = map.grid.passages();
      use(passages.links);
      if constexpr (!std::is_const_v<Map>) map.grid.set_passages(std::move(passages));
    }
  }
}

}  // namespace

std::vector<Handle> endpoint_handles(const Scene& scene) {
  return {endpoint_handle(scene, "the start", &GridWorld::start),
          endpoint_handle(scene, "the goal", &GridWorld::goal)};
}

std::vector<Handle> agent_handles(const Scene& scene) {
  std::vector<Handle> all = endpoint_handles(scene);
  const std::vector<ExtraAgent>& others = scene.map().field.extra_agents;
  for (std::size_t index = 0; index < others.size(); ++index) {
    for (const auto end : {&ExtraAgent::start, &ExtraAgent::goal}) {
      const auto move = [index, end](Scene& any, Point to) {
        if (any.map().grid.is_free(cell_at(to)))
          any.map().field.extra_agents[index].*end = centre(cell_at(to));
      };
      all.push_back({"this agent's start or goal", others[index].*end, move,
                     Item{Item::Kind::ExtraAgent, index}});
    }
  }
  return all;
}

std::vector<Handle> link_handles(const Scene& scene) {
  const Grid& grid = scene.map().grid;
  std::vector<Handle> handles;
  for (const CellLink& link : grid.passages().links)
    handles.push_back({"the link", grid.lattice().point_at(place_of_cost(grid.lattice(), link)),
                       [](Scene&, Point) {}, Item{Item::Kind::Link, handles.size()}});
  return handles;
}

std::vector<Handle> chosen_handles(const Scene& scene, std::optional<Item> chosen) {
  if (!chosen || !exists(scene, *chosen)) return {};
  if (chosen->kind == Item::Kind::Remark) return arrow_handles(scene, *chosen);
  if (chosen->kind == Item::Kind::Link) return link_end_handles(scene, *chosen);
  if (chosen->kind == Item::Kind::Underlay) return underlay_handles(scene, *chosen);
  if (chosen->kind == Item::Kind::Shape) return shape_handles(scene, *chosen);
  return {};
}

std::optional<Handle> remark_under(const Scene& scene, Point at) {
  for (std::size_t index = scene.map().decor.remarks.size(); index-- > 0;) {
    const Remark& remark = scene.map().decor.remarks[index];
    // Letters are about half as wide as high.
    const Point half =
        Point(0.22 * static_cast<double>(remark.text.size()) + 0.3, 0.6) * remark.size;
    const bool is_on_shaft =
        remark.tip &&
        glm::distance(at, nearest_on_segment(at, remark.at, *remark.tip)) < 0.4 * remark.size;
    if (is_on_shaft || Bounds{remark.at - half, remark.at + half}.contains(at))
      return whole_remark_handle(scene, index, at);
  }
  return std::nullopt;
}

std::optional<Handle> shape_under(const Scene& scene, Point at) {
  for (std::size_t index = scene.map().shapes.size(); index-- > 0;) {
    if (scene.map().shapes[index].surface(at).distance < 0.3)
      return whole_shape_handle(scene, index, at);
  }
  return std::nullopt;
}

bool exists(const Scene& scene, Item item) {
  bool found = false;
  if (scene.holds<GridWorld>())
    with_list_of(scene.map(), item, [&](const auto& list) { found = item.index < list.size(); });
  return found;
}

void remove_item(Scene& scene, Item item) {
  if (item.kind == Item::Kind::ExtraAgent)
    return remove_agent(scene.map(), static_cast<int>(item.index) + 1);
  with_list_of(scene.map(), item, [&](auto& list) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index));
  });
}

}  // namespace pathscope
