// Fringe search (Björnsson, Enzenberger, Holte and Schaeffer, 2005): sweep an unsorted list under
// a rising limit on f.
#include "events/cursor.hpp"
#include "search/each_algorithm.hpp"
#include "search/engine/frontier.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

constexpr EventKind kNextSweep = own_note(0);  // the limit becomes `against`

// The list is a ring. A sweep takes entries from its front, and puts those that it passes over at
// its back. An improved node is added again with a lower f, so its old entry comes within the limit
// only after the node is closed, and is then dropped.
template <class Access>
class Fringe : public Search {
 public:
  explicit Fringe(const Problem& problem)
      : Search(problem), space_(problem), nodes_(space_.empty_table(kForward)) {
    add(space_.first(), kNoNode, 0, space_.h(space_.first()));
    limit_ = at(front_).f;
  }

 protected:
  void step() override {
    const NodeId node = next_within_limit();
    nodes_.close(node);
    --waiting_;
    if (report_.listening()) report_.change(event(EventKind::Expanded, node));
    if (reached_goal(space_, node, nodes_)) return;
    for (const Edge edge :
         report_.wants_notes() ? space_.edges(node) : space_.promising_edges(node, nodes_))
      relax(node, edge);
    if (waiting_ == 0) fail();
  }

 private:
  struct Entry {
    Cost f;
    NodeId node;
  };

  Entry& at(std::size_t place) { return ring_[place & (ring_.size() - 1)]; }

  NodeId next_within_limit() {
    for (;;) {
      pass_over_dear_entries();
      if (front_ == sweep_end_) {
        start_next_sweep();
      } else if (const NodeId node = at(front_++).node; !nodes_.closed(node)) {
        return node;
      }
    }
  }

  // Most of the search's time goes here.
  void pass_over_dear_entries() {
    Entry* const ring = ring_.data();
    const std::size_t mask = ring_.size() - 1;
    const std::size_t end = sweep_end_;
    const Cost limit = limit_;
    Cost lowest = next_limit_;
    std::size_t front = front_;
    std::size_t back = back_;
    for (; front != end && ring[front & mask].f > limit; ++front) {
      const Entry entry = ring[front & mask];
      if (entry.f < lowest) [[unlikely]] {
        if (nodes_.closed(entry.node)) continue;
        lowest = entry.f;
      }
      ring[back++ & mask] = entry;
    }
    if (report_.wants_notes()) note_passed(back_, back);
    std::tie(front_, back_, next_limit_) = std::tuple(front, back, lowest);
  }

  [[gnu::noinline]] void note_passed(std::size_t first, std::size_t end) {
    for (; first != end; ++first) {
      Event passed = event(EventKind::Deferred, at(first).node);
      if (nodes_.closed(passed.node) || problem_.ordering.key(passed.g, passed.h) != at(first).f)
        continue;
      passed.parent = kNoNode;
      passed.against = limit_;
      report_.note(passed);
    }
  }

  void start_next_sweep() {
    sweep_end_ = back_;
    limit_ = std::exchange(next_limit_, kNoLimit);
    // The lowest f may be that of a node which was improved and closed since it was passed over.
    if (report_.wants_notes()) {
      limit_ = lowest_waiting_f();
      report_.note({.kind = kNextSweep, .against = limit_});
    }
  }

  [[gnu::noinline]] Cost lowest_waiting_f() {
    Cost lowest = kNoLimit;
    for (std::size_t place = front_; place != back_; ++place) {
      if (!nodes_.closed(at(place).node)) lowest = std::min(lowest, at(place).f);
    }
    return lowest;
  }

  void relax(NodeId from, const Edge& edge) {
    const Cost g = space_.sum(nodes_.g(from), edge.cost);
    report_.note({EventKind::Considered, kForward, edge.to, from, g});
    if (!nodes_.improves(edge.to, g)) {
      report_.note({EventKind::NoCheaper, kForward, edge.to, from, g, 0, nodes_.g(edge.to)});
    } else if (nodes_.closed(edge.to) && !problem_.settings.reopen) {
      report_.note({EventKind::KeptClosed, kForward, edge.to, from, g, 0, nodes_.g(edge.to)});
    } else {
      add(edge.to, from, g, space_.h(edge));
    }
  }

  void add(NodeId node, NodeId parent, Cost g, Cost h) {
    if (report_.listening())
      report_.change({parent == kNoNode ? EventKind::Started : opening_kind(nodes_, node), kForward,
                      node, parent, g, h});
    waiting_ += static_cast<int>(!nodes_.reached(node)) + static_cast<int>(nodes_.closed(node));
    nodes_.open(node, parent, g);
    if (back_ - front_ == ring_.size()) [[unlikely]]
      grow();
    at(--front_) = {problem_.ordering.key(g, h), node};
  }

