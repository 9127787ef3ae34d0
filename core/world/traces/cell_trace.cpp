#include "world/traces/cell_trace.hpp"

#include <deque>
#include <unordered_set>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

// Decides whether a trace is any-angle, by its edges that follow no row, column or diagonal. A few
// such edges are mistakes, unless most of them cost their true length.
class SlantCount {
 public:
  explicit SlantCount(const Grid& grid) : grid_(grid) {}

  void add(Cell from, Cell to, std::optional<double> cost, TraceShape& shape) {
    if (grid_.passages().link_cost(from, to) || grid_.passages().link_cost(to, from)) return;
    const Cell step = grid_.lattice().axial(to) - grid_.lattice().axial(from);
    shape.has_diagonals |= step.x != 0 && step.y != 0;
    // Only on squares are there jumps and straight legs.
    if (!grid_.lattice().is_square()) return;
    ++edges_;
    shape.has_jumps |= from != to && !are_neighbours(from, to);
    slanting_ += !in_line(from, to);
    if (!cost || from == to) return;
    const double per_length = *cost / glm::length(centre(to - from));
    if (std::isnan(per_length_)) per_length_ = per_length;
    true_to_length_ +=
        !in_line(from, to) && std::abs(per_length - per_length_) < 0.01 * per_length_;
  }
  bool is_method(bool is_bare_path) const {
    return 2 * true_to_length_ > slanting_ ||
           (is_bare_path ? slanting_ * 4 > edges_ : slanting_ > 2 && slanting_ * 8 > edges_);
  }

 private:
  const Grid& grid_;
  int edges_ = 0;
  int slanting_ = 0;
  int true_to_length_ = 0;
  double per_length_ = std::nan("");  // of the first edge that has a cost
};

bool takes_oldest_without_h(const std::vector<CellEvent>& events) {
  std::unordered_set<std::int64_t> seen;
  std::unordered_set<std::int64_t> expanded;
  std::deque<Cell> queue;
  for (const CellEvent& event : events) {
    if (event.f && event.g && *event.f != *event.g) return false;
    const std::int64_t key = std::int64_t{event.cell.y} << 32 | event.cell.x;
    if (seen.insert(key).second) queue.push_back(event.cell);
    if (event.type != CellEvent::Type::Expanded || !expanded.insert(key).second) continue;
    if (queue.empty() || queue.front() != event.cell) return false;
    queue.pop_front();
  }
  return true;
}

// At the goal, f is 0 if it leaves g out. Elsewhere an f below g could also come of a negative h.
Ordering::By order_of(const std::vector<CellEvent>& events, Cell goal) {
  if (std::ranges::none_of(events, [](const CellEvent& event) { return event.f.has_value(); }))
    return Ordering::By::G;
  const auto is_h_alone = [&](const CellEvent& event) {
    return event.cell == goal && event.parent && !event.g && event.f == 0.0;
  };
  if (std::ranges::any_of(events, is_h_alone)) return Ordering::By::H;
  const bool opens = std::ranges::count(events, CellEvent::Type::Generated, &CellEvent::type) > 1;
  // Later, an entry's f may stand beside a g that has changed since.
  const auto has_f_below_g = [&](const CellEvent& event) {
    return (!opens || event.type == CellEvent::Type::Generated) && event.f && event.g &&
           *event.f < *event.g * (1 - 1e-4) - 0.011;
  };
  const auto at_goal = std::ranges::find_if(events, [&](const CellEvent& event) {
    return event.cell == goal && event.f && event.g > 0.0 && !event.is_backward;
  });
  const bool lacks_g = at_goal != events.end()
                           ? has_f_below_g(*at_goal)
                           : std::ranges::any_of(events, has_f_below_g) &&
                                 std::ranges::none_of(events, [](const CellEvent& event) {
                                   return event.f.value_or(0) < 0;
                                 });
  return lacks_g ? Ordering::By::H : Ordering::By::F;
}

}  // namespace

