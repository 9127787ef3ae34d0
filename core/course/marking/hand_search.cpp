#include "course/marking/hand_search.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

// Costs that are equal on paper may differ by this much.
constexpr double kSameOnPaper = 1e-5;

bool is_in_tenths(double value) {
  return std::abs(value * 10 - std::round(value * 10)) < kSameOnPaper;
}

}  // namespace

HandSearch::HandSearch(const Exercise& exercise)
    : exercise_(&exercise), states_(exercise.nodes.size()) {
  offer(exercise.start, {});
}

HandSearch::Range HandSearch::sum(NodeId node, double g_share, double h_share) const {
  const Roundings& g = states_[node].g;
  const Roundings& h = exercise_->nodes[node].h;
  return {g_share * g[0] + h_share * h[0],
          g_share * std::ranges::min(g) + h_share * std::ranges::min(h),
          g_share * std::ranges::max(g) + h_share * std::ranges::max(h)};
}

double HandSearch::key(NodeId node, std::size_t g_way, std::size_t h_way) const {
  // The neighbours that one step puts on a stack tie with each other.
  if (exercise_->is_stack) return -states_[node].opened_at;
  const double h = exercise_->nodes[node].h[h_way];
  return exercise_->by == Ordering::By::H
             ? h
             : states_[node].g[g_way] + exercise_->scene.pane().weight * h;
}

std::string HandSearch::key_text(NodeId node) const {
  const std::string value = number_text(key(node));
  switch (exercise_->by) {
    case Ordering::By::F: return "f = " + value;
    case Ordering::By::G: return "g = " + value;
    case Ordering::By::H: return "h = " + value;
    case Ordering::By::Steps: break;
  }
  return counted(std::lround(key(node)), "move");
}

bool HandSearch::is_surely_before(NodeId one, NodeId other) const {
  // Whoever keeps one decimal sees a tie between values that are less than a tenth apart.
  const double margin = is_in_tenths(key(one)) && is_in_tenths(key(other)) ? kSameOnPaper : 0.1;
  if (key(one) + margin >= key(other)) return false;
  for (std::size_t g_way = 0; g_way < Roundings().size(); ++g_way) {
    for (std::size_t h_way = 0; h_way < Roundings().size(); ++h_way) {
      if (key(one, g_way, h_way) + kSameOnPaper >= key(other, g_way, h_way)) return false;
    }
  }
  return true;
}

NodeId HandSearch::surely_before(NodeId node) const {
  NodeId best = kNoNode;
  for (const NodeId other : open_) {
    if (!is_closed(other) && is_surely_before(other, node) &&
        (best == kNoNode || key(other) < key(best)))
      best = other;
  }
  return best;
}

// A free cell beside an expanded one is only left out if the move between them is forbidden.
std::string HandSearch::why_unreached(NodeId node) const {
  const std::optional<Cell>& cell = exercise_->nodes[node].key.cell;
  if (!cell) return "";
  for (const Cell offset : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
    const NodeId from = exercise_->find(*cell + offset);
    if (from == kNoNode || !is_closed(from)) continue;
    return fmt::format(", as the diagonal move from {} {}", exercise_->name(from),
                       exercise_->scene.pane().has_diagonals() ? "would cut the corner of a wall"
                                                               : "is not allowed");
  }
  return "";
}

std::string HandSearch::objection_to(const NodeKey& key) const {
  const NodeId node = exercise_->find(key);
  if (has_expanded_goal_) return "the search is over, because the goal has been expanded";
  if (generated_goal_ != kNoNode)
    return node == generated_goal_ ? "" : "the search is over, because the goal has been generated";
  if (node == kNoNode)
    return key.cell ? key.text() + " is not on the map"
                    : fmt::format("{} is not {}", in_quotes(key.name),
                                  paper_rules_of(exercise_->scene).node);
  const std::string name = exercise_->name(node);
  if (steps_ == 0 && node != exercise_->start)
    return fmt::format("the search begins at {}, not at {}", exercise_->name(exercise_->start),
                       name);
  if (exercise_->nodes[node].is_wall) return name + " is a wall";
  if (!states_[node].is_reached) return name + " is not in the frontier yet" + why_unreached(node);
  if (!states_[node].is_open)
    return fmt::format("{} was already expanded at step {}", name, states_[node].closed_at);
  const NodeId before = surely_before(node);
  if (before == kNoNode) return "";
  if (exercise_->is_stack)
    return fmt::format("{} is not on top of the stack, because {} was put on at a later step", name,
                       exercise_->name(before));
  return fmt::format("{} has {}, but {} is in the frontier with only {}", name, key_text(node),
                     exercise_->name(before), key_text(before));
}

void HandSearch::offer(NodeId node, const Roundings& g) {
  State& state = states_[node];
  if (state.is_closed && !exercise_->scene.pane().reopen) return;
  if (!state.is_reached || exercise_->is_stack) {
    state.g = g;
  } else {
    // Breadth-first and greedy search keep the first way to a node.
    if (exercise_->by == Ordering::By::Steps || exercise_->by == Ordering::By::H) return;
    std::size_t cheaper = 0;
    for (std::size_t way = 0; way < g.size(); ++way) {
      cheaper += g[way] + kSameOnPaper < state.g[way];
      state.g[way] = std::min(state.g[way], g[way]);
    }
    if (cheaper == 0) return;
    if (cheaper == g.size()) state.is_closed = false;
  }
  if (!state.is_open) open_.push_back(node);
  state.is_reached = state.is_open = true;
  state.opened_at = steps_;
}

void HandSearch::expand(NodeId node) {
  State& state = states_[node];
  std::erase(open_, node);
  state.is_open = false;
  state.is_closed = true;
  state.closed_at = ++steps_;
  has_expanded_goal_ = exercise_->nodes[node].is_goal;
  if (has_expanded_goal_) return;
  for (const Exercise::Arc& arc : exercise_->nodes[node].arcs) {
    Roundings g = state.g;
    for (std::size_t way = 0; way < g.size(); ++way)
      g[way] += exercise_->by == Ordering::By::Steps ? 1 : arc.cost[way];
    offer(arc.to, g);
    if (exercise_->nodes[arc.to].is_goal &&
        exercise_->scene.pane().goal_test == GoalTest::OnGenerating)
      generated_goal_ = arc.to;
  }
}

NodeId HandSearch::next() const {
  if (has_expanded_goal_ || generated_goal_ != kNoNode || open_.empty()) return kNoNode;
  // Of equals, the one that ends the search soonest.
  return std::ranges::min(open_, {}, [&](NodeId node) {
    return std::tuple(is_closed(node), std::llround(key(node) * 1000),
                      !exercise_->nodes[node].is_goal, exercise_->nodes[node].h[0]);
  });
}

std::vector<NodeId> HandSearch::choices() const {
  std::vector<NodeId> nodes;
  if (next() == kNoNode) return nodes;
  std::ranges::copy_if(open_, std::back_inserter(nodes),
                       [&](NodeId node) { return surely_before(node) == kNoNode; });
  return nodes;
}

bool HandSearch::may_stop() const {
  return next() == kNoNode || std::ranges::any_of(open_, [&](NodeId node) {
           return exercise_->nodes[node].is_goal && surely_before(node) == kNoNode;
         });
}

int HandSearch::steps_in_all() const {
  HandSearch rest = *this;
  for (NodeId node = next(); node != kNoNode; node = rest.next()) rest.expand(node);
  return rest.steps();
}

}  // namespace pathscope
