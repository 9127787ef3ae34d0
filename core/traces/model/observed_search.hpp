// Another program's search and the problem that it ran on, in the same terms for every world.
#pragma once

#include <functional>

#include "base/node_key.hpp"
#include "space/space.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

// Programs print their numbers rounded, some to two decimals and some to six digits.
struct Rounding {
  double slack = 0.011;
  double share = 2e-5;

  bool exceeds(double value, double other) const {
    return value - other > slack + share * std::abs(value);
  }
  bool are_same(double one, double other) const {
    return !exceeds(one, other) && !exceeds(other, one);
  }
};

// A number for some of the nodes.
using NodeValues = std::function<std::optional<double>(NodeId)>;

struct ObservedSearch {
  using Event = GraphTrace::Step;

  std::vector<Event> events = {};     // on the nodes of the Ground's space, and in our units
  Ordering::By by = Ordering::By::G;  // what its f holds; G if it has none
  Rounding rounding = {};
  Promise promise = Promise::Cheapest;
  bool has_true_key = false;  // its f is known to be what its open list is meant to be ordered by
  bool has_path = false;      // it ended with one
  // False if it leaves out neighbours by design, or if its moves cannot be held against the space.
  bool takes_all_moves = true;

  bool has_g() const {
    return std::ranges::any_of(events, [](const Event& event) { return event.g.has_value(); });
  }
  bool has_f() const { return by != Ordering::By::G; }
  // Whether its f is more than its g.
  bool has_h() const {
    return std::ranges::any_of(events, [&](const Event& event) {
      return event.f && (!event.g || !rounding.are_same(*event.f, *event.g));
    });
  }
  bool tells_generating() const {
    return std::ranges::any_of(events, [](const Event& event) {
      return event.type != CellEvent::Type::Expanded && event.parent != kNoNode;
    });
  }
};

struct Ground {
  Space& space;
  std::function<NodeKey(NodeId)> key;
  // The cost of the cheapest known path from a node to the goal.
  NodeValues to_goal = [](NodeId) { return std::nullopt; };
  bool knows_true_costs = true;  // there is no cheaper path than that of to_goal()
  // Where moves have directions: a move's number in `direction_names`.
  std::function<int(NodeId from, NodeId to)> direction = [](NodeId, NodeId) { return 0; };
  std::span<const char* const> direction_names = {};
  // The program's h at nodes for which it printed none, if a formula gives all that it printed.
  NodeValues formula = [](NodeId) { return std::nullopt; };

  std::string name(NodeId node) const { return key(node).text(); }
};

// What one step shows. The sentence says what was seen, and nothing of its cause.
struct Sign {
  int step = 0;
  std::optional<NodeKey> node;
  std::string sentence;
};

}  // namespace pathscope
