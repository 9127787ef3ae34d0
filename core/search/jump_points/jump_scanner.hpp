#pragma once

// The scans of jump point search, which test 56 cells of a line at once.

#include <bit>
#include <vector>

#include <boost/endian/conversion.hpp>

#include "events/observer.hpp"
#include "search/engine/algorithm_tables.hpp"
#include "search/jump_points/jump_rules.hpp"

namespace pathscope {

// The map once for each of the four straight ways, at one bit a cell, and turned so that a scan
// that way reads ever higher bits. One piece of code then serves all ways, with no branch between
// them.
class JumpStops final : public AlgorithmTables {
 public:
  JumpStops(const GridGraph& graph, Progress* progress);

  bool update(const GridGraph& graph, Cell changed) override;
  std::size_t bytes() const override { return stops_.size() + walls_.size(); }

  // The index of a cell's bit in the copy for `way`.
  std::int64_t place(Cell cell, int way) const { return planes_[way].origin + shift(cell, way); }
  std::int64_t shift(Cell step, int way) const {
    return step.x * planes_[way].across + step.y * planes_[way].down;
  }

  // Scans from a bit index to the next wall or jump point. It does not stop at the goal.
  Jump scan(std::int64_t from) const {
    constexpr int kAtOnce = 56;
    std::int64_t first = from + 1;
    while (bits(stops_, first) == 0) [[unlikely]]
      first += kAtOnce;
    const int free = std::countr_zero(bits(stops_, first));
    const bool found = (bits(walls_, first) >> free & 1) == 0;
    return {static_cast<int>(first - from) + free - 1 + found, found};
  }

 private:
  struct Plane {
    std::int64_t origin;
    std::int64_t across;
    std::int64_t down;
  };

  static std::uint64_t bits(const std::vector<unsigned char>& packed, std::int64_t first) {
    return boost::endian::load_little_u64(&packed[first >> 3]) >> (first & 7);
  }

  std::array<Plane, 4> planes_ = {};
  std::vector<unsigned char> stops_;  // walls and jump points
  std::vector<unsigned char> walls_;
};

class JumpScanner {
 public:
  JumpScanner(const GridGraph& graph, const JumpStops& stops, Cell goal, Reporter report)
      : graph_(graph),
        stops_(stops),
        rules_(graph),
        goal_(graph.node(goal)),
        report_(report),
        goal_places_{stops.place(goal, 0), stops.place(goal, 1), stops.place(goal, 2),
                     stops.place(goal, 3)} {}

  const JumpRules& rules() const { return rules_; }

  Jump jump(Cell from, int way) const {
    const Jump result = rules_.branches(way) ? branching_scan(from, way)
                                             : straight_scan(stops_.place(from, way), way);
    if (report_.wants_notes()) [[unlikely]]
      note(result.found ? EventKind::Jumped : EventKind::Scanned, from, way, result.steps);
    return result;
  }

 private:
  Jump straight_scan(std::int64_t place, int way) const {
    const Jump result = stops_.scan(place);
    const auto before_goal = static_cast<std::uint64_t>(goal_places_[way] - place - 1);
    if (before_goal < static_cast<std::uint64_t>(result.steps)) [[unlikely]]
      return {static_cast<int>(before_goal) + 1, true};
    return result;
  }

  Jump branching_scan(Cell from, int way) const {
    const auto [one, other] = JumpRules::sides(way);
    const Cell step = kDirections[way];
    const std::array shifts = {stops_.shift(step, one), stops_.shift(step, other)};
    std::array places = {stops_.place(from, one), stops_.place(from, other)};
    int steps = 0;
    for (NodeId node = graph_.node(from); (graph_.moves(node) >> way & 1) != 0;) {
      node += graph_.offset(way);
      places = {places[0] + shifts[0], places[1] + shifts[1]};
      ++steps;
      if (node == goal_ || rules_.is_forced_to_turn(from + step * steps, way)) return {steps, true};
      if (report_.wants_notes()) [[unlikely]]
        note_probes(from + step * steps, way);
      if (static_cast<int>(straight_scan(places[0], one).found) +
              static_cast<int>(straight_scan(places[1], other).found) >
          0)
        return {steps, true};
    }
    return {steps, false};
  }

  [[gnu::noinline]] void note(EventKind kind, Cell from, int way, int steps) const;
  [[gnu::noinline]] void note_probes(Cell from, int way) const;

  const GridGraph& graph_;
  const JumpStops& stops_;
  JumpRules rules_;
  NodeId goal_;
  Reporter report_;
  std::array<std::int64_t, 4> goal_places_;
};

}  // namespace pathscope
