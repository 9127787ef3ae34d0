// Whether a file lists its edges in both directions, which hints at whether they are one-way.
#pragma once

#include <span>

#include "io/tables/table_choices.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

struct ListedWays {
  std::optional<std::pair<NodeId, NodeId>> twice;  // a pair of nodes listed in both directions
  bool has_single = false;                         // some pair is listed in only one direction
  bool costs_agree = true;                         // each pair's lowest cost is equal both ways

  bool all_twice() const { return twice && !has_single; }
};

ListedWays listed_ways(std::span<const NamedGraph::Link> links);

// If every link has a reverse link of the same cost, merges each such pair into one two-way link
// and returns true.
bool fold_if_symmetric(std::vector<NamedGraph::Link>& links);

// Asks whether all edges are one-way or all are two-way.
FileQuestion direction_question(std::string_view hint);

}  // namespace pathscope
