#include "support/planted_search.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "support/naive.hpp"

namespace pathscope {
namespace {

class PlantedSearch {
 public:
  PlantedSearch(const MapScene& scene, const Style& style, PlantedBug bug)
      : scene_(scene), style_(style), bug_(bug), random_(style.ties), goal_(number(*scene.goal)) {
    if (bug == PlantedBug::CutsCorners) style_.rules.corners = Corners::Squeeze;
  }

  Planted run() {
    const int start = number(*scene_.start);
    print("source", start);
    print("destination", goal_);
    g_[start] = 0;
    push(start);
    while (!heap_.empty() && !has_arrived_) take_next();
    if (style_.prints_goal_and_end) print("end", goal_);
    for (int node = goal_; has_arrived_ && result_.path.size() <= g_.size(); node = parent_[node]) {
      result_.path.insert(result_.path.begin(), cell(node));
      if (node == start) break;
    }
    if (style_.prints_only_path) result_.printed = path_text();
    return result_;
  }

 private:
  int number(Cell at) const { return at.y * scene_.grid.width() + at.x; }
  Cell cell(int node) const { return {node % scene_.grid.width(), node / scene_.grid.width()}; }
  Cell shown(Cell at) const { return bug_ == PlantedBug::SwapsAxes ? Cell{at.y, at.x} : at; }

  double h(int node) const {
    const double dx = std::abs(cell(node).x - scene_.goal->x);
    const double dy = std::abs(cell(node).y - scene_.goal->y);
    const double diagonal = style_.rules.has_diagonals() ? style_.rules.diagonal : 2;
    const double tightest = std::max(dx, dy) + (diagonal - 1) * std::min(dx, dy);
    if (bug_ == PlantedBug::Overestimates) return (dx + dy) * (diagonal == 2 ? 2 : 1);
    if (bug_ == PlantedBug::NeverReopens) return node * 7 % 3 == 0 ? tightest : 0;
    return std::array{tightest, std::max(dx, dy), 0.0}[style_.heuristic];
  }

  void push(int node) {
    const double tie = style_.ties == 0 ? -g_[node] : style_.ties == 1 ? ++pushes_ : random_.real();
    heap_.emplace(g_[node] + h(node), tie, node, g_[node]);
  }

  void take_next() {
    const auto [f, tie, node, pushed_g] = heap_.extract(heap_.begin()).value();
    const bool is_stale = !closed_.insert(node).second;
    if (is_stale && !style_.prints_stale_entries) return;
    has_arrived_ = node == goal_;
    if (has_arrived_ && !style_.prints_goal_and_end) return;
    print("expanding", node, parent_.contains(node) ? parent_[node] : -1,
          is_stale ? pushed_g : g_[node], f);
    if (style_.prints_remarks)
      result_.printed +=
          fmt::format("open: {} nodes, at ({}, {})\n", heap_.size(), cell(node).x, cell(node).y);
    for (int near = 0; near < 9 && !has_arrived_ && (!is_stale || style_.expands_stale_entries);
         ++near) {
      const Cell next = cell(node) + Cell{near % 3 - 1, near / 3 - 1};
      const double cost = naive_move_cost(scene_.grid, style_.rules, cell(node), next);
      if (cost != kFar && (bug_ != PlantedBug::SkipsNeighbour || near != 3))
        relax(node, number(next), cost);
    }
  }

  void relax(int from, int node, double cost) {
    const double g = bug_ == PlantedBug::EdgeAsG ? cost : g_[from] + cost;
    const bool is_known = g_.contains(node);
    if (closed_.contains(node) || (is_known && bug_ == PlantedBug::ClosesOnGeneration)) return;
    const bool is_taken = !is_known || (g < g_[node] - 1e-9 && bug_ != PlantedBug::IgnoresCheaper);
    // A search that ignores an offer after printing it would hide its own path.
    if (is_taken || (style_.prints_every_offer && g >= g_[node]))
      print("generating", node, from, g, g + h(node));
    if (!is_taken) return;
    std::tie(g_[node], parent_[node]) = std::pair(g, from);
    if (!is_known || bug_ != PlantedBug::StalePriority) push(node);
    has_arrived_ = bug_ == PlantedBug::StopsEarly && node == goal_;
  }

  void print(const char* type, int node, int parent = -1, double g = -1, double f = 0) {
    const Cell at = shown(cell(node));
    result_.printed +=
        fmt::format(R"({{"type": "{}", "id": {}, "x": {}, "y": {})", type, node, at.x, at.y);
    if (parent >= 0) result_.printed += fmt::format(R"(, "pId": {})", parent);
    if (g >= 0)
      result_.printed += fmt::format(R"(, "g": {:.{}f}, "f": {:.{}f})", g * style_.unit,
                                     style_.decimals, f * style_.unit, style_.decimals);
    result_.printed += "}\n";
  }

  std::string path_text() const {
    std::string text;
    for (const Cell at : result_.path)
      text += fmt::format("{}({}, {})", text.empty() ? "" : ", ", shown(at).x, shown(at).y);
    return text.empty() ? "None\n" : "Path: [" + text + "]\n";
  }

  const MapScene& scene_;
  Style style_;
  PlantedBug bug_;
  Random random_;
  int goal_;
  std::map<int, double> g_;
  std::map<int, int> parent_;
  std::set<int> closed_;
  std::set<std::tuple<double, double, int, double>> heap_;
  int pushes_ = 0;
  bool has_arrived_ = false;
  Planted result_;
};

}  // namespace

Style random_style(Random& random) {
  Style style;
  style.rules = {random.chance(0.3) ? Moves::Four : Moves::Eight, Corners::Avoid,
                 std::array{kRootTwo, 1.4, 1.0, 1.5, 1.414}[random.below(5)],
                 static_cast<MoveCost>(random.below(3))};
  style.unit = std::array{1, 1, 10, 100}[random.below(4)];
  style.decimals = std::array{17, 6, 2}[random.below(3)];
  if (style.unit >= 10 && random.chance(0.3)) style.decimals = 0;
  style.heuristic = std::max(0, random.below(5) - 2);
  style.ties = random.chance(0.5) ? random.below(2) : random.next();
  style.prints_stale_entries = random.chance(0.4);
  style.expands_stale_entries = random.chance(0.5);
  style.prints_every_offer = random.chance(0.3);
  style.prints_goal_and_end = random.chance(0.7);
  style.prints_remarks = random.chance(0.2);
  return style;
}

Planted run_planted(const MapScene& scene, const Style& style, PlantedBug bug) {
  return PlantedSearch(scene, style, bug).run();
}

}  // namespace pathscope
