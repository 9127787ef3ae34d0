// Makes graphs that are like a model, and easy to read: no edges cross, and all numbers are whole.
#pragma once

#include "base/random.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct GraphKind {
  int nodes;
  int links;  // fewer are made if they would cross, and more if the graph would fall apart
  int goals;
  int cheapest;
  int dearest;
  double one_way_share;
  bool has_h;
};

GraphKind kind_of_graph(const Scene& model);

// A new graph with its start and goals. Its h is admissible and consistent.
GraphWorld draw_graph(const GraphKind& kind, Random& random);

}  // namespace pathscope
