#include "support/naive_student.hpp"

#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "support/graphs.hpp"
#include "support/naive.hpp"

namespace pathscope {
namespace {

struct PaperNode {
  double h = 0;
  bool is_goal = false;
  std::vector<std::pair<std::string, double>> edges = {};
  double g = kFar;
  bool is_open = false;
  int pushed_at = 0;
};
using Paper = std::map<std::string, PaperNode>;

Paper paper_of_graph(const Scene& scene) {
  Paper paper;
  const auto& nodes = graph_in(scene).nodes;
  for (const auto& node : nodes)
    paper[node.name] = {node.h.value_or(0), ends_in(scene).is_goal(node.name)};
  for (const auto& link : graph_in(scene).links) {
    paper[nodes[link.from].name].edges.emplace_back(nodes[link.to].name, link.cost);
    if (!link.is_one_way)
      paper[nodes[link.to].name].edges.emplace_back(nodes[link.from].name, link.cost);
  }
  return paper;
}

Paper paper_of_map(const Scene& scene, double root_two) {
  Paper paper;
  Movement rules = scene.pane().movement();
  rules.diagonal = rules.has_diagonals() ? root_two : 2;
  for (int index = 0; index < scene.map().grid.cell_count(); ++index) {
    const Cell cell = {index % scene.map().grid.width(), index / scene.map().grid.width()};
    if (!scene.map().grid.is_free(cell)) continue;
    const int dx = std::abs(cell.x - scene.map().goal->x);
    const int dy = std::abs(cell.y - scene.map().goal->y);
    PaperNode& node = paper[to_text(cell)];
    node = {std::max(dx, dy) + (rules.diagonal - 1) * std::min(dx, dy), cell == scene.map().goal};
    for (int near = 0; near < 9; ++near) {
      const Cell next = cell + Cell{near % 3 - 1, near / 3 - 1};
      const double cost =
          next == cell ? kFar : naive_move_cost(scene.map().grid, rules, cell, next);
      if (cost != kFar) node.edges.emplace_back(to_text(next), cost);
    }
  }
  return paper;
}

double priority_on_paper(const PaperNode& node, const PaneSettings& settings) {
  if (settings.algorithm == "dfs") return -node.pushed_at;
  if (settings.algorithm == "greedy") return node.h;
  return settings.algorithm == "astar" ? node.g + settings.weight * node.h : node.g;
}

// True if the search ends with this.
bool relax_on_paper(Paper& paper, const PaperNode& from, const PaneSettings& settings, int step) {
  bool has_seen_goal = false;
  for (const auto& [name, cost] : from.edges) {
    PaperNode& node = paper[name];
    const double g =
        from.g + (settings.algorithm == "bfs" || settings.algorithm == "dfs" ? 1 : cost);
    const bool improves = settings.algorithm == "dfs" ? node.is_open
                          : settings.algorithm == "bfs" || settings.algorithm == "greedy"
                              ? false
                              : g < node.g - 1e-9 && (node.is_open || settings.reopen);
    if (node.g != kFar && !improves) continue;
    node.g = g;
    node.is_open = true;
    node.pushed_at = step;
    has_seen_goal |= node.is_goal;
  }
  return has_seen_goal && settings.goal_test == GoalTest::OnGenerating;
}

}  // namespace

std::vector<WorkedStep> work_by_hand(const Scene& scene, Random& random, double root_two) {
  Paper paper = scene.holds<GraphWorld>() ? paper_of_graph(scene) : paper_of_map(scene, root_two);
  PaperNode& start =
      paper[scene.holds<GraphWorld>() ? ends_in(scene).start : to_text(*scene.map().start)];
  start.g = 0;
  start.is_open = true;
  std::vector<WorkedStep> steps;
  while (true) {
    std::multimap<double, std::string> open;
    for (const auto& [name, node] : paper) {
      if (node.is_open) open.emplace(priority_on_paper(node, scene.pane()), name);
    }
    const double lowest = open.begin()->first;
    const auto ties = std::distance(open.begin(), open.upper_bound(lowest + 1e-9));
    const std::string name = std::next(open.begin(), random.below(static_cast<int>(ties)))->second;
    const auto worse = open.upper_bound(lowest + 0.5);
    PaperNode& node = paper[name];
    node.is_open = false;
    steps.push_back({name, node.g, node.h, node.g + scene.pane().weight * node.h,
                     worse == open.end() ? "" : worse->second});
    if (node.is_goal || relax_on_paper(paper, node, scene.pane(), static_cast<int>(steps.size())))
      return steps;
  }
}

std::string as_table(const std::vector<WorkedStep>& steps, int decimals) {
  std::string table = "Step,Expand,g,h,f\n";
  int number = 0;
  for (const WorkedStep& step : steps)
    table += fmt::format("{0},\"{1}\",{2:.{5}f},{3:.{5}f},{4:.{5}f}\n", ++number, step.node, step.g,
                         step.h, step.f, decimals);
  return table;
}

}  // namespace pathscope
