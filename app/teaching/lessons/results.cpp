#include "teaching/lessons/results.hpp"

#include <map>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

const std::map<std::string_view, std::string_view> kResultNames = {
    {"status", "Outcome"},
    {"cost", "Cost of the path"},
    {"shortest", "Lowest possible cost"},
    {"excess_percent", "Extra cost (%)"},
    {"expanded", "Nodes expanded"},
    {"legs", "Moves in the path"},
    {"sight_checks", "Sight checks"},
    {"reopened", "Nodes reopened"},
    {"path", "Path"},
    {"nodes", "Nodes of the partition"},
    {"edges", "Edges of the partition"},
    {"plans", "Plans made"},
    {"expanded_by_fresh_astar", "Nodes that a new A* would expand"},
    {"solutions", "Paths found"},
    {"cause", "Cause of the fault"},
    {"open", "Open nodes"},
    {"current", "Current node"},
    {"g", "Its g"},
    {"h", "Its h"},
    {"f", "Its f"},
    {"admissible", "h is admissible"},
    {"consistent", "h is consistent"},
    {"steps", "Steps taken"},
    {"length", "Length of the trail"},
    {"short_by", "Distance left to the goal"},
    {"collisions", "Collisions"},
    {"seconds", "Time (s)"},
    {"agents", "Agents"},
    {"sum_of_costs", "Sum of costs"},
    {"lower_bound", "Lower bound"},
    {"makespan", "Time of the last arrival"},
    {"conflicts", "Conflicts"},
    {"tree_nodes", "Nodes in the tree"},
    {"out", "People out"},
    {"running", "Agents running"},
    {"caught", "Agents caught"},
    {"injured", "People injured"},
    {"alignment", "Common direction (0 to 1)"},
    {"best_speed", "Best desired speed (m/s)"},
    {"slowdown_percent", "Extra time at the top speed (%)"}};

std::optional<double> end_of_range(const Json& range, std::size_t index) {
  const Json& end = range.items()[index];
  return end.type() == Json::Type::Null ? std::nullopt : std::optional(end.number());
}

bool stated_holds(const Json& stated, const Json& actual) {
  if (stated.type() == Json::Type::Text) return stated.spelling() == actual.spelling();
  if (actual.type() != Json::Type::Number) return false;
  const double value = actual.number();
  if (stated.type() == Json::Type::List)
    return value >= end_of_range(stated, 0).value_or(value) &&
           value <= end_of_range(stated, 1).value_or(value);
  const std::string digits = stated.spelling();
  const std::size_t point = digits.find('.');
  const double decimals =
      point == std::string::npos ? 0 : static_cast<double>(digits.size() - point - 1);
  return std::abs(value - stated.number()) <= 0.5 * std::pow(10.0, -decimals) + 1e-9;
}

}  // namespace

void check_stated(const Json& stated) {
  if (stated.type() == Json::Type::Number || stated.type() == Json::Type::Text) return;
  if (stated.type() == Json::Type::List && stated.items().size() == 2) {
    const auto least = end_of_range(stated, 0);
    const auto most = end_of_range(stated, 1);
    if (least && most ? least <= most : least || most) return;
  }
  stated.reject("must be a number, a word or [least, most]");
}

std::string why_untrue(const Json& stated, const Json& results) {
  const Json* actual = results.find(stated.key());
  if (actual == nullptr) return fmt::format("there is no result {} here", in_quotes(stated.key()));
  if (stated_holds(stated, *actual)) return "";
  return fmt::format("{} is {}, and not {}", stated.key(), rounded_result(*actual).spelling(),
                     trim(stated.dump()));
}

std::string wanted_text(const Json& goal) {
  if (goal.type() != Json::Type::List) return result_text(goal);
  const auto least = end_of_range(goal, 0);
  const auto most = end_of_range(goal, 1);
  if (least && most) return fmt::format("from {} to {}", *least, *most);
  return least ? fmt::format("at least {}", *least) : fmt::format("at most {}", *most);
}

std::string why_not_reached(const Json& goal, const Json& results) {
  const Json* actual = results.find(goal.key());
  if (actual != nullptr && stated_holds(goal, *actual)) return "";
  return fmt::format("{}: {}. Needed: {}.", result_name(goal.key()),
                     actual != nullptr             ? result_text(*actual)
                     : wanted_text(goal) == "none" ? "not known yet"
                                                   : "none",
                     wanted_text(goal));
}

Json rounded_result(const Json& result) {
  return result.type() == Json::Type::Number ? Json(std::round(result.number() * 100) / 100)
                                             : result;
}

std::string result_name(std::string_view key) {
  const std::size_t dot = key.starts_with("pane") ? key.find('.') : std::string_view::npos;
  const std::string_view own = key.substr(dot + 1);
  const std::string name(kResultNames.contains(own) ? kResultNames.at(own) : own);
  return dot == std::string_view::npos ? name
                                       : fmt::format("{} (pane {})", name, key.substr(4, dot - 4));
}

std::string result_text(const Json& result) {
  std::string text = rounded_result(result).spelling();
  // These two are ids. Other texts are names, which stay as they are.
  if (result.key().ends_with("status") || result.key().ends_with("cause"))
    std::ranges::replace(text, '_', ' ');
  return text;
}

}  // namespace pathscope