void CellTrace::study(const Grid& grid) {
  TraceShape shape = {.order = order_of(events, goal),
                      .is_first_in_first_out = takes_oldest_without_h(events),
                      .extent = {}};
  const auto hold = [&](Cell cell) {
    shape.extent = {std::max(shape.extent.x, cell.x + 1), std::max(shape.extent.y, cell.y + 1)};
  };
  std::ranges::for_each(std::array{start, goal}, hold);
  std::ranges::for_each(path, hold);
  SlantCount slants(grid);
  int beginnings = 0;
  for (const CellEvent& event : events) {
    hold(event.cell);
    const bool expands = event.type == CellEvent::Type::Expanded;
    shape.expansions += expands;
    shape.has_two_directions |= event.is_backward;
    beginnings += expands && event.cell == start && !event.parent && !event.is_backward;
    if (!event.parent) continue;
    hold(*event.parent);
    shape.tells_generating |= !expands;
    slants.add(*event.parent, event.cell,
               event.g && event.parent_g ? std::optional(*event.g - *event.parent_g) : std::nullopt,
               shape);
  }
  for (std::size_t index = 1; index < path.size() && is_bare_path(); ++index)
    slants.add(path[index - 1], path[index], {}, shape);
  shape.restarts = beginnings > 1;
  shape.any_angle = declared ? declared->any_angle : slants.is_method(is_bare_path());
  static_cast<TraceShape&>(*this) = shape;
}

void CellTrace::swap_axes() {
  const auto exchange = [](Cell& cell) { std::swap(cell.x, cell.y); };
  for (Cell* cell : {&start, &goal, &extent}) exchange(*cell);
  std::ranges::for_each(path, exchange);
  for (CellEvent& event : events) {
    exchange(event.cell);
    if (event.parent) exchange(*event.parent);
  }
  is_swapped = !is_swapped;
}

const CellEvent* CellTrace::expansion_of_parent(std::size_t index) const {
  constexpr std::size_t kLongestStep = 64;
  for (std::size_t back = 1; back <= std::min(index, kLongestStep); ++back) {
    const CellEvent& earlier = events[index - back];
    if (earlier.type == CellEvent::Type::Expanded)
      return earlier.cell == events[index].parent ? &earlier : nullptr;
  }
  return nullptr;
}

int CellTrace::waits() const {
  int count = 0;
  for (std::size_t index = 1; index < path.size() && is_bare_path(); ++index)
    count += path[index] == path[index - 1];
  return count;
}

std::string CellTrace::size_in_words() const {
  if (waits() > 0)
    return fmt::format("A path of {}, with {}", counted(path.size() - 1, "time step"),
                       counted(waits(), "wait"));
  if (is_bare_path())
    return path.empty() ? "No path, and no events" : "A path of " + counted(path.size(), "cell");
  return fmt::format(
      "{}{}, {}", counted(events_in_file, "event"),
      passed_over > 0 ? fmt::format(" ({} of unknown types)", with_commas(passed_over)) : "",
      counted(expansions, "expansion"));
}

std::vector<std::string> CellTrace::reading_notes() const {
  std::vector<std::string> notes;
  if (stray_lines > 0)
    notes.push_back(
        fmt::format("Passed over: {} with no event and no path.", counted(stray_lines, "line")));
  if (waits() > 0)
    notes.push_back(fmt::format(
        "The path waits {}, first at {}, and so takes {}. Its cost as a single path counts only "
        "its moves. The view Fleets plays it in time.",
        waits() == 1 ? "once" : counted(waits(), "time"),
        to_text(*std::ranges::adjacent_find(path)), counted(path.size() - 1, "time step")));
  if (infers_hexagons)
    notes.emplace_back(
        "Its moves are those of hexagons, so its map is taken for such. If the map's cells lie "
        "otherwise, say how under Cells (command line: --set grid=square).");
  if (infers_expansions)
    notes.emplace_back(
        "It prints no expansions. A node is shown as expanded when it is first named as a parent.");
  if (infers_parents)
    notes.emplace_back(
        "It prints no parents. A node's parent is taken to be the one that is being expanded.");
  return notes;
}

}  // namespace pathscope
