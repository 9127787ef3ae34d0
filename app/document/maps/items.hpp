// The things in a scene, other than cells, that can be picked, dragged and deleted.
#pragma once

#include <functional>

#include "world/scene.hpp"

namespace pathscope {

struct Item {
  enum class Kind { Shape, Source, ExtraAgent, Mover, Area, Exit, Remark, Underlay, Link };

  Kind kind;
  std::size_t index;
  std::size_t group = 0;  // for an Area, the crowd's group that it belongs to

  friend bool operator==(const Item&, const Item&) = default;
};

// Something that can be dragged with any tool.
struct Handle {
  std::string name;
  Point at;
  std::function<void(Scene&, Point)> move;
  std::optional<Item> item = {};
  bool is_drawn = false;  // a grip is drawn for it, because nothing else marks it
};

std::vector<Handle> endpoint_handles(const Scene& scene);
// Those, and the starts and goals of the other agents.
std::vector<Handle> agent_handles(const Scene& scene);
// A handle on each link's cost, which only chooses that link.
std::vector<Handle> link_handles(const Scene& scene);
// A shape, a remark, a link or the underlay has handles only while it is the chosen item.
std::vector<Handle> chosen_handles(const Scene& scene, std::optional<Item> chosen);

// A handle that moves the whole of the topmost remark or shape at `at`, if there is one.
std::optional<Handle> remark_under(const Scene& scene, Point at);
std::optional<Handle> shape_under(const Scene& scene, Point at);

bool exists(const Scene& scene, Item item);
void remove_item(Scene& scene, Item item);

// Rounded to a tenth of a cell, which keeps files readable.
inline Point snapped(Point point) {
  return {std::round(point.x * 10) / 10, std::round(point.y * 10) / 10};
}

inline double snapped_distance(Point from, Point to) {
  return std::round(10 * glm::distance(from, to)) / 10;
}

}  // namespace pathscope
