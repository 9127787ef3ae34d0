// Infers what a trace does not state.
#include <array>
#include <map>

#include "io/traces/inference.hpp"

namespace pathscope {
namespace {

bool is_expansion(const CellEvent& event) {
  return event.type == CellEvent::Type::Expanded;
}

bool sets_out_from_goal(const CellTrace& search) {
  int expansions = 0;
  for (const CellEvent& event : search.events) {
    if (event.cell == search.goal && !event.parent && event.g.value_or(0) == 0 &&
        (expansions == 0 || event.g || !are_neighbours(search.start, search.goal)))
      return search.start != search.goal &&
             (event.g || std::ranges::any_of(search.events, [&](const CellEvent& child) {
                return child.parent == search.goal;
              }));
    expansions += is_expansion(event);
    if (expansions > 1) break;
  }
  return false;
}

// What one direction knows so far.
class Side {
 public:
  struct Node {
    std::optional<double> g;
    bool is_open;
  };

  explicit Side(Cell root) : nodes_{{{root.x, root.y}, {0, true}}} {}

  const Node* find(Cell cell) const {
    const auto known = nodes_.find({cell.x, cell.y});
    return known == nodes_.end() ? nullptr : &known->second;
  }
  // How well the event would continue this direction.
  int claim_to(const CellEvent& event) const {
    const Node* node = find(event.cell);
    const bool knows_parent = event.parent && find(*event.parent) != nullptr;
    if (node == nullptr) return knows_parent;
    return 2 + knows_parent + 2 * node->is_open + 4 * (event.g && node->g == event.g);
  }
  void take(CellEvent& event) {
    // The two directions may share their ids, and then the reader had the other one's g.
    if (const Node* parent = event.parent ? find(*event.parent) : nullptr)
      event.parent_g = parent->g;
    const auto [known, is_new] =
        nodes_.try_emplace({event.cell.x, event.cell.y}, Node{event.g, true});
    if (event.g < known->second.g) known->second = {event.g ? event.g : known->second.g, true};
    if (is_expansion(event)) known->second.is_open = false;
  }

 private:
  std::map<std::pair<int, int>, Node> nodes_;
};

}  // namespace

void forget_unused_numbers(CellTrace& search) {
  auto& events = search.events;
  const auto is_zero = [&](auto number) {
    return std::ranges::all_of(
        events, [&](const CellEvent& event) { return (event.*number).value_or(0) == 0; });
  };
  // At the two ends, 0 may be the true number.
  const bool has_moved = std::ranges::any_of(events, [&](const CellEvent& event) {
    return event.parent || (event.cell != search.start && event.cell != search.goal);
  });
  const bool lacks_g = has_moved && is_zero(&CellEvent::g);
  const bool lacks_f = has_moved && is_zero(&CellEvent::f);
  for (CellEvent& event : events) {
    if (lacks_g) event.g = event.parent_g = std::nullopt;
    if (lacks_f) event.f.reset();
  }
}

void tell_directions_apart(CellTrace& search) {
  if (std::ranges::any_of(search.events, &CellEvent::is_backward) || !sets_out_from_goal(search))
    return;
  std::array sides = {Side(search.start), Side(search.goal)};
  bool is_backward = true;
  for (CellEvent& event : search.events) {
    if (is_expansion(event) || !event.parent) {
      const int lead = sides[1].claim_to(event) - sides[0].claim_to(event);
      is_backward = lead == 0 ? !is_backward : lead > 0;
    }
    sides.at(event.is_backward = is_backward).take(event);
  }
}

void fill_in_parents(CellTrace& search) {
  if (std::ranges::any_of(search.events,
                          [](const CellEvent& event) { return event.parent.has_value(); }))
    return;
  const CellEvent* current = nullptr;
  for (CellEvent& event : search.events) {
    if (is_expansion(event)) {
      current = &event;
    } else if (current != nullptr && are_neighbours(current->cell, event.cell)) {
      std::tie(event.parent, event.parent_g) = std::pair(current->cell, current->g);
      search.infers_parents = true;
    }
  }
}

}  // namespace pathscope
