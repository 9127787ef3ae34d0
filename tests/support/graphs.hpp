// Graphs for tests, and their right answers by other means than the library's.
#pragma once

#include "base/random.hpp"
#include "world/scene.hpp"

namespace pathscope {

inline const NamedGraph& graph_in(const Scene& scene) {
  return *scene.as<GraphWorld>().graph;
}
inline const GraphEnds& ends_in(const Scene& scene) {
  return scene.as<GraphWorld>().ends;
}

// Mostly one-way edges, with loops, parallel edges and costs of 0; one goal or several; and an h
// that is consistent, merely admissible, too high or missing.
Scene random_graph_scene(Random& random, int most_nodes);

// From each node to the nearest goal, by Bellman and Ford. Infinite where there is no way.
std::vector<double> naive_costs_to_goal(const Scene& scene, bool count_steps = false);

// Like a town's streets: a crooked lattice with gaps, whose costs are whole and a little above the
// lengths. The search goes from corner to corner.
Scene street_scene(int side);

// As "A-B 3, B>C 1".
std::string edges_of(const Scene& scene);

}  // namespace pathscope
