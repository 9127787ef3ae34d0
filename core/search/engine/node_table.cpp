#include "search/engine/node_table.hpp"

#include <algorithm>

#include "base/memory/large_pages.hpp"

namespace pathscope {

void NodeTable::grow_to(NodeId nodes) {
  if (words_ == nullptr) return;
  const auto margin = static_cast<std::size_t>(words_ - all_words_.data());
  all_words_.grow_to(nodes + 2 * margin);
  all_parents_.grow_to(nodes + 2 * margin);
  words_ = all_words_.data() + margin;
  parents_ = all_parents_.data() + margin;
}

void NodeTable::clear() {
  std::fill_n(all_words_.data(), all_words_.size(), 0);
  std::fill_n(all_parents_.data(), all_parents_.size(), 0);
  stamp_ = kStampStep;
}

void NodeTable::reset(NodeId nodes, int width) {
  const std::size_t margin = width + 1;
  stamp_ += kStampStep;
  // When the numbers run out, a small table is quicker to wipe than to get anew.
  constexpr std::size_t kLargestToWipe = 1 << 22;
  if (stamp_ == 0 && all_words_.size() <= kLargestToWipe) clear();
  if (stamp_ == 0 || all_words_.size() < nodes + 2 * margin) {
    all_words_ = ZeroedArray<std::uint64_t>(nodes + 2 * margin);
    all_parents_ = ZeroedArray<NodeId>(nodes + 2 * margin);
    // The wave on a huge map touches more small pages than the processor keeps track of.
    prefer_large_pages(all_words_.data(), all_words_.size() * sizeof(std::uint64_t));
    prefer_large_pages(all_parents_.data(), all_parents_.size() * sizeof(NodeId));
    stamp_ = kStampStep;
  }
  words_ = all_words_.data() + margin;
  parents_ = all_parents_.data() + margin;
}

std::vector<NodeId> NodeTable::path_to(NodeId node) const {
  std::vector<NodeId> nodes;
  nodes.reserve(128);
  for (; node != kNoNode; node = parent(node)) nodes.push_back(node);
  std::ranges::reverse(nodes);
  return nodes;
}

}  // namespace pathscope
