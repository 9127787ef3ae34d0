#include "teaching/homework/worksheet_rules.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "catalog/heuristics.hpp"
#include "course/exercise.hpp"

namespace pathscope {
namespace {

std::string chosen_label(const SearchSettings& plan, const char* key) {
  const auto& setting = *find_parameter(search_parameters(), key);
  return setting.to_label(setting.get(plan));
}

constexpr std::array kCornerRules = {
    "A diagonal move is allowed only if both cells beside it are free.",
    "A diagonal move is allowed if at least one of the two cells beside it is free.",
    "A diagonal move is allowed even between two walls."};

std::string diagonal_in_words(const SearchSettings& plan) {
  return plan.diagonal == kRootTwo ? "√2 (you may use 1.41 or 1.4)"
                                   : fmt::format("{:g}", plan.diagonal);
}

std::string heuristic_in_words(const SearchSettings& plan) {
  constexpr const char* kDistances =
      "dx is the number of columns between a cell and the goal, and dy the number of rows.";
  const NamedHeuristic& heuristic = heuristic_of(plan);
  const auto formula = [&](const std::string& text) {
    return fmt::format("h = {} ({} distance). {}", text, heuristic.label, kDistances);
  };
  switch (heuristic.metric) {
    case Metric::Zero: return "h = 0 for every cell.";
    case Metric::Manhattan: return formula("dx + dy");
    case Metric::Euclidean: return formula("√(dx² + dy²)");
    case Metric::Chebyshev: return formula("max(dx, dy)");
    case Metric::Octile:
      return formula(fmt::format("max(dx, dy) + {} × min(dx, dy)",
                                 plan.diagonal == kRootTwo || !plan.has_diagonals()
                                     ? "(√2 − 1)"
                                     : fmt::format("{:g}", plan.diagonal - 1)));
    case Metric::Typed: return fmt::format("h is {}. {}", plan.heuristic, kDistances);
    default: return fmt::format("h is {}. {}", heuristic.label, heuristic.summary);
  }
}

std::vector<std::string> named_rules(const Run& run) {
  const Scene& scene = run.scene;
  std::vector<std::string> rules = {
      scene.graph
          ? fmt::format(
                "The numbers on the edges are their costs.{}",
                scene.graph->has_one_way_links() ? " An edge with an arrow is one-way." : "")
          : "Each move costs 1. Write a board row by row, with 0 for the gap."};
  if (run.planner.ordering().has_h())
    rules.push_back(scene.graph && heuristic_in(scene).metric == Metric::Table
                        ? "The heuristic h is written beside each node."
                        : fmt::format("h: {}", heuristic_in(scene).summary));
  return rules;
}

std::vector<std::string> map_rules(const Run& run) {
  const SearchSettings& plan = run.planner.plan();
  std::vector<std::string> rules = {
      "Write a cell as (x, y): x is its column, and y is its row. Dark cells are walls."};
  rules.push_back(
      !plan.has_diagonals()
          ? "You may move up, down, left or right. Each move has length 1."
          : fmt::format("A straight move has length 1, and a diagonal move has length {}. {}",
                        diagonal_in_words(plan),
                        kCornerRules.at(static_cast<std::size_t>(plan.corners))));
  if (run.planner.map().graph().has_terrain() && run.planner.ordering().by != Ordering::By::Steps)
    rules.push_back(fmt::format(
        "A move costs its length times the {}. A cell without a number costs 1.",
        std::array{"mean cost of its two cells", "cost of the cell that it enters",
                   "cost of the cell that it leaves"}[static_cast<int>(plan.move_cost)]));
  if (run.planner.ordering().has_h()) {
    rules.push_back(heuristic_in_words(plan));
    if (run.planner.map().graph().cheapest() != kPlain &&
        heuristic_of(plan).metric != Metric::Typed)
      rules.push_back(fmt::format("Multiply that h by the lowest cost of a cell, which is {}.",
                                  terrain_cost(run.planner.map().graph().cheapest())));
  }
  return rules;
}

std::string f_in_words(const SearchSettings& plan) {
  return plan.weight == 1 ? "f = g + h" : fmt::format("f = g + {} × h", plan.weight);
}

// These must agree with HandSearch, which marks the table.
std::vector<std::string> rules_with_free_ties(const Run& run) {
  constexpr const char* kAnyTie = "If several tie, take any of them: every order of ties is right.";
  constexpr const char* kFirstWay = "Add only the neighbours that have never been in the frontier.";
  const SearchSettings& plan = run.planner.plan();
  const auto lowest = [&](const std::string& value) {
    return fmt::format("Expand the node of the frontier with the {}. {}", value, kAnyTie);
  };
  if (run.planner.open_list().taken == OpenListInfo::Taken::Newest)
    return {"The frontier is a stack. Expand the node on top.",
            "Put every neighbour that has not been expanded on top, in any order: every order is "
            "right. One that is already in the stack moves to the top, and gets the new depth."};
  const Ordering::By by = run.planner.ordering().by;
  if (by == Ordering::By::Steps) return {lowest("fewest moves from the start"), kFirstWay};
  if (by == Ordering::By::H)
    return {lowest("lowest h"), fmt::format("{} g is the cost from the start.", kFirstWay)};
  return {
      lowest(by == Ordering::By::F ? "lowest " + f_in_words(plan) : "lowest g"),
      fmt::format("g is the cost from the start. If you find a cheaper way to a node in the "
                  "frontier, lower its g. {}",
                  plan.reopen ? "If that node was already expanded, put it back in the frontier."
                              : "Never expand a node twice.")};
}

// The answers show one order, and nothing can mark another.
std::vector<std::string> rules_with_fixed_ties(const Run& run) {
  const SearchSettings& plan = run.planner.plan();
  const AlgorithmInfo& algorithm = run.planner.algorithm();
  std::vector<std::string> rules = {algorithm.summary};
  if (run.planner.ordering().has_f()) rules.push_back(f_in_words(plan) + ".");
  if (algorithm.uses("reopen") && plan.search == SearchKind::Graph)
    rules.emplace_back(plan.reopen
                           ? "A closed node is opened again when a cheaper way to it turns up."
                           : "A closed node is never opened again.");
  for (const OwnSetting& own : algorithm.own_settings)
    rules.push_back(fmt::format("{}: {}.", own.info.label, own.in(plan)));
  const char* last_tie = run.log.positions().first_in_order();
  const bool by_name = plan.tie_break == TieBreak::Name;
  if (algorithm.uses("tie_break"))
    rules.push_back(
        by_name && plan.search == SearchKind::Graph
            ? fmt::format("Ties go to {}.", last_tie)
            : fmt::format("Ties go to the {}, and then to {}.",
                          by_name ? "first by name" : lower_case(chosen_label(plan, "tie_break")),
                          last_tie));
  if (!algorithm.uses("tie_break") || plan.tie_break >= TieBreak::Newest || !run.scene.is_map())
    rules.emplace_back(neighbour_order(run));
  if (algorithm.rules_by_hand != nullptr) rules.emplace_back(algorithm.rules_by_hand);
  return rules;
}

}  // namespace

std::string worksheet_task(const Run& run) {
  const Scene& scene = run.scene;
  const std::string ends =
      scene.puzzle  ? "from this board to the solved one"
      : scene.graph ? fmt::format("from {} to {}", scene.ends.start, join(scene.ends.goals, " or "))
                    : fmt::format("from {} to {}", to_text(*scene.start), to_text(*scene.goal));
  return fmt::format(
      "Search {} by hand, with {}. Fill in one row for each node that you expand, in order. The "
      "first row is done for you. Some rows may stay empty. If you need more, add them.",
      ends, run.planner.algorithm().label);
}

std::vector<std::string> worksheet_rules(const Run& run) {
  std::vector<std::string> rules = run.scene.is_map() ? map_rules(run) : named_rules(run);
  std::ranges::move(
      why_unmarkable(run.scene).empty() ? rules_with_free_ties(run) : rules_with_fixed_ties(run),
      std::back_inserter(rules));
  if (run.planner.algorithm().uses("goal_test"))
    rules.emplace_back(run.planner.plan().goal_test == GoalTest::OnGenerating
                           ? "Stop as soon as the goal enters the frontier."
                           : "Stop when you expand the goal, not when it enters the frontier.");
  rules.emplace_back(
      "The frontier (the open list) holds the nodes that wait to be expanded. In its column, you "
      "may leave out the entries that did not change.");
  return rules;
}

const char* neighbour_order(const Run& run) {
  if (run.scene.graph) return "Take the neighbours in the order of their names.";
  if (run.scene.puzzle) return "Take the neighbours in the order of their tiles, read row by row.";
  return run.planner.plan().has_diagonals()
             ? "Take the neighbours in the order right, down, left, up, and "
               "then down-right, down-left, up-left, up-right."
             : "Take the neighbours in the order right, down, left, up.";
}

}  // namespace pathscope
