#include "course/setting/telling_apart.hpp"

#include <set>

#include "course/marking/hand_search.hpp"

namespace pathscope {
namespace {

Ordering::By mistaken_for(Ordering::By by) {
  switch (by) {
    case Ordering::By::F: return Ordering::By::H;
    case Ordering::By::H: return Ordering::By::F;
    case Ordering::By::G: return Ordering::By::Steps;
    case Ordering::By::Steps: break;
  }
  return Ordering::By::G;
}

bool has_equal_costs(const Exercise& exercise) {
  std::set<double> costs;
  for (const Exercise::Node& node : exercise.nodes) {
    for (const Exercise::Arc& arc : node.arcs) costs.insert(arc.cost[0]);
  }
  return costs.size() < 2;
}

// Whether some order of ties suits both searches to the end. It gives up after `steps_left` steps.
bool can_end_together(const HandSearch& one, const HandSearch& other, int& steps_left) {
  if (one.next() == kNoNode) return true;
  const std::vector<NodeId> allowed = other.choices();
  for (const NodeId node : one.choices()) {
    if (!contains(allowed, node) || --steps_left < 0) continue;
    std::array searches = {one, other};
    for (HandSearch& search : searches) search.expand(node);
    if (can_end_together(searches[0], searches[1], steps_left)) return true;
  }
  return false;
}

}  // namespace

bool passes_wrong_algorithm(const Scene& scene) {
  const Exercise exercise(scene);
  const bool has_h = exercise.by == Ordering::By::F || exercise.by == Ordering::By::H;
  if (exercise.is_stack || (!has_h && has_equal_costs(exercise))) return false;
  Exercise mistaken = exercise;
  mistaken.by = mistaken_for(exercise.by);
  int steps_left = 3 * kMostPaperSteps;
  return can_end_together(HandSearch(exercise), HandSearch(mistaken), steps_left);
}

}  // namespace pathscope
