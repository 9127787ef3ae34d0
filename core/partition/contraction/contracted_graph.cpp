#include "partition/contraction/contracted_graph.hpp"

#include <algorithm>

namespace pathscope {

const ContractedGraph::Arc& ContractedGraph::arc_between(NodeId lower, NodeId higher,
                                                         Direction direction) const {
  return *std::ranges::find(arcs_up(lower, direction), higher, &Arc::to);
}

// A path goes down to a shortcut's middle, and then up again.
void ContractedGraph::unpack(const Arc& arc, Direction direction, std::vector<Stop>& path,
                             int round) const {
  for (const Arc* rest = &arc; rest->is_shortcut(); direction = Direction::Forward, ++round) {
    auto [down, up] = halves_[rest - arcs_.data()];
    if (direction == Direction::Backward) std::swap(down, up);
    if (arcs_[down].is_shortcut()) unpack(arcs_[down], Direction::Backward, path, round + 1);
    path.push_back({rest->middle, round});
    rest = &arcs_[up];
  }
}

void ContractedGraph::find_halves() {
  halves_.resize(arcs_.size());
  const auto index_of = [&](const Arc& arc) {
    return static_cast<std::uint32_t>(&arc - arcs_.data());
  };
  for (NodeId node = 0; node < node_count(); ++node) {
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
      for (const Arc& arc : arcs_up(node, direction)) {
        if (arc.is_shortcut())
          halves_[index_of(arc)] = {index_of(arc_between(arc.middle, node, opposite(direction))),
                                    index_of(arc_between(arc.middle, arc.to, direction))};
      }
    }
  }
}

std::size_t ContractedGraph::shortcut_count() const {
  std::size_t count = 0;
  for (std::size_t list = 0; list + 1 < first_.size(); ++list) {
    const auto node = static_cast<NodeId>(is_symmetric_ ? list : list / 2);
    // One within the top level is listed at both its ends.
    for (const Arc& arc : std::span(arcs_).subspan(first_[list], first_[list + 1] - first_[list]))
      count += arc.is_shortcut() && std::pair(level(node), node) < std::pair(level(arc.to), arc.to);
  }
  return count;
}

std::size_t ContractedGraph::bytes() const {
  return arcs_.size() * (sizeof(Arc) + sizeof(Halves)) +
         (first_.size() + levels_.size()) * sizeof(NodeId);
}

}  // namespace pathscope
