#include "search/jps.hpp"

#include "search/best_first.hpp"
#include "search/jump_scanner.hpp"

namespace pathscope {
namespace {

class JumpPointSearch final : public BestFirst {
 public:
  explicit JumpPointSearch(const Problem& problem)
      : BestFirst(problem), scanner_(graph_, problem.goal, report_) {}

 private:
  void expand(NodeId node) override {
    const Cell cell = graph_.cell(node);
    const NodeId parent = frontier_.nodes().parent(node);
    const Cell arrival = parent == kNoNode ? Cell{} : heading(graph_.cell(parent), cell);
    for (const Edge move : graph_.edges(node, scanner_.directions(cell, arrival))) {
      const Cell direction = move.cell - cell;
      const Jump jump = scanner_.jump(cell, direction);
      ++outcome_.scans;
      if (!jump.found) continue;
      const Cell landing = cell + direction * jump.steps;
      frontier_.relax(node, {graph_.node(landing), landing, move.cost * jump.steps});
    }
  }

  // The cells between the jump points belong to the path too.
  Path path_through(const std::vector<NodeId>& nodes) const override {
    Cell cell = problem_.start;
    Path path = {centre(cell)};
    for (const NodeId node : nodes) {
      for (const Cell next = graph_.cell(node); cell != next;) {
        cell = cell + heading(cell, next);
        path.push_back(centre(cell));
      }
    }
    return path;
  }

  JumpScanner scanner_;
};

}  // namespace

std::unique_ptr<Search> start_jps(const Problem& problem) {
  return std::make_unique<JumpPointSearch>(problem);
}

const Pseudocode& jps_code() {
  using enum Kind;
  static const Pseudocode code = {
      {"open the start, with g = 0", {Started}},
      {"while open is not empty:"},
      {"  close n, the open node of lowest f", {Expanded}},
      {"  if n is the goal: return its path", {NotGoal, Found}},
      {"  for each direction left by pruning:"},
      {"    scan, looking sideways on the way", {Probed, ProbeHit}},
      {"    if it ends at a wall: skip it", {Scanned}},
      {"    m ← the jump point where it ends", {Jumped, Considered}},
      {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
      {"    open m, with that g and parent n", {Opened, Improved, Reopened}},
      {"return no path", {Exhausted}},
  };
  return code;
}

}  // namespace pathscope
