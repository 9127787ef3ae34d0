// The exact search by which others are judged.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "catalog/maps/prepared_map.hpp"

namespace pathscope {

struct Reference {
  std::optional<double> shortest;  // none when the goal cannot be reached
  Path best;  // a shortest path to the goal, or failing that to the nearest reachable cell
};

// A cache of the latest references, so that panes with the same query on one map share one search.
// Threads can share it.
class KnownReferences {
 public:
  // All that an answer depends on.
  struct Question {
    Grid cells;
    Grid ground;
    std::vector<Shape> shapes;
    Movement movement;
    std::optional<double> exact_radius;
    bool any_angle;
    bool by_taut;
    Cell start;
    Cell goal;

    friend bool operator==(const Question&, const Question&) = default;
  };

  std::optional<Reference> find(const Question& question) const;
  void add(Question question, Reference answer);

 private:
  mutable std::mutex mutex_;
  std::vector<std::pair<Question, Reference>> known_;
};

// The best path under the planner's rules: the taut path if `by_taut`, and otherwise one of grid
// moves. `known` may be null.
Reference find_reference(const PreparedMap& planner, Cell start, Cell goal, bool by_taut,
                         Workspace& workspace, Progress* progress, KnownReferences* known);

// The length of the agent's own shortest way, at any angle and among the exact shapes, if it has
// one. A planner's grid blocks whole cells, and so may have no path where the agent has.
std::optional<double> agents_own_way(const PreparedMap& planner, Cell start, Cell goal,
                                     Progress* progress);

}  // namespace pathscope
