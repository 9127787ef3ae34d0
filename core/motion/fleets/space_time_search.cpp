#include "motion/fleets/space_time_search.hpp"

namespace pathscope {
namespace {

constexpr int kIndexBits = 24;
constexpr std::uint64_t kIndexMask = (1 << kIndexBits) - 1;

int index_in(std::uint64_t key) {
  return static_cast<int>(~key & kIndexMask);
}

}  // namespace

SpaceTimeSearch::SpaceTimeSearch(FleetSearch& planner, Others others)
    : reserved(planner.floor().size()),
      constraints(planner.floor().size()),
      planner_(planner),
      others_(others) {
  planner.take_memory(planner.floor().size() * Reservations::kBytesPerPlace);
}

void SpaceTimeSearch::begin(int agent) {
  to_goal_ = &planner_.distances(agent);
  goal_ = planner_.problem().goals[agent];
  earliest_end_ = constraints.free_from(goal_);
  if (others_ == Others::Block)
    reserved.each_passing_after(goal_, -1, [&](int, int time) { earliest_end_ = time + 1; });
  still_from_ = std::max(constraints.horizon(), reserved.horizon()) + 1;

  route_.clear();
  open_.clear();
  slots_.assign(512, -1);
  nodes_ = {{planner_.problem().starts[agent], 0, -1, 0, false}};
  slot_of(nodes_[0].place, 0) = 0;
  open(nodes_[0], 0);
  if (FleetLog* log = planner_.log())
    log->searches.push_back({agent, log->expanded.size(), log->expanded.size()});
}

bool SpaceTimeSearch::expand() {
  const int index = index_in(open_.front());
  nodes_[index].is_closed = true;
  drop_closed_entries();
  const Node node = nodes_[index];
  if (FleetLog* log = planner_.log()) {
    log->expanded.push_back({node.place, node.time, (*to_goal_)(node.place), f_of(node)});
    log->searches.back().last = log->expanded.size();
    log->bytes += 2 * sizeof(TimedNode);
  }
  if (node.place == goal_ && node.time >= earliest_end_) {
    take_route(index);
    return false;
  }
  if (2 * nodes_.size() > slots_.size()) grow_slots();
  for (const Place next : planner_.floor().neighbours(node.place)) generate(index, next);
  generate(index, node.place);
  return drop_closed_entries();
}

const Route& SpaceTimeSearch::find(int agent) {
  for (begin(agent); expand();) planner_.spend(1);
  return route_;
}

void SpaceTimeSearch::generate(int parent, Place to) {
  const Node from = nodes_[parent];
  const int time = from.time + 1;
  if (constraints.forbids(from.place, to, time)) return;
  int conflicts = from.conflicts;
  reserved.each_conflict(from.place, to, time, [&](int, bool) { ++conflicts; });
  if (others_ == Others::Block && conflicts > 0) return;

  const Node node = {to, time, parent, static_cast<std::uint8_t>(std::min(conflicts, 255)), false};
  int& index = slot_of(to, time);
  if (index < 0) {
    index = static_cast<int>(nodes_.size());
    nodes_.push_back(node);
  } else {
    Node& known = nodes_[index];
    if (known.is_closed || std::tie(known.time, known.conflicts) <= std::tie(time, node.conflicts))
      return;
    known = node;
  }
  open(node, index);
}

int SpaceTimeSearch::f_of(const Node& node) const {
  return std::max(node.time + (*to_goal_)(node.place), earliest_end_);
}

// The order is: lower f, fewer conflicts, nearer to the goal, newer.
void SpaceTimeSearch::open(const Node& node, int index) {
  std::uint64_t key = f_of(node);
  if (key > kLongestPlan) FleetSearch::stop({FleetEnd::Kind::TooLong});
  key = key << 8 | node.conflicts;
  key = key << 16 | (*to_goal_)(node.place);
  open_.push_back(key << kIndexBits | (~index & kIndexMask));
  std::ranges::push_heap(open_, std::greater());
}

// False if no open node is left.
bool SpaceTimeSearch::drop_closed_entries() {
  while (!open_.empty() && nodes_[index_in(open_.front())].is_closed) {
    std::ranges::pop_heap(open_, std::greater());
    open_.pop_back();
  }
  return !open_.empty();
}

void SpaceTimeSearch::take_route(int last) {
  route_.resize(nodes_[last].time + 1);
  for (int index = last; index >= 0; index = nodes_[index].parent)
    route_[nodes_[index].time] = nodes_[index].place;
  if (FleetLog* log = planner_.log()) {
    log->searches.back().route = route_;
    log->bytes += route_.size() * sizeof(Place);
  }
}

int& SpaceTimeSearch::slot_of(Place place, int time) {
  time = std::min(time, still_from_);
  const std::uint64_t key = static_cast<std::uint64_t>(place) << 16 | time;
  for (std::size_t at = key * 0x9e3779b97f4a7c15 >> 36;; ++at) {
    int& slot = slots_[at & (slots_.size() - 1)];
    if (slot < 0 ||
        (nodes_[slot].place == place && std::min(nodes_[slot].time, still_from_) == time))
      return slot;
  }
}

void SpaceTimeSearch::grow_slots() {
  const std::size_t size = 2 * slots_.size();
  if (size > kIndexMask + 1) FleetSearch::stop({FleetEnd::Kind::OutOfMemory});
  // Each slot stands for its share of the nodes and the heap too.
  if (size > most_slots_) planner_.take_memory(24 * (size - std::exchange(most_slots_, size)));
  slots_.assign(size, -1);
  for (int index = 0; index < std::ssize(nodes_); ++index)
    slot_of(nodes_[index].place, nodes_[index].time) = index;
}

}  // namespace pathscope
