#include "traces/maps/trace_check.hpp"

#include <fmt/format.h>

#include "base/formulas/shown_sum.hpp"
#include "base/text.hpp"
#include "traces/maps/neighbour_watch.hpp"
#include "traces/maps/order_watch.hpp"

namespace pathscope {
namespace {

class TraceChecker {
 public:
  TraceChecker(const Grid& grid, const PaneSettings& settings)
      : grid_(grid),
        settings_(settings),
        trace_(*settings.trace.of_cells),
        result_{.fit = fit_costs(grid, settings, trace_), .corners_kept = settings.corners},
        order_(grid, trace_, result_.fit),
        neighbours_(grid, settings, result_.fit) {}

  void take(const CellEvent& event) {
    const bool expands = event.type == CellEvent::Type::Expanded;
    step_ += expands;
    const auto [known, is_new] = past_g_.try_emplace(key_of(event.cell, event.is_backward));
    // A lazy any-angle search may assume a parent until it expands the node.
    if (trace_.any_angle ? expands : !expands || is_new) check_edge(event);
    if (event.g && !contains(known->second, *event.g) && known->second.size() < kMostPastG)
      known->second.push_back(*event.g);
    if (event.is_backward) return;
    if (expands && !is_new && !other_parent_) check_parent(event);
    note_estimate(event);
    if (expands) {
      neighbours_.expanded(event.cell, ours(event.g), step_);
      if (auto fault = order_.expanded(event.cell, ours(event.g), ours(event.f), step_))
        add(TraceFault::Type::OutOfOrder, event, std::move(*fault));
    } else if (grid_.is_free(event.cell)) {
      neighbours_.generated(event, ours(event.g), step_);
      order_.generated(event, ours(event.g), ours(event.f));
    }
  }

  TraceCheck finish() {
    order_.add_signs(result_.signs, unprinted_goal_g(), step_);
    neighbours_.add_signs(result_.signs);
    std::tie(result_.signs.other_parent, result_.signs.negative_h) =
        std::tie(other_parent_, negative_h_);
    return std::move(result_);
  }

 private:
  static constexpr std::size_t kMostPastG = 16;

  std::int64_t key_of(Cell cell, bool is_backward) const {
    return 2 * (std::int64_t{cell.y} * grid_.width() + cell.x) + is_backward;
  }
  std::optional<double> ours(std::optional<double> value) const { return result_.fit.ours(value); }

  std::optional<double> unprinted_goal_g() const {
    if (trace_.is_bare_path()) return std::nullopt;
    const CellEvent& last = trace_.events.back();
    if (last.cell != trace_.goal || !last.parent || !last.parent_g) return std::nullopt;
    return *ours(last.parent_g) + measure_edge(grid_, settings_, last, trace_.any_angle).cost;
  }

  // Only the first time: a stale entry of a heap may print an old f beside a new g.
  void note_estimate(const CellEvent& event) {
    const bool f_holds_g = trace_.order == Ordering::By::F;
    if (!event.f || (f_holds_g && !event.g)) return;
    const double h = *ours(event.f) - (f_holds_g ? *ours(event.g) : 0);
    if (result_.fit.exceeds(0, h) && !negative_h_)
      negative_h_ = {step_, event.cell,
                     fmt::format("At {} its h = f − g is {:.2f}.", to_text(event.cell), h)};
    // Many programs give their start an f of 0, as nothing is compared with it.
    if (h == 0 && event.cell == trace_.start) return;
    result_.estimates.try_emplace(static_cast<NodeId>(key_of(event.cell, false) / 2),
                                  ToldEstimate{std::max(0.0, h), step_});
  }

  void check_edge(const CellEvent& event) {
    if (!event.parent) {
      if (!grid_.is_free(event.cell)) add_illegal(event, to_text(event.cell) + " is a wall.");
      return;
    }
    // The move into that wall was the fault, and has been counted.
    if (!grid_.is_free(*event.parent)) return;
    const PathCheck edge = measure_edge(grid_, settings_, event, trace_.any_angle);
    if (!edge.valid()) return add_illegal(event, edge.fault + ".");
    // Without its map, any cost could be that of some terrain.
    if (event.g && event.parent_g && (trace_.has_map || !result_.fit.accumulates))
      check_g(event, edge.cost);
  }

