// Checks a graph's or a puzzle's heuristic for admissibility and consistency.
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
  int nodes = 0;               // how many checked nodes reach a goal
  std::vector<double> h = {};  // by node
  std::vector<Overestimate> overestimates = {};
  std::vector<Inconsistency> inconsistencies = {};

  bool is_printed = false;  // h comes from another program, which may leave out nodes

  bool admissible() const { return overestimates.empty(); }
  // How many of the inconsistent edges lead to a node that reaches a goal.
  std::ptrdiff_t harmful_inconsistencies() const {
    return std::ranges::count(inconsistencies, false, &Inconsistency::is_dead_end);
  }

  // Whether no fault was found. A printed h must also have been checked at some node.
  bool is_clean() const {
    return admissible() && inconsistencies.empty() && (nodes > 0 || !is_printed);
  }
  std::string headline() const;
  std::string explanation() const;
  // A fault with its nodes' names: "h(A) = 4 > 1 + 1 = cost(A, C) + h(C)".
  std::string sentence(const Overestimate& fault) const;
  std::string sentence(const Inconsistency& fault) const;
};

// Checks weight × h at nodes 0 to truth.size() - 1. `truth` is each node's true cost to a goal, and
// is infinite if it reaches none.
EstimateCheck check_estimates(Space& space, std::span<const double> truth, double weight = 1);

// h by node, where it is known.
using Estimates = std::vector<std::optional<double>>;
// Like check_estimates(), for values that a program has printed, and may have rounded.
EstimateCheck check_printed_estimates(Space& space, std::span<const double> truth,
                                      const Estimates& estimates);

}  // namespace pathscope
