#include "traces/maps/order_watch.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {

OrderWatch::OrderWatch(const Grid& grid, const CellTrace& trace, const CostFit& fit)
    : width_(grid.width()),
      cheapest_move_(terrain_cost(terrain_range(grid).cheapest)),
      trace_(trace),
      fit_(fit),
      is_judged_(why_order_is_unjudged(trace).empty()) {}

void OrderWatch::take_out(int index) {
  Node& node = nodes_[index];
  if (const auto key = std::exchange(node.key, std::nullopt)) open_.erase({*key, index});
  if (const auto key = std::exchange(node.due_key, std::nullopt)) due_.erase({*key, index});
}

void OrderWatch::generated(const CellEvent& event, std::optional<double> g,
                           std::optional<double> f) {
  const int index = index_of(event.cell);
  const bool is_new = !nodes_.contains(index);
  Node& node = nodes_[index];
  const bool improves = g && node.g && *g < *node.g;
  if (event.type == CellEvent::Type::Generated && !is_new && !improves) return;
  const Node before = node;
  if (g) node.g = g;
  if (event.cell == trace_.goal) goal_met_at_ = step_;
  // Whether a closed node really goes back in the list cannot be told until it is expanded again.
  node.may_be_reopened = node.is_closed;
  if (node.is_closed) return;
  take_out(index);
  node.is_improved |= improves;
  has_improved_ |= improves;
  node.key = trace_.order == Ordering::By::G ? g : f;
  if (!node.key) return;
  open_.emplace(*node.key, index);
  node.least_key = std::min(*node.key, node.least_key.value_or(*node.key));
  if (improves && node.key == before.key && trace_.order == Ordering::By::F)
    due_.emplace(*(node.due_key = before.due_key.value_or(*node.key) - (*before.g - *g)), index);
}

std::optional<std::string> OrderWatch::passed_over(const Queue& queue, Cell cell,
                                                   double key) const {
  if (queue.empty() || !fit_.exceeds(key, queue.begin()->first)) return std::nullopt;
  return fmt::format("{} is expanded at f = {:.2f}, while {} is open at f = {:.2f}.", to_text(cell),
                     key, to_text(cell_of(queue.begin()->second)), queue.begin()->first);
}

std::optional<std::string> OrderWatch::expanded(Cell cell, std::optional<double> g,
                                                std::optional<double> f, int step) {
  step_ = step;
  Node& node = nodes_[index_of(cell)];
  const bool was_closed = std::exchange(node.is_closed, true);
  const bool is_cheaper =
      std::exchange(node.may_be_reopened, false) || (g && node.g && fit_.exceeds(*node.g, *g));
  if (was_closed && !is_cheaper && signs_.repeats++ == 0)
    signs_.repeated_expansion = {
        step, cell,
        fmt::format("{} is taken from the list again, though it is no cheaper than before.",
                    to_text(cell))};
  if (g && (!was_closed || is_cheaper)) node.g = g;
  const std::optional<double> key = f && node.least_key ? std::min(*f, *node.least_key)
                                    : f                 ? f
                                                        : node.least_key;
  take_out(index_of(cell));
  if (was_closed || !key || !is_judged_) return std::nullopt;

  auto fault = passed_over(open_, cell, *key);
  if (fault && cell == trace_.goal && goal_met_at_ == step - 1 &&
      !nodes_[open_.begin()->second].is_improved)
    signs_.stopped_early = could_still_improve(*key, step);
  is_disordered_anyway_ |= fault && !has_improved_;
  if (is_disordered_anyway_ || (signs_.stale_priority && signs_.stale_priority->is_sure))
    return fault;
  if (fault && nodes_[open_.begin()->second].is_improved) {
    signs_.stale_priority = {step, cell_of(open_.begin()->second), *fault};
  } else if (const auto due = passed_over(due_, cell, *key); due && !signs_.stale_priority) {
    signs_.stale_priority = {step, cell_of(due_.begin()->second), *due, false};
  }
  return fault;
}

std::optional<Sign> OrderWatch::could_still_improve(double goal_key, int step) const {
  for (const auto& [key, index] : open_) {
    if (!fit_.exceeds(goal_key, key)) break;
    // With moves of one cost, a search without h may rightly stop at the sight of the goal.
    if (!fit_.exceeds(goal_key, nodes_.at(index).g.value_or(0) + cheapest_move_) ||
        cell_of(index) == trace_.goal)
      continue;
    return Sign{step, cell_of(index),
                fmt::format("It ends with the goal at {:.2f}, while {} is still open at {:.2f}.",
                            goal_key, to_text(cell_of(index)), key),
                is_judged_};
  }
  return std::nullopt;
}

void OrderWatch::add_signs(Signs& signs, std::optional<double> goal_g, int last_step) const {
  if (trace_.has_two_directions || trace_.restarts ||
      (trace_.declared && !trace_.declared->takes_lowest_key))
    return;
  signs = signs_;
  const auto goal = nodes_.find(index_of(trace_.goal));
  if (trace_.order == Ordering::By::H || trace_.infers_expansions || trace_.declared) {
    signs.stopped_early.reset();
  } else if (goal != nodes_.end() && !goal->second.is_closed &&
             (trace_.ends || goal_met_at_ == last_step) && (goal->second.key || goal_g)) {
    signs.stopped_early =
        could_still_improve(goal->second.key ? *goal->second.key : *goal_g, last_step);
    // It did take the goal from the list, and it is the list that was wrong.
    if (signs.stopped_early && goal_met_at_ != last_step &&
        nodes_.at(index_of(signs.stopped_early->cell)).is_improved) {
      const auto sign = std::exchange(signs.stopped_early, std::nullopt);
      if (!signs.stale_priority) signs.stale_priority = sign;
    }
  }
}

}  // namespace pathscope
