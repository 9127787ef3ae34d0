#include "traces/maps/trace_check.hpp"

#include <fmt/format.h>

#include "base/formulas/shown_sum.hpp"
#include "base/text.hpp"
#include "traces/maps/trace_edges.hpp"

namespace pathscope {
namespace {

class TraceChecker {
 public:
  TraceChecker(const Grid& grid, const PaneSettings& settings)
      : grid_(grid),
        settings_(settings),
        trace_(*settings.trace.of_cells),
        result_{.fit = fit_costs(grid, settings, trace_)} {}

  void take(const CellEvent& event) {
    const bool expands = event.type == CellEvent::Type::Expanded;
    step_ += expands;
    const auto [known, is_new] = past_g_.try_emplace(key_of(event.cell, event.is_backward));
    // A lazy any-angle search may assume a parent until it expands the node.
    if (trace_.any_angle ? expands : !expands || is_new) check_edge(event);
    if (event.g && !contains(known->second, *event.g) && known->second.size() < kMostPastG)
      known->second.push_back(*event.g);
    if (expands) expansion_ = &event;
  }

  TraceCheck finish() {
    result_.estimates = told_estimates(observed_search(trace_, result_.fit, grid_.width()));
    return std::move(result_);
  }

 private:
  static constexpr std::size_t kMostPastG = 16;

  std::int64_t key_of(Cell cell, bool is_backward) const {
    return 2 * (std::int64_t{cell.y} * grid_.width() + cell.x) + is_backward;
  }
  std::optional<double> ours(std::optional<double> value) const { return result_.fit.ours(value); }

  void check_edge(const CellEvent& event) {
    if (!event.parent) {
      if (!grid_.is_free(event.cell))
        add(TraceFault::Type::IllegalMove, event, to_text(event.cell) + " is a wall.");
      return;
    }
    // The move into that wall was the fault, and has been counted.
    if (!grid_.is_free(*event.parent)) return;
    const PathCheck edge = measure_edge(grid_, settings_, event, trace_.any_angle);
    if (!edge.valid()) return add(TraceFault::Type::IllegalMove, event, edge.fault + ".");
    // Without its map, any cost could be that of some terrain.
    if (event.g && event.parent_g && (trace_.has_map || !result_.fit.adds_up()))
      check_g(event, edge.cost);
  }

  void check_g(const CellEvent& event, double cost) {
    const double g = *ours(event.g);
    const auto gives_g = [&](double parent_g) {
      return result_.fit.rounding.are_same(g, *ours(parent_g) + cost);
    };
    // A stale entry of a heap is expanded with a g that its node once had.
    const auto past = past_g_.find(key_of(*event.parent, event.is_backward));
    const bool is_its_child = expansion_ != nullptr && expansion_->cell == event.parent;
    if (gives_g(*event.parent_g) || (is_its_child && expansion_->g && gives_g(*expansion_->g)) ||
        (past != past_g_.end() && std::ranges::any_of(past->second, gives_g)))
      return;
    const ShownSum right = roomy_sum(*ours(event.parent_g), cost);
    add(TraceFault::Type::WrongG, event,
        fmt::format("{} gets g = {}, but by way of {} it is {} + {} {} {}.", to_text(event.cell),
                    number_text(g), to_text(*event.parent), right.first, right.second, right.equals,
                    right.total));
  }

  void add(TraceFault::Type type, const CellEvent& event, std::string sentence) {
    result_.add({type, step_, event.cell, event.line, std::move(sentence)});
  }

  const Grid& grid_;
  const PaneSettings& settings_;
  const CellTrace& trace_;
  TraceCheck result_;
  int step_ = 0;
  const CellEvent* expansion_ = nullptr;
  std::unordered_map<std::int64_t, std::vector<double>> past_g_;
};

}  // namespace

const char* fault_id(TraceFault::Type type) {
  return std::array{"illegal_move", "wrong_g", "out_of_order"}[static_cast<int>(type)];
}

void TraceCheck::add(TraceFault fault) {
  // The first fault of each type is always kept, because the diagnosis needs it.
  if (counts.at(static_cast<std::size_t>(fault.type))++ > 0 && faults.size() >= kMostKept) return;
  faults.insert(std::ranges::upper_bound(faults, fault.step, {}, &TraceFault::step),
                std::move(fault));
}

ObservedSearch observed_search(const CellTrace& trace, const CostFit& fit, int width) {
  const auto node = [&](Cell cell) { return static_cast<NodeId>(cell.y * width + cell.x); };
  ObservedSearch seen = {.by = trace.order, .rounding = fit.rounding};
  for (const CellEvent& event : trace.events) {
    if (event.is_backward) continue;
    seen.events.push_back({event.type, node(event.cell),
                           event.parent ? node(*event.parent) : kNoNode, fit.ours(event.g),
                           fit.ours(event.f)});
  }
  return seen;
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
