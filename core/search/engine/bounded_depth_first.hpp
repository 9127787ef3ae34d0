// Depth-first search under a limit on a node's key, in rounds: what the depth-limited search,
// iterative deepening and IDA* share.
#pragma once

#include "search/algorithm_info.hpp"
#include "search/engine/space_access.hpp"

namespace pathscope {

// The key is the depth where the ordering counts steps, and otherwise f.
//
// The textbook's version remembers only its present path, and so walks every path within the limit:
// on an open grid, more than can be counted. This one keeps each node's lowest g, from all rounds,
// and passes over a way that is no better.
class BoundedDepthFirst : public Search {
 public:
  static constexpr EventKind kRoundOver = own_note(0);  // the limit becomes `against`
  // If max_expansions is 0, the search gives up after this many expansions.
  static constexpr std::uint64_t kMostExpansions = 10'000'000;

 protected:
  explicit BoundedDepthFirst(const Problem& problem);

  Cost key_of_start() const { return key(space_.first(), 0); }
  // Clears the previous round and opens the start. `caption` tells the user why.
  void begin_round(Cost limit, const std::string& caption = {});

  // Called when the stack is empty and nodes were cut off. `lowest` is their lowest key.
  virtual void end_round(Cost lowest) = 0;

 private:
  struct Offer {
    NodeId node;
    Cost g;
  };

  void step() final;
  void expand(NodeId node);
  bool is_worth_a_visit(const Offer& offer, NodeId parent);
  void push(const Offer& offer, NodeId parent);
  void drop_outdated();
  Cost lowest_cut_off() const;
  Cost key(NodeId node, Cost g) const { return space_.sum(g, space_.h(node)); }
  Event event(EventKind kind, NodeId node) const;

  SpaceAccess space_;
  NodeTable& round_;   // the nodes of this round
  NodeTable& lowest_;  // the lowest g of each node in any round
  Cost limit_ = 0;
  std::vector<Offer> stack_;
  std::vector<Offer> cut_off_;
  std::vector<Offer> children_;
  std::vector<NodeId> visited_;
};

// The sentences that differ from the usual ones.
std::string describe_bounded(const SentenceContext& context, const Event& event);
std::string with_cut_offs(const SentenceContext& context, const std::string& usual);

inline constexpr const char* kBoundedRules =
    "A neighbour beyond the limit is cut off. One that was reached in this round is taken again "
    "only by a better way, and a way that is worse than one of an earlier round is skipped. The "
    "first neighbour goes on top of the stack.";

}  // namespace pathscope
