#include "traces/maps/neighbour_watch.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {
namespace {

constexpr std::array kDirectionNames = {"right",       "down",           "left",
                                        "up",          "down and right", "down and left",
                                        "up and left", "up and right"};

bool opens_all_neighbours(const CellTrace& trace) {
  if (trace.declared && !trace.declared->opens_all_neighbours) return false;
  return trace.has_map && !trace.has_jumps && !trace.any_angle && !trace.has_two_directions &&
         !trace.restarts && !trace.infers_expansions;
}

}  // namespace

NeighbourWatch::NeighbourWatch(const Grid& grid, const PaneSettings& settings, const CostFit& fit)
    : grid_(grid),
      trace_(*settings.trace.of_cells),
      fit_(fit),
      cautious_(settings),
      is_watching_(opens_all_neighbours(trace_)) {
  cautious_.corners = Corners::Avoid;
  for (const CellEvent& event : trace_.events) {
    if (event.parent && are_neighbours(*event.parent, event.cell))
      used_directions_ |= move_bit(event.cell - *event.parent);
  }
}

void NeighbourWatch::generated(const CellEvent& event, std::optional<double> g, int step) {
  if (!is_watching_) return;
  Node& node = at(event.cell);
  node.is_known = true;
  has_improved_ |= g && node.g && *g < *node.g;
  if (g && (!node.g || *g < *node.g || event.type == CellEvent::Type::Updated)) node.g = g;
  // Printing an offer does not prove that it was taken: the node's expansion will tell.
  if (g && event.parent && (!node.offer || *g < node.offer->g))
    node.offer = {*g, *event.parent, step, true};
}

void NeighbourWatch::expanded(Cell cell, std::optional<double> told_g, int step) {
  if (!is_watching_) return;
  if (const auto before = std::exchange(current_, std::nullopt))
    look_round(before->first, before->second);
  Node& node = at(cell);
  const bool is_first = node.closed_at == 0;
  const bool is_up_to_date = told_g && node.g && *told_g <= *node.g;
  if (!is_first && !is_up_to_date) return;
  if (told_g) node.g = told_g;
  if (is_first && !ignored_) ignored_ = ignored_at(cell, node, told_g.has_value());
  node.is_known = true;
  node.closed_at = step;
  current_ = {cell, step};
}

PathCheck NeighbourWatch::check_move(Cell from, Cell to) const {
  return measure_edge(grid_, cautious_, {CellEvent::Type::Generated, to, from}, false);
}

void NeighbourWatch::look_round(Cell cell, int step, bool is_whole) {
  const std::optional<double> g = at(cell).g;
  for (int direction = 0; direction < 8; ++direction) {
    const Cell next = cell + kDirections[direction];
    if (!grid_.is_free(next)) continue;
    const PathCheck move = check_move(cell, next);
    if (!move.valid()) continue;
    Node& node = at(next);
    if (is_whole && !node.is_known && (trace_.tells_generating || trace_.events.size() == 1) &&
        misses_[direction].count++ == 0)
      misses_[direction].first = {
          step, next,
          fmt::format("Expanding {}, it does not open its free neighbour {}.", to_text(cell),
                      to_text(next))};
    const bool is_used = (used_directions_ >> direction & 1) != 0;
    if (g && !is_used && node.g && !ignored_in_unused_direction_)
      ignored_in_unused_direction_ =
          ignored_at(next, {node.g, Offer{*g + move.cost, cell, step}}, false);
    if (g && is_used && (!node.offer || fit_.exceeds(node.offer->g, *g + move.cost)))
      node.offer = {*g + move.cost, cell, step};
  }
}

std::optional<Sign> NeighbourWatch::ignored_at(Cell cell, const Node& node, bool is_sure) const {
  if (!node.g || !node.offer || !fit_.exceeds(*node.g, node.offer->g)) return std::nullopt;
  return Sign{node.offer->step, cell,
              fmt::format("{} {} g = {:.2f} by way of {}, but it ends up with {:.2f}.",
                          to_text(cell), node.offer->is_printed ? "is offered" : "would get",
                          node.offer->g, to_text(node.offer->from), *node.g),
              is_sure};
}

std::optional<Sign> NeighbourWatch::first_unimproved(bool among_closed) const {
  std::optional<Sign> first;
  for (const auto& [index, node] : nodes_) {
    if ((node.closed_at > 0) != among_closed || !node.offer || node.offer->step <= node.closed_at)
      continue;
    const auto sign = ignored_at(grid_.cell(index), node, among_closed);
    const auto place = [](const Sign& any) { return std::tuple(any.step, any.cell.y, any.cell.x); };
    if (sign && (!first || place(*sign) < place(*first))) first = sign;
  }
  return first;
}

std::optional<Sign> NeighbourWatch::broken_off_at_goal() {
  if (!current_ || current_->first == trace_.goal || trace_.events.back().cell != trace_.goal)
    return std::nullopt;
  const auto [cell, step] = *current_;
  for (const Cell move : kDirections) {
    if (!check_move(cell, cell + move).valid() || at(cell + move).is_known) continue;
    return Sign{step, cell + move,
                fmt::format("It ends on generating the goal, before it has opened {}.",
                            to_text(cell + move)),
                false};
  }
  return std::nullopt;
}

void NeighbourWatch::add_signs(Signs& signs) {
  constexpr int kMissesToBeSure = 3;
  if (!signs.stopped_early) signs.stopped_early = broken_off_at_goal();
  // A search may return in the middle of its last expansion.
  const bool has_run_out = std::ranges::none_of(
      nodes_, [](const auto& node) { return node.second.is_known && node.second.closed_at == 0; });
  if (current_ && current_->first != trace_.goal && !signs.stopped_early)
    look_round(current_->first, current_->second, has_run_out && trace_.path.empty());
  for (int direction = 0; direction < 8; ++direction) {
    const Miss& miss = misses_[direction];
    const bool is_used = (used_directions_ >> direction & 1) != 0;
    std::optional<Sign>& sign = is_used ? signs.missed_neighbour : signs.skipped_direction;
    if (miss.count == 0 || (sign && sign->step <= miss.first.step)) continue;
    sign = miss.first;
    sign->is_sure = !is_used && miss.count >= kMissesToBeSure;
    if (!is_used)
      sign->sentence +=
          fmt::format(" In this run it never moves {}.", kDirectionNames.at(direction));
  }
  // Of a node that is never expanded, the program may only have left the update unprinted.
  signs.ignored_route = ignored_ ? ignored_ : first_unimproved(false);
  signs.kept_closed = first_unimproved(true);
  // That direction may be missing, or it may only never have led to a new node.
  if (const auto& sign = ignored_in_unused_direction_;
      sign && !signs.skipped_direction && !signs.ignored_route && !signs.kept_closed) {
    const bool was_closed = at(sign->cell).closed_at > 0 && at(sign->cell).closed_at < sign->step;
    (was_closed      ? signs.kept_closed
     : has_improved_ ? signs.skipped_direction
                     : signs.ignored_route) = sign;
  }
  // It may prune on purpose, and then what it leaves out proves nothing.
  for (std::optional<Sign>* sign : {&signs.skipped_direction, &signs.ignored_route}) {
    if (*sign && signs.missed_neighbour) (*sign)->is_sure = false;
  }
}

}  // namespace pathscope
