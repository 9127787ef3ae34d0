// What a contraction hierarchy says and draws, besides the states of its nodes.
#pragma once

#include "partition/contraction/contracted_graph.hpp"
#include "search/engine/problem.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {

namespace ch_note {
constexpr EventKind kContracted = own_note(0);  // `against` is the node's level
constexpr EventKind kWitness = own_note(1);   // from `parent` to `node`: g through, `against` round
constexpr EventKind kShortcut = own_note(2);  // from `parent` to `node`, for g
constexpr EventKind kJoined = own_note(3);
constexpr EventKind kUnpacked = own_note(4);
constexpr EventKind kPreparing = own_note(5);
}  // namespace ch_note

// Each method tells one step to the problem's observer, which must not be null.
class HierarchyNarrator {
 public:
  // `lowest` is the search's number for the hierarchy's node 0.
  HierarchyNarrator(const Problem& problem, const ContractedGraph& hierarchy, NodeId lowest)
      : space_(problem.space), report_(problem.observer), hierarchy_(hierarchy), lowest_(lowest) {}

  void begin_preparing() const;
  void tell(const Contraction& contraction) const;
  void begin_query() const;
  // Shows a shortcut that a search has taken, if the preparation has not shown it.
  void show_arc(NodeId from, const ContractedGraph::Arc& arc, Direction direction) const;
  void tell_join(NodeId meeting, Cost cost) const;
  // The route that the searches have found, after so many rounds of unpacking.
  void tell(std::span<const ContractedGraph::Stop> route, int round, NodeId meeting) const;

 private:
  std::string shortcut_text(const Contraction::Way& way) const;
  void show_shortcut(NodeId from, NodeId to) const;

  const Space& space_;
  Reporter report_;
  const ContractedGraph& hierarchy_;
  NodeId lowest_;
};

std::string describe_ch(const SentenceContext& context, const Event& event);

}  // namespace pathscope
