// A* on a coarse grid, and then Theta* within that corridor, which is widened where it fails. The
// problem's partition_graph must be a CoarseGrid.
#include <fmt/format.h>

#include "partition/hierarchy.hpp"
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"

namespace pathscope {
namespace {

constexpr Lane kCoarseLane = 1;

class CoarseToFine final : public AnyAngle {
 public:
  explicit CoarseToFine(const Problem& problem)
      : AnyAngle(problem),
        blocks_(dynamic_cast<const CoarseGrid&>(*query_.partition_graph)),
        coarse_(problem, kCoarseLane, SpaceAccess(problem)) {}

 private:
  void step() override { corridor_.empty() ? search_blocks() : AnyAngle::step(); }

  void search_blocks() {
    const NodeId node = coarse_.take_best();
    coarse_.close(node);
    if (node != goal_) {
      for (const Edge edge : coarse_.edges(node)) coarse_.relax(node, edge);
      if (coarse_.empty()) fail();
      return;
    }
    corridor_.resize(blocks_.points()->size());
    for (const NodeId block : coarse_.nodes().path_to(node))
      admit(blocks_.block_of(cell_at(query_.positions.point(block))));
    if (Annotations* annotations = report_.annotations())
      annotations->say(EventKind::Expanded,
                       "The blocks on the coarse route are the corridor for Theta*.");
  }

  void admit(int block) {
    if (corridor_[block]) return;
    corridor_[block] = true;
    if (Annotations* annotations = report_.annotations())
      annotations->mark(Annotations::Mark::Kind::Area, blocks_.outline(block));
  }

  void expand(NodeId node) override {
    for (const Edge edge : open_edges(node)) {
      if (corridor_[blocks_.block_of(edge.cell)]) {
        relax_checking(node, edge);
      } else {
        fenced_.emplace_back(node, edge);
      }
    }
    while (frontier_.empty() && !fenced_.empty()) widen();
  }

  // Widens the corridor at the refused cell nearest the goal, which is where the search is stuck.
  void widen() {
    const Cell stuck = std::ranges::min(fenced_, {}, [&](const auto& fenced) {
                         return line_cost(fenced.second.cell, query_.goal);
                       }).second.cell;
    admit(blocks_.block_of(stuck));
    for (const PartitionGraph::Link link : blocks_.links(blocks_.block_of(stuck))) admit(link.to);
    if (Annotations* annotations = report_.annotations())
      annotations->say(
          EventKind::Expanded,
          fmt::format("The corridor has no way through, so it is widened at {}.", to_text(stuck)));
    std::erase_if(fenced_, [&](const auto& fenced) {
      const bool admitted = corridor_[blocks_.block_of(fenced.second.cell)];
      if (admitted) relax_checking(fenced.first, fenced.second);
      return admitted;
    });
  }

  const CoarseGrid& blocks_;
  Frontier<SpaceAccess> coarse_;
  std::vector<bool> corridor_;
  std::vector<std::pair<NodeId, Edge>> fenced_;  // the moves that the corridor has turned back
};

}  // namespace

AlgorithmInfo coarse_to_fine_info() {
  using enum EventKind;
  return like_theta({.id = "coarse-to-fine",
                     .label = "Coarse to fine",
                     .summary = "A* on a coarse grid, and then Theta* within that corridor.",
                     .family = Family::Hierarchical,
                     .start = make_search<CoarseToFine>,
                     .needs_even_terrain = true,
                     .upper_level = build<CoarseGrid>,
                     .settings = {"cluster"},
                     .lanes = {"in the corridor", "among the blocks"},
                     .pseudocode = {
                         {"run A* on the blocks, then Theta* in them:", {Started}},
                         {"  close n, the open node of lowest f", {Expanded}},
                         {"  if n is the goal: return its path", {NotGoal, Found}},
                         {"  for each neighbour m in the corridor:", {Considered, IsClosed}},
                         {"    check sight from parent(n)", {SightClear, SightBlocked}},
                         {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
                         {"    open m, with the better parent", {Opened, Improved}},
                         {"  if nothing is open: widen the corridor"},
                         {"return no path", {Exhausted}},
                     }});
}

}  // namespace pathscope
