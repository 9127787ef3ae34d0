// A graph's or a puzzle's own heuristic, held against the true costs and against every edge.
#pragma once

#include "space/space.hpp"

namespace pathscope {

struct EstimateCheck {
  struct Overestimate {
    NodeId node;
    double h;
    double truth;
    // "7 > 5"
    std::string inequality() const;
  };
  struct Inconsistency {
    NodeId from;
    NodeId to;
    double h_from;
    double cost;
    double h_to;
    bool is_dead_end;  // `to` reaches no goal, so no shortest path depends on the edge
    // "4 > 1 + 1"
    std::string inequality() const;
  };

  NodeNames names;
  int nodes = 0;               // that reach a goal
  std::vector<double> h = {};  // by node
  std::vector<Overestimate> overestimates = {};
  std::vector<Inconsistency> inconsistencies = {};

  bool is_printed = false;  // by another program, for only some of the nodes

  bool admissible() const { return overestimates.empty(); }
  // Of those between nodes that reach a goal.
  std::ptrdiff_t harmful_inconsistencies() const {
    return std::ranges::count(inconsistencies, false, &Inconsistency::is_dead_end);
  }

  // Whether something was checked, and nothing found.
  bool is_clean() const {
    return admissible() && inconsistencies.empty() && (nodes > 0 || !is_printed);
  }
  std::string headline() const;
  std::string explanation() const;
  // With the names: "h(A) = 4 > 1 + 1 = cost(A, C) + h(C)".
  std::string sentence(const Overestimate& fault) const;
  std::string sentence(const Inconsistency& fault) const;
};

// Of the space's first nodes, one for each of `truth`, which is infinite where no goal is reached.
EstimateCheck check_estimates(Space& space, std::span<const double> truth, double weight = 1);

// By node, where it is known.
using Estimates = std::vector<std::optional<double>>;
// The same for values that a program has printed, and may have rounded.
EstimateCheck check_printed_estimates(Space& space, std::span<const double> truth,
                                      const Estimates& estimates);

}  // namespace pathscope
