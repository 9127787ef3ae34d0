#include "space/maps/sight.hpp"

#include "base/parallel.hpp"
#include "space/maps/free_space.hpp"
#include "space/maps/sweep.hpp"

namespace pathscope {
namespace {

// A line seen along its longer axis: it crosses each row, or each column, in one run of cells.
struct Course {
  bool level;  // its runs lie in rows
  int line;    // of the first cell
  int position;
  int across;  // how many more lines it meets
  int along;
  int line_step;
  int position_step;

  Course(Cell from, Cell to) : level(std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
    if (!level) {
      from = {from.y, from.x};
      to = {to.y, to.x};
    }
    line = from.y;
    position = from.x;
    across = std::abs(to.y - from.y);
    along = std::abs(to.x - from.x);
    line_step = to.y < from.y ? -1 : 1;
    position_step = to.x < from.x ? -1 : 1;
  }

  Cell cell(int nth_line, int offset) const {
    const Cell flat = {position + offset * position_step, line + nth_line * line_step};
    return level ? flat : Cell{flat.y, flat.x};
  }
  const WallBits& bits(const GridGraph& graph) const {
    return level ? graph.rows() : graph.columns();
  }
};

// Calls is_free(nth line, first offset, last offset) for each run, and is_open(nth line, offset)
// for each corner that the `touch` rule must look at, until one of them says no.
template <class Rule, class IsFree, class IsOpen>
bool each_run(const Course& course, Rule corners, IsFree is_free, IsOpen is_open) {
  int first = 0;
  if (course.across > 0) {
    // The line leaves its k-th row in the cell ((2k + 1) × along + across) / (2 × across).
    const int period = 2 * course.across;
    const int whole_step = course.along / course.across;
    const int rest_step = 2 * (course.along % course.across);
    int leaves = (course.along + course.across) / period;
    int rest = (course.along + course.across) % period;
    for (int nth = 0; nth < course.across; ++nth) {
      // With no remainder it leaves through a corner, which has a side cell in either row.
      const bool at_corner = rest == 0;
      const bool touches = corners == Corners::Avoid;
      if (!is_free(nth, first, leaves - (at_corner && !touches))) return false;
      if (at_corner && corners == Corners::Touch && !is_open(nth, leaves)) return false;
      first = leaves - (at_corner && touches);
      rest += rest_step;
      const bool carries = rest >= period;
      leaves += whole_step + carries;
      rest -= carries ? period : 0;
    }
  }
  return is_free(course.across, first, course.along);
}

// How many cells of a run come before its first wall.
int free_length(const WallBits& bits, const Course& course, int nth, int first, int last) {
  const int line = course.line + nth * course.line_step;
  for (int offset = first; offset <= last; offset += 64) {
    const int free = course.position_step > 0
                         ? std::countr_zero(bits.from(line, course.position + offset))
                         : std::countl_zero(bits.up_to(line, course.position - offset));
    if (free < 64) return std::min(offset + free, last + 1) - first;
  }
  return last + 1 - first;
}

bool corner_is_open(const Grid& grid, const Course& course, int nth, int offset) {
  return grid.is_free(course.cell(nth, offset)) || grid.is_free(course.cell(nth + 1, offset - 1));
}

int swept_cells(const FreeSpace& space, Cell from, Cell to) {
  const WallBits& rows = space.walls().rows();
  int cells = 0;
  each_swept_run(centre(from), centre(to), space.tested_radius(),
                 [&](int row, int first, int last) {
                   const int free = from.x <= to.x ? rows.next_wall(row, first) - first
                                                   : last - rows.previous_wall(row, last);
                   cells += std::min(free, last - first) + 1;
                   return free > last - first;
                 });
  return cells;
}

}  // namespace

bool sees(const GridGraph& graph, Cell from, Cell to) {
  // By symmetry the runs can always be read upward.
  Course course(from, to);
  if (course.position_step < 0) course = Course(to, from);
  const WallBits& bits = course.bits(graph);
  const auto walk = [&](auto rule) {
    return each_run(
        course, rule,
        [&](int nth, int first, int last) {
          return bits.is_clear(course.line + nth * course.line_step, course.position + first,
                               last - first + 1);
        },
        [&](int nth, int offset) { return corner_is_open(graph.grid(), course, nth, offset); });
  };
  // The usual rule gets a loop of its own, with no tests of the rule in it.
  const Corners rule = graph.movement().sight_rule();
  return rule == Corners::Avoid ? walk(std::integral_constant<Corners, Corners::Avoid>())
                                : walk(rule);
}

Ray trace_ray(const Grid& grid, Corners corners, Cell from, Cell to) {
  const Course course(from, to);
  Ray ray;
  const auto is_free = [&](int nth, int first, int last) {
    for (int offset = first; offset <= last; ++offset) {
      if (!grid.is_free(ray.cells.emplace_back(course.cell(nth, offset)))) return false;
    }
    return true;
  };
  ray.clear = each_run(course, corners, is_free, [&](int nth, int offset) {
    return corner_is_open(grid, course, nth, offset) || is_free(nth, offset, offset);
  });
  return ray;
}

bool passes(const GridGraph& graph, Cell from, Cell to) {
  const FreeSpace* space = graph.free_space();
  return space != nullptr ? space->fits_along(centre(from), centre(to)) : sees(graph, from, to);
}

Ray trace_leg(const GridGraph& graph, Cell from, Cell to) {
  const FreeSpace* space = graph.free_space();
  if (space == nullptr) return trace_ray(graph.grid(), graph.movement().sight_rule(), from, to);
  Ray ray;
  ray.clear = each_swept_run(
      centre(from), centre(to), space->tested_radius(), [&](int row, int first, int last) {
        for (int offset = 0; offset <= last - first; ++offset) {
          const Cell cell = {from.x <= to.x ? first + offset : last - offset, row};
          if (!graph.ground().is_free(ray.cells.emplace_back(cell))) return false;
        }
        return true;
      });
  return ray;
}

int cells_tested(const GridGraph& graph, Cell from, Cell to) {
  if (graph.free_space() != nullptr) return swept_cells(*graph.free_space(), from, to);
  const Course course(from, to);
  int cells = 0;
  const bool clear = each_run(
      course, graph.movement().sight_rule(),
      [&](int nth, int first, int last) {
        const int free = free_length(course.bits(graph), course, nth, first, last);
        cells += free;
        return free > last - first;
      },
      [&](int nth, int offset) { return corner_is_open(graph.grid(), course, nth, offset); });
  return clear ? cells : cells + 1;
}

std::vector<std::uint8_t> visible_cells(const GridGraph& graph, Cell eye, int threads,
                                        Progress* progress) {
  const Grid& grid = graph.grid();
  std::vector<std::uint8_t> visible(grid.cell_count());
  parallel_for(grid.height(), threads, [&](std::size_t row, int /*thread*/) {
    const int y = static_cast<int>(row);
    report(progress, 1.0 * y / grid.height());
    const auto cells = grid.row(y);
    for (int x = 0; x < grid.width(); ++x)
      visible[graph.node({x, y})] = cells[x] != kWall && sees(graph, eye, {x, y});
  });
  return visible;
}

bool is_cluttered(const GridGraph& graph, Cell cell, double threshold) {
  constexpr int kReach = 2;
  const Cell first = {std::max(0, cell.x - kReach), std::max(0, cell.y - kReach)};
  const Cell last = {std::min(graph.grid().width() - 1, cell.x + kReach),
                     std::min(graph.grid().height() - 1, cell.y + kReach)};
  const int width = last.x - first.x + 1;
  // Without a processor's own instruction, std::popcount() is a call.
  static constexpr auto kSetBits = [] {
    std::array<std::uint8_t, 1 << (2 * kReach + 1)> counts = {};
    for (unsigned bits = 0; bits < counts.size(); ++bits)
      counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
    return counts;
  }();
  int walls = 0;
  for (int y = first.y; y <= last.y; ++y)
    walls += kSetBits[graph.rows().from(y, first.x) & ((1U << width) - 1)];
  return walls > threshold * width * (last.y - first.y + 1);
}

}  // namespace pathscope
