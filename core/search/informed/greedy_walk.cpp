// The beginner's mistake, often mislabelled A*: step to the unvisited neighbour that looks nearest
// the goal, and never go back.
#include "search/each_algorithm.hpp"
#include "search/engine/space_access.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

constexpr EventKind kDeadEnd = own_note(0);

class GreedyWalk final : public Search {
 public:
  explicit GreedyWalk(const Problem& problem)
      : Search(problem),
        space_(problem),
        nodes_(space_.empty_table(kForward)),
        next_{EventKind::Started, kForward, space_.first(), kNoNode, 0, space_.h(space_.first())} {
    report_.change(next_);
  }

 private:
  void step() override {
    const Event here = next_;
    nodes_.open(here.node, here.parent, here.g);
    report_.change({EventKind::Expanded, kForward, here.node, here.parent, here.g, here.h});
    if (reached_goal(space_, here.node, nodes_)) return;

    const std::optional<Event> best = best_neighbour(here.node);
    if (!best) return fail(kDeadEnd);
    next_ = *best;
    report_.change(next_);
  }

  std::optional<Event> best_neighbour(NodeId node) {
    std::optional<Event> best;
    for (const Edge edge : space_.edges(node)) {
      const Cost g = space_.sum(nodes_.g(node), edge.cost);
      const Cost h = space_.h(edge);
      const bool visited = nodes_.reached(edge.to);
      report_.note({visited ? EventKind::AlreadySeen : EventKind::Considered, kForward, edge.to,
                    node, g, h});
      const bool is_cheaper_twin = best && edge.to == best->node && g < best->g;
      if (!visited && (!best || h < best->h || is_cheaper_twin))
        best = {EventKind::Opened, kForward, edge.to, node, g, h};
    }
    return best;
  }

  SpaceAccess space_;
  NodeTable& nodes_;
  Event next_;  // the whole open list: the one node that the walker will step to
};

std::string describe_walk(const SentenceContext& context, const Event& event) {
  const auto with_score = [&](const char* lead, const char* joint) {
    return fmt::format("{} {}{} {}.", lead, context.name(event.node), joint, context.score(event));
  };
  if (event.kind == EventKind::Expanded) return with_score("Step to", ":");
  if (event.kind == EventKind::Considered) return with_score("Look at", ":");
  if (event.kind == EventKind::Opened)
    return with_score("Choose", ", the unvisited neighbour with the lowest");
  if (event.kind != kDeadEnd) return {};
  return fmt::format("Every neighbour {}was visited, and the walk never goes back.",
                     context.log.positions().are_named() ? "" : "is a wall or ");
}

}  // namespace

AlgorithmInfo greedy_walk_info() {
  using enum EventKind;
  return {.id = "greedy-walk",
          .label = "Greedy walk",
          .summary = "Steps to the unvisited neighbour nearest the goal, and never goes back.",
          .family = Family::Informed,
          .start = make_search<GreedyWalk>,
          .guarantee =
              [](const GuaranteeContext&) {
                return incomplete_because(
                    "It never goes back, so it can get stuck although a path exists.");
              },
          .settings = {"heuristic"},
          .open_list = kLowestHFirst,
          .describe = describe_walk,
          .describe_step = [](const SentenceContext& context,
                              const std::string&) { return context.describe(context.id); },
          .why_never_opened = "The walk never chose it.",
          .pseudocode =
              {
                  {"next ← the start", {Started}},
                  {"repeat:"},
                  {"  step to n = next, and mark it visited", {Expanded}},
                  {"  if n is the goal: return the walk", {NotGoal, Found}},
                  {"  for each neighbour m of n:", {Considered}},
                  {"    if m was visited: skip m", {AlreadySeen}},
                  {"  if none is left: give up", {kDeadEnd}},
                  {"  next ← the one of lowest h", {Opened}},
              }};
}

}  // namespace pathscope
