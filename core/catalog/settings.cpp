#include "catalog/settings.hpp"

#include <fmt/format.h>

#include "catalog/maps/heuristics.hpp"
#include "catalog/maps/partitions.hpp"

namespace pathscope {
namespace {

Parameter<PaneSettings> as_parameter(const OwnSetting& own) {
  return {own.info, [&own](const PaneSettings& plan) { return own.in(plan); },
          [&own](PaneSettings& plan, double value) {
            plan.own.erase(own.info.key);
            if (value != own.usual) plan.own[own.info.key] = value;
          }};
}

// As what follows the algorithm's label in a sentence.
std::string why_algorithm_ignores(const AlgorithmInfo& algorithm, const PaneSettings& plan,
                                  std::string_view key) {
  constexpr std::array<std::pair<std::string_view, const char*>, 9> kOptional = {{
      {"search", "is only a graph search"},
      {"goal_test", "has no choice of goal test"},
      {"heuristic", "uses no heuristic"},
      {"weight", "does not use this weight"},
      {"tie_break", "keeps no sorted list"},
      {"reopen", "has no choice of reopening"},
      {"regions", "has no regions"},
      {"cluster", "has no clusters"},
      {"sensor", "moves no agent"},
  }};
  if (std::string own = algorithm.why_unused != nullptr ? algorithm.why_unused(plan, key) : "";
      !own.empty())
    return own;
  if (algorithm.uses(key)) return {};
  for (const auto& [optional, reason] : kOptional) {
    if (key == optional) return reason;
  }
  if (key == "diagonal" && algorithm.path != PathForm::Edges) return "measures true lengths";
  return find_parameter(common_search_parameters(), key) == nullptr ? "has no such setting" : "";
}

std::string why_costs_are_unused(const PaneSettings& plan, std::string_view key) {
  const AlgorithmInfo& algorithm = algorithm_of(plan);
  const bool shapes_inflation = key == "cost_scaling_factor" || key == "inflation_weight";
  if (key != "move_cost" && key != "inflation" && !shapes_inflation) return {};
  if (algorithm.needs_even_terrain)
    return fmt::format("{} needs all free cells to cost the same.", algorithm.label);
  if (is_partitioned(plan)) return "A partition needs all free cells to cost the same.";
  if (key == "move_cost") return plans_lines(plan) ? "A straight leg costs what it crosses." : "";
  if (algorithm.replans) return "The agent's map changes, and a costmap would not follow it.";
  return shapes_inflation && plan.agent.inflation == 0 ? "There is no inflation." : "";
}

}  // namespace

const Parameters<PaneSettings>& search_parameters() {
  static const Parameters<PaneSettings> all = [] {
    Parameters<PaneSettings> parameters = common_search_parameters();
    for (const AlgorithmInfo& algorithm : algorithms()) {
      for (const OwnSetting& own : algorithm.own_settings) {
        if (find_parameter(parameters, own.info.key) == nullptr)
          parameters.push_back(as_parameter(own));
      }
    }
    return parameters;
  }();
  return all;
}

std::string why_unused(const PaneSettings& plan, std::string_view key, Features world) {
  const AlgorithmInfo& algorithm = algorithm_of(plan);
  if (const std::string reason = why_algorithm_ignores(algorithm, plan, key); !reason.empty())
    return fmt::format("{} {}.", algorithm.label, reason);
  if (key == "reopen" && plan.search == SearchKind::Tree && algorithm.uses("search"))
    return "A tree search never meets a closed node.";
  if ((world & feature::kMap) == 0)
    return algorithm.uses(key) || key == "max_expansions" ? "" : "This is a setting of maps.";
  if (key == "search" && (is_partitioned(plan) || plan.smooth))
    return "A tree search takes no partition and no smoothing.";
  if (key == "cell_size" && (plan.partition != "grid" || !algorithm.runs_on_any_graph()))
    return "This is for the general searches on a grid.";
  if (is_partitioned(plan)) {
    const Partition& partition = find_partition(plan.partition);
    if (key == "smooth" && (partition.has_funnel || partition.is_exact))
      return "Its path is pulled tight already.";
    if (key == "smooth" && plan.agent.radius > 0 && plan.partition != "grid")
      return "Its roads keep the radius, and smoothing could not.";
    if (key == "moves" || key == "corners" || key == "diagonal")
      return "A path here may touch walls, but never passes between two that meet.";
  }
  if (std::string reason = why_costs_are_unused(plan, key); !reason.empty()) return reason;
  if (key == "landmark_count" && (!algorithm.uses_heuristic() || !uses_landmarks(plan)))
    return "The heuristic has no landmarks.";
  if (key == "corners" && plan.agent.radius > 0) return "An agent with a radius cuts no corners.";
  const bool about_diagonals = key == "diagonal" || (key == "corners" && !gives_lines(plan));
  return about_diagonals && !plan.has_diagonals() ? "There are no diagonal moves." : "";
}

std::vector<std::string> unused_settings(const PaneSettings& plan, const World& world) {
  const Scale scale = world.scale();
  std::vector<std::string> sentences;
  const auto check = [&](std::string_view key, const std::string& value) {
    if (const std::string why = why_unused(plan, key, world.kind()); !why.empty())
      sentences.push_back(fmt::format("{}={} has no effect. {}", key, value, why));
  };
  if (plan.heuristic != kAutoHeuristic) check("heuristic", plan.heuristic);
  for (const auto& setting : search_parameters()) {
    const double value = setting.get(plan);
    if (value == setting.get({})) continue;
    check(setting.key, setting.is_length() && scale.is_known()
                           ? fmt::format("{:g}m", value * scale.cell)
                           : setting.to_text(value));
  }
  return sentences;
}

std::string why_refused(const PaneSettings& plan, Features held) {
  constexpr Takes kPartitionTakes = {kTakesMaps.worlds,
                                     feature::kOwnCosts | feature::kMixedTerrain};
  constexpr Takes kSmoothingTakes = {kTakesMaps.worlds, feature::kOwnCosts};
  const AlgorithmInfo& algorithm = algorithm_of(plan);
  if (is_partitioned(plan) && !algorithm.runs_on_any_graph())
    return fmt::format("{} runs only on the grid of the map's own cells", algorithm.label);
  const bool ties_by_name = plan.tie_break == TieBreak::Name && algorithm.uses("tie_break");
  for (const std::string& reason :
       {why_refused(algorithm.label, algorithm.takes(), held),
        algorithm.why_refused != nullptr ? algorithm.why_refused(plan) : "",
        is_partitioned(plan) ? why_refused("This partition", kPartitionTakes, held) : "",
        plan.smooth ? why_refused("Smoothing", kSmoothingTakes, held) : "",
        ties_by_name ? why_refused("Breaking ties by name", kTakesMapsAndGraphs, held) : ""}) {
    if (!reason.empty()) return reason;
  }
  return {};
}

void check_takes(const PaneSettings& plan, Features held) {
  if (const std::string reason = why_refused(plan, held); !reason.empty()) throw InputError(reason);
}

PaneSettings effective(PaneSettings plan) {
  const AlgorithmInfo& algorithm = algorithm_of(plan);
  if (!algorithm.uses_heuristic()) plan.heuristic = "zero";
  if (!algorithm.uses("weight")) plan.weight = 1;
  if (!algorithm.uses("reopen")) plan.reopen = false;
  if (plan.search == SearchKind::Tree && !why_unused(plan, "search").empty())
    plan.search = SearchKind::Graph;
  if (!algorithm.uses("goal_test")) plan.goal_test = GoalTest::OnExpanding;
  if (!algorithm.uses("sensor")) plan.sensor = 0;
  if (!algorithm.replans) plan.changes.clear();
  if (plan.smooth && !why_unused(plan, "smooth").empty()) plan.smooth = false;
  if (plan.agent.radius > 0) plan.corners = Corners::Avoid;
  if (plan.agent.inflation > 0 && !why_unused(plan, "inflation").empty()) plan.agent.inflation = 0;
  if (plans_lines(plan)) {
    plan.diagonal = kRootTwo;
    plan.move_cost = MoveCost::Mean;
  }
  if (is_partitioned(plan)) {
    plan.moves = Moves::Eight;
    plan.corners = Corners::Touch;
    // The funnel pulls a path against the walls, so for an agent with a radius smoothing takes its
    // place.
    plan.smooth |= plan.agent.radius > 0 && find_partition(plan.partition).has_funnel;
  }
  if (algorithm.fix_settings != nullptr) algorithm.fix_settings(plan);
  return plan;
}

bool plans_lines(const PaneSettings& plan) {
  return is_partitioned(plan) || algorithm_of(plan).path != PathForm::Edges;
}

bool gives_lines(const PaneSettings& plan) {
  return (plan.smooth && !algorithm_of(plan).replans) || plans_lines(plan);
}

}  // namespace pathscope
