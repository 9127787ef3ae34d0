// The trace of another program's search on a map. Nothing in it is assumed to be correct.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "base/ordering.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

struct CellEvent {
  // Generated changes a known node only if it lowers its g. Updated always changes the node.
  enum class Type : std::uint8_t { Generated, Updated, Expanded };

  Type type;
  Cell cell;
  std::optional<Cell> parent = {};
  // g, f and parent_g are in the other program's units.
  std::optional<double> g = {};
  std::optional<double> f = {};
  std::optional<double> parent_g = {};  // the parent's g at the time of this event
  int line = 0;                         // in the trace's file
  bool is_backward = false;             // belongs to the backward half of a bidirectional search

  friend bool operator==(const CellEvent&, const CellEvent&) = default;
};

constexpr std::size_t kMostTraceEvents = 1'500'000;

// What is known of a search that Pathscope itself exported, and so need not be guessed.
struct DeclaredMethod {
  bool any_angle = false;
  bool takes_lowest_key = false;
  bool opens_all_neighbours = false;

  friend bool operator==(const DeclaredMethod&, const DeclaredMethod&) = default;
};

// Properties of a search that CellTrace::study() works out from its events.
struct TraceShape {
  Ordering::By order = Ordering::By::F;
  bool any_angle = false;
  bool has_diagonals = false;
  bool has_jumps = false;
  bool has_two_directions = false;
  bool tells_generating = false;
  bool restarts = false;               // it expands its start more than once
  bool is_first_in_first_out = false;  // it expands the oldest node, and has no h
  int expansions = 0;
  Cell extent;  // the size of the smallest map that holds all its cells

  friend bool operator==(const TraceShape&, const TraceShape&) = default;
};

struct CellTrace : TraceShape {
  std::string name;
  Cell start;
  Cell goal;
  std::vector<CellEvent> events;
  std::vector<Cell> path;  // if the program printed one
  std::optional<DeclaredMethod> declared;

  int events_in_file = 0;       // including those that change nothing, such as `source`
  int passed_over = 0;          // events of an unknown type
  int stray_lines = 0;          // lines that are neither an event nor a path
  bool ends = false;            // the trace says that the search ended
  bool has_loose_path = false;  // it came as a cell on each line, and has not been placed yet
  bool names_goal = true;
  bool infers_expansions = false;  // none are printed, so they are inferred from the parents
  bool infers_parents = false;     // none are printed, so they are inferred from the expansions

  // These are set when the trace is placed on a map.
  bool has_map = false;          // otherwise nothing can be said about walls
  bool is_swapped = false;       // it had x and y exchanged, which has been undone
  bool infers_hexagons = false;  // its moves are what showed that the map has hexagons
  bool was_asked = false;        // the program was given this map, and so must use its endpoints
  std::optional<Cell> map_start;
  std::optional<Cell> map_goal;

  // Fills in the members of TraceShape, for a map with the lattice and the links of `grid`.
  void study(const Grid& grid = {});
  void swap_axes();
  // The expansion that the event with this index belongs to, if that is of its parent.
  const CellEvent* expansion_of_parent(std::size_t index) const;
  bool is_bare_path() const { return events.empty(); }
  // How often a bare path repeats its last cell, which is to wait for a time step.
  int waits() const;
  std::string size_in_words() const;
  // A sentence for each thing that was assumed or passed over in reading it.
  std::vector<std::string> reading_notes() const;

  friend bool operator==(const CellTrace&, const CellTrace&) = default;
};

// Whether two cells lie on one row, column or diagonal.
inline bool in_line(Cell from, Cell to) {
  const auto [dx, dy] = to - from;
  return dx == 0 || dy == 0 || dx == dy || dx == -dy;
}

inline bool are_neighbours(Cell one, Cell other) {
  return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y)) == 1;
}

// Whether a program may mean the two as one step, legal or not, in either direction.
inline bool are_one_step_apart(const Grid& grid, Cell one, Cell other) {
  return are_neighbours(one, other) || grid.lattice().way_between(one, other) ||
         grid.passages().link_cost(one, other) || grid.passages().link_cost(other, one);
}

}  // namespace pathscope
