// Theta* in clutter, where assumed sight often fails, and Lazy Theta* in open space.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {
namespace {

OwnSetting clutter_setting() {
  return {{"clutter", "Clutter",
           "Adaptive Theta* checks sight at once where walls are more than this share of the 5 by "
           "5 cells round a node.",
           0, 1, 0.5},
          0.1};
}

bool counts_as_clutter(const GridGraph& graph, const SearchSettings& settings, Cell cell) {
  static const OwnSetting clutter = clutter_setting();
  return is_cluttered(graph, cell, clutter.in(settings));
}

class AdaptiveTheta : public AnyAngle {
 public:
  explicit AdaptiveTheta(const Problem& problem)
      : AnyAngle(problem), clutter_(clutter_setting().in(problem.settings)) {}

 private:
  [[gnu::flatten]] NodeId take() final {
    const NodeId node = frontier_.take_best();
    verify(node);
    return node;
  }

  [[gnu::flatten]] void expand(NodeId node) final {
    // With no wall near, no neighbour is in clutter.
    if (is_clear_round(graph_.cell(node)) && siblings_gain_nothing())
      return relax_all_assuming(node);
    for (const Edge edge : open_edges(node)) {
      if (is_cluttered(graph_, edge.cell, clutter_)) {
        relax_checking(node, edge);
      } else {
        relax_assuming(node, edge);
      }
    }
  }

  bool is_clear_round(Cell cell) const {
    constexpr int kReach = 3;
    std::uint64_t walls = 0;
    for (int y = std::max(0, cell.y - kReach);
         y <= std::min(graph_.grid().height() - 1, cell.y + kReach); ++y)
      walls |= graph_.rows().from(y, cell.x - kReach);
    return (walls & ((1U << (2 * kReach + 1)) - 1)) == 0;
  }

  double clutter_;
};

}  // namespace

AlgorithmInfo adaptive_theta_info() {
  using enum EventKind;
  return like_theta(
      {.id = "adaptive-theta",
       .label = "Adaptive Theta*",
       .summary = "Checks sight at once near many walls, and later in open space.",
       .family = Family::AnyAngle,
       .start = make_search<InOneLoop<AdaptiveTheta>>,
       .own_settings = {clutter_setting()},
       .cell_marks = {counts_as_clutter, "Clutter: eager", "Elsewhere: lazy"},
       .describe = describe_lazy,
       .pseudocode = {
           {"open the start, with g = 0", {Started}},
           {"while open is not empty:"},
           {"  take n, of lowest f; check an assumed parent", {SightClear, SightBlocked}},
           {"  if that was wrong: take the best true parent", {Repaired}},
           {"  close n", {Expanded}},
           {"  if n is the goal: return its path", {NotGoal, Found}},
           {"  for each neighbour m not closed:", {Considered, IsClosed}},
           {"    in clutter check parent(n), else assume it", {SightClear, SightBlocked}},
           {"    if that is no cheaper: skip m", {NoCheaper}},
           {"    open m, with that g and parent", {Opened, Improved}},
           {"return no path", {Exhausted}},
       }});
}

}  // namespace pathscope
