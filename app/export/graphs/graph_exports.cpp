// What can be exported of a graph alone.

#include "export/exports.hpp"
#include "io/graphs/graph_writers.hpp"

namespace pathscope {
namespace {

Contents dot_file(const ViewState& view_state, Progress* /*progress*/) {
  const auto& world = view_state.scene.as<GraphWorld>();
  return to_dot(*world.graph, world.ends);
}

Contents edge_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_edge_list(*view_state.scene.as<GraphWorld>().graph);
}

}  // namespace

std::vector<Export> graph_exports() {
  using namespace feature;
  // clang-format off
  return {
      {"dot", "Graph as DOT",
       "For Graphviz: the nodes with their positions and h, the edges, the start and the goals.",
       ".dot", {}, dot_file, kTakesGraphs, kEnds | kPositions | kEstimates | kLoneNodes},
      {"edges", "Graph as an edge list",
       "A CSV row for each edge: from, to, cost.",
       "-edges.csv", {}, edge_file, kTakesGraphs, 0}};
  // clang-format on
}

}  // namespace pathscope