  // With two copies of the ring side by side, every place keeps its entry.
  [[gnu::noinline]] void grow() {
    const std::size_t size = ring_.size();
    ring_.resize(2 * size);
    std::copy_n(ring_.data(), size, ring_.data() + size);
  }

  Event event(EventKind kind, NodeId node) const {
    return {kind, kForward, node, nodes_.parent(node), nodes_.g(node), space_.h(node)};
  }

  static constexpr Cost kNoLimit = std::numeric_limits<Cost>::max();

  Access space_;
  NodeTable& nodes_;
  std::vector<Entry> ring_ = std::vector<Entry>(64);  // its size is a power of two
  // Places in the ring. Those from sweep_end_ to back_ were passed over in this sweep.
  std::size_t front_ = 0;
  std::size_t sweep_end_ = 0;
  std::size_t back_ = 0;
  std::size_t waiting_ = 0;
  Cost limit_ = 0;
  Cost next_limit_ = kNoLimit;  // the lowest f that was passed over
};

// The list as it stood at some step. It is a ring in which each child goes right behind its parent,
// so its order is replayed from the beginning.
std::vector<EventId> sweep_order(const Cursor& cursor) {
  const Log& log = cursor.log();
  // Slot 0 is the sweep's place in the ring: it takes the place of each expanded node.
  std::vector<EventId> next(cursor.position() + 1);
  std::vector<EventId> before(cursor.position() + 1);
  const auto unlink = [&](EventId id) {
    next[before[id]] = next[id];
    before[next[id]] = before[id];
  };
  const auto link_after = [&](EventId place, EventId id) {
    next[id] = next[place];
    before[id] = place;
    before[next[id]] = id;
    next[place] = id;
  };
  for (EventId id = 1; id <= cursor.position(); ++id) {
    const Log::Record& record = log.record(id);
    const EventId previous = record.previous();
    if (!record.is_open()) {
      unlink(0);
      link_after(previous, 0);
    }
    if (previous != kNoEvent && log.record(previous).is_open()) unlink(previous);
    if (record.is_open()) link_after(0, id);
  }
  std::vector<EventId> events;
  for (EventId id = next[0]; id != 0; id = next[id]) events.push_back(id);
  return events;
}

std::string describe_fringe(const SentenceContext& context, const Event& event) {
  if (event.kind == EventKind::Deferred)
    return fmt::format("Leave {} for later: {} is above the limit, {}.", context.name(event.node),
                       context.score(event), cost_text(event.against));
  if (event.kind == kNextSweep)
    return fmt::format("The round is over. The limit becomes {}, the lowest f left.",
                       cost_text(event.against));
  return {};
}

Guarantee fringe_guarantee(const GuaranteeContext& context) {
  Guarantee guarantee = by_estimating(context);
  if (guarantee.factor <= 1.0 || context.settings.reopen) return guarantee;
  return unbounded_because(
      "With a weight above 1 it closes nodes out of order. Reopening restores a bound.");
}

}  // namespace

AlgorithmInfo fringe_info() {
  using enum EventKind;
  return {.id = "fringe",
          .label = "Fringe search",
          .summary = "Goes through an unsorted list again and again, with a rising limit on f.",
          .family = Family::Informed,
          .start = start_in_one_loop<Fringe>,
          .guarantee = fringe_guarantee,
          .settings = {"heuristic", "weight", "reopen"},
          .open_list = {.title = "Fringe, in the order of the sweep",
                        .by = Ordering::By::F,
                        .key_name = "f",
                        .h_name = "h",
                        .taken = OpenListInfo::Taken::Oldest,
                        .why_next = "next within the limit, ",
                        .own_order = sweep_order},
          .describe = describe_fringe,
          .blames_heuristic = true,
          .why_no_quiz = "There is no quiz for Fringe search, because its list is not sorted.",
          .pseudocode = {
              {"list the start; limit ← its f", {Started}},
              {"for each n in the list, round and round:"},
              {"  on a new round: limit ← the lowest f", {kNextSweep}},
              {"  if f(n) > limit: leave n for later", {Deferred}},
              {"  close n", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if g(n) + cost ≥ g(m): skip m", {NoCheaper}},
              {"    if closed, and no reopening: skip m", {KeptClosed}},
              {"    list m next, with that g and parent n", {Opened, Improved, Reopened}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
