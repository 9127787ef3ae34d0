// Builds a contraction hierarchy.
#pragma once

#include <functional>
#include <string>

#include "base/progress.hpp"
#include "partition/contraction/contracted_graph.hpp"

namespace pathscope {

// The history of a graph with more nodes is not kept.
constexpr NodeId kMostWatchedContractions = 60;

struct GraphToContract {
  NodeId node_count;
  std::function<void(NodeId, std::vector<Edge>&)> list_edges;  // appends those out of a node
  bool is_in_thousandths = false;                              // see Space::is_in_thousandths()
  NodeId world_size = node_count;                              // on a map, its free cells
};

// Where nodes have many edges, contracting them all would take hours. So it stops after an amount
// of work in proportion to the world's size, and the nodes that are left share the top level.
ContractedGraph contract(const GraphToContract& graph, Progress* progress);

// Says how many nodes were left, and why.
std::string left_on_top_sentence(const ContractedGraph& hierarchy);

}  // namespace pathscope
