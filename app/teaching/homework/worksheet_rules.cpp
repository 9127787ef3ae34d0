#include "teaching/homework/worksheet_rules.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "course/exercise.hpp"

namespace pathscope {
namespace {

std::string chosen_label(const PaneSettings& settings, const char* key) {
  const auto& setting = *find_parameter(search_parameters(), key);
  return setting.to_label(setting.get(settings));
}

std::string f_in_words(const PaneSettings& settings) {
  return settings.weight == 1 ? "f = g + h" : fmt::format("f = g + {} × h", settings.weight);
}

// These must agree with HandSearch, which marks the table.
std::vector<std::string> rules_with_free_ties(const Run& run) {
  constexpr const char* kAnyTie = "If several tie, take any of them: every order of ties is right.";
  constexpr const char* kFirstWay = "Add only the neighbours that have never been in the frontier.";
  const PaneSettings& settings = run.prepared->settings();
  const auto lowest = [&](const std::string& value) {
    return fmt::format("Expand the node of the frontier with the {}. {}", value, kAnyTie);
  };
  if (run.prepared->open_list().taken == OpenListInfo::Taken::Newest)
    return {"The frontier is a stack. Expand the node on top.",
            "Put every neighbour that has not been expanded on top, in any order: every order is "
            "right. One that is already in the stack moves to the top, and gets the new depth."};
  const Ordering::By by = run.ordering().by;
  if (by == Ordering::By::Steps) return {lowest("fewest moves from the start"), kFirstWay};
  if (by == Ordering::By::H)
    return {lowest("lowest h"), fmt::format("{} g is the cost from the start.", kFirstWay)};
  return {lowest(by == Ordering::By::F ? "lowest " + f_in_words(settings) : "lowest g"),
          fmt::format("g is the cost from the start. If you find a cheaper way to a node in the "
                      "frontier, lower its g. {}",
                      settings.reopen
                          ? "If that node was already expanded, put it back in the frontier."
                          : "Never expand a node twice.")};
}

// The answers show one order, and nothing can mark another.
std::vector<std::string> rules_with_fixed_ties(const Run& run) {
  const PaneSettings& settings = run.prepared->settings();
  const AlgorithmInfo& algorithm = run.algorithm();
  std::vector<std::string> rules = {algorithm.summary};
  if (run.ordering().has_f()) rules.push_back(f_in_words(settings) + ".");
  if (algorithm.uses("reopen") && settings.search == SearchKind::Graph)
    rules.emplace_back(settings.reopen
                           ? "A closed node is opened again when a cheaper way to it turns up."
                           : "A closed node is never opened again.");
  for (const OwnSetting& own : algorithm.own_settings)
    rules.push_back(fmt::format("{}: {}.", own.info.label, own.in(settings)));
  const char* last_tie = run.log.positions().first_in_order();
  const bool by_name = settings.tie_break == TieBreak::Name;
  if (algorithm.uses("tie_break"))
    rules.push_back(by_name && settings.search == SearchKind::Graph
                        ? fmt::format("Ties go to {}.", last_tie)
                        : fmt::format("Ties go to the {}, and then to {}.",
                                      by_name ? "first by name"
                                              : lower_case(chosen_label(settings, "tie_break")),
                                      last_tie));
  if (!algorithm.uses("tie_break") || settings.tie_break >= TieBreak::Newest ||
      run.log.positions().are_named())
    rules.emplace_back(worksheet_of(run.scene).neighbour_order(run));
  if (algorithm.rules_by_hand != nullptr) rules.emplace_back(algorithm.rules_by_hand);
  return rules;
}

}  // namespace

std::string worksheet_task(const Run& run) {
  const Scene& scene = run.scene;
  const std::string ends = worksheet_of(scene).ends != nullptr ? worksheet_of(scene).ends
                                                               : scene.world().ends_in_words();
  return fmt::format(
      "Search {} by hand, with {}. Fill in one row for each node that you expand, in order. The "
      "first row is done for you. Some rows may stay empty. If you need more, add them.",
      ends, run.algorithm().label);
}

std::vector<std::string> worksheet_rules(const Run& run) {
  std::vector<std::string> rules = worksheet_of(run.scene).rules(run);
  std::ranges::move(
      why_unmarkable(run.scene).empty() ? rules_with_free_ties(run) : rules_with_fixed_ties(run),
      std::back_inserter(rules));
  if (run.algorithm().uses("goal_test"))
    rules.emplace_back(run.prepared->settings().goal_test == GoalTest::OnGenerating
                           ? "Stop as soon as the goal enters the frontier."
                           : "Stop when you expand the goal, not when it enters the frontier.");
  rules.emplace_back(
      "The frontier (the open list) holds the nodes that wait to be expanded. In its column, you "
      "may leave out the entries that did not change.");
  return rules;
}

}  // namespace pathscope