  void check_parent(const CellEvent& event) {
    if (!event.parent || !event.g || !event.parent_g || trace_.any_angle) return;
    const double by_parent =
        *ours(event.parent_g) + measure_edge(grid_, settings_, event, false).cost;
    if (result_.fit.exceeds(by_parent, *ours(event.g)))
      other_parent_ = {
          step_, event.cell,
          fmt::format("{} is expanded with g = {:.2f} and the parent {}, by way of which it would "
                      "be {:.2f}.",
                      to_text(event.cell), *ours(event.g), to_text(*event.parent), by_parent),
          false};
  }

  void check_g(const CellEvent& event, double cost) {
    const double g = *ours(event.g);
    const auto gives_g = [&](double parent_g) {
      return !result_.fit.exceeds(g, *ours(parent_g) + cost) &&
             !result_.fit.exceeds(*ours(parent_g) + cost, g);
    };
    // A stale entry of a heap is expanded with a g that its node once had.
    const auto past = past_g_.find(key_of(*event.parent, event.is_backward));
    if (gives_g(*event.parent_g) ||
        (past != past_g_.end() && std::ranges::any_of(past->second, gives_g)))
      return;
    const ShownSum right = roomy_sum(*ours(event.parent_g), cost);
    add(TraceFault::Type::WrongG, event,
        fmt::format("{} gets g = {}, but by way of {} it is {} + {} {} {}.", to_text(event.cell),
                    number_text(g), to_text(*event.parent), right.first, right.second, right.equals,
                    right.total));
  }

  void add_illegal(const CellEvent& event, std::string sentence) {
    add(TraceFault::Type::IllegalMove, event, std::move(sentence));
    std::optional<Corners>& kept = result_.corners_kept;
    Movement looser = settings_;
    while (kept && (looser.corners = *kept,
                    !event.parent || !measure_edge(grid_, looser, event, trace_.any_angle).valid()))
      kept = *kept == Corners::Squeeze
                 ? std::nullopt
                 : std::optional(static_cast<Corners>(static_cast<int>(*kept) + 1));
  }

  void add(TraceFault::Type type, const CellEvent& event, std::string sentence) {
    // The first fault of each type is always kept, because the diagnosis needs it.
    if (result_.counts.at(static_cast<std::size_t>(type))++ == 0 ||
        result_.faults.size() < TraceCheck::kMostKept)
      result_.faults.push_back({type, step_, event.cell, event.line, std::move(sentence)});
  }

  const Grid& grid_;
  const PaneSettings& settings_;
  const CellTrace& trace_;
  TraceCheck result_;
  OrderWatch order_;
  NeighbourWatch neighbours_;
  int step_ = 0;
  std::optional<Sign> other_parent_;
  std::optional<Sign> negative_h_;
  std::unordered_map<std::int64_t, std::vector<double>> past_g_;
};

}  // namespace

const char* fault_id(TraceFault::Type type) {
  return std::array{"illegal_move", "wrong_g", "out_of_order"}[static_cast<int>(type)];
}

std::string TraceCheck::summary() const {
  std::vector<std::string> parts;
  if (counts[0] > 0) parts.push_back(counted(counts[0], "illegal move"));
  if (counts[1] > 0) parts.push_back(with_commas(counts[1]) + " wrong g");
  if (counts[2] > 0) parts.push_back(counted(counts[2], "expansion") + " out of order");
  return parts.empty() ? "No fault found in its steps" : join(parts, ", ");
}

std::string why_order_is_unjudged(const CellTrace& trace) {
  const char* reason = trace.is_bare_path()       ? "It prints only its result"
                       : trace.infers_expansions  ? "It prints no expansions"
                       : trace.has_two_directions ? "It searches in two directions"
                       : trace.restarts
                           ? "It begins again from its start, as a deepening search does"
                       : trace.declared && !trace.declared->takes_lowest_key
                           ? "This algorithm does not simply take the lowest f"
                       : trace.order == Ordering::By::G ? "It prints no f"
                       : trace.is_first_in_first_out
                           ? "It has no h and takes the oldest node, as breadth-first search does"
                           : nullptr;
  return reason == nullptr
             ? ""
             : fmt::format("{}, so the order of its expansions is not judged.", reason);
}

TraceCheck check_trace(const Grid& grid, const PaneSettings& settings, Progress* progress) {
  TraceChecker checker(grid, settings);
  const auto& events = settings.trace.of_cells->events;
  for (std::size_t index = 0; index < events.size(); ++index) {
    if (index % 4096 == 0)
      report(progress, static_cast<double>(index) / static_cast<double>(events.size()));
    checker.take(events[index]);
  }
  return checker.finish();
}

}  // namespace pathscope
