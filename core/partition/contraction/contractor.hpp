// Builds a contraction hierarchy.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "partition/contraction/contracted_graph.hpp"

namespace pathscope {

// The history of a graph with more nodes is not kept.
constexpr NodeId kMostWatchedContractions = 60;

struct GraphToContract {
  NodeId node_count;
  std::function<void(NodeId, std::vector<Edge>&)> list_edges;  // appends those out of a node
  bool is_in_thousandths = false;                              // see Space::is_in_thousandths()
};

// Throws InputError if the graph is so densely joined that it would take too long.
ContractedGraph contract(const GraphToContract& graph, Progress* progress);

}  // namespace pathscope
