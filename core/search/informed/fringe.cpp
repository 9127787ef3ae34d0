// Fringe search (Björnsson, Enzenberger, Holte and Schaeffer, 2005): sweep an unsorted list under
// a rising limit on f.
#include "events/cursor.hpp"
#include "search/each_algorithm.hpp"
#include "search/engine/frontier.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

constexpr EventKind kNextSweep = own_note(0);  // the limit becomes `against`

// The paper's linked list is held as two halves: `now_`, still to be looked at in this sweep, and
// `later_`, passed over. An improved node is added again, and its old entry is dropped when met.
template <class Access>
class Fringe final : public Search {
 public:
  explicit Fringe(const Problem& problem)
      : Search(problem), space_(problem), nodes_(space_.empty_table(kForward)) {
    add(EventKind::Started, space_.first(), kNoNode, 0, space_.h(space_.first()));
    limit_ = now_.back().f;
  }

 private:
  struct Entry {
    NodeId node;
    Cost g;
    Cost h;
    Cost f;
  };

  void step() override {
    const Entry entry = next_within_limit();
    nodes_.close(entry.node);
    --waiting_;
    report_.change(
        {EventKind::Expanded, kForward, entry.node, nodes_.parent(entry.node), entry.g, entry.h});
    if (reached_goal(space_, entry.node, nodes_)) return;
    for (const Edge edge : space_.edges(entry.node)) relax(entry.node, edge);
    if (waiting_ == 0) fail();
  }

  Entry next_within_limit() {
    for (;;) {
      if (now_.empty()) start_next_sweep();
      const Entry entry = now_.back();
      now_.pop_back();
      if (outdated(entry)) continue;
      if (entry.f <= limit_) return entry;
      report_.note({EventKind::Deferred, kForward, entry.node, kNoNode, entry.g, entry.h, limit_});
      later_.push_back(entry);
    }
  }

  void start_next_sweep() {
    std::erase_if(later_, [&](const Entry& entry) { return outdated(entry); });
    now_.assign(later_.rbegin(), later_.rend());
    later_.clear();
    limit_ = std::ranges::min(now_, {}, &Entry::f).f;
    report_.note({.kind = kNextSweep, .against = limit_});
  }

  void relax(NodeId from, const Edge& edge) {
    const Cost g = space_.sum(nodes_.g(from), edge.cost);
    report_.note({EventKind::Considered, kForward, edge.to, from, g});
    if (!nodes_.improves(edge.to, g)) {
      report_.note({EventKind::NoCheaper, kForward, edge.to, from, g, 0, nodes_.g(edge.to)});
    } else if (nodes_.closed(edge.to) && !problem_.settings.reopen) {
      report_.note({EventKind::KeptClosed, kForward, edge.to, from, g, 0, nodes_.g(edge.to)});
    } else {
      add(opening_kind(nodes_, edge.to), edge.to, from, g, space_.h(edge));
    }
  }

  void add(EventKind kind, NodeId node, NodeId parent, Cost g, Cost h) {
    if (kind != EventKind::Improved) ++waiting_;
    nodes_.open(node, parent, g);
    now_.push_back({node, g, h, problem_.ordering.key(g, h)});
    report_.change({kind, kForward, node, parent, g, h});
  }

  bool outdated(const Entry& entry) const { return entry.g != nodes_.g(entry.node); }

  Access space_;
  NodeTable& nodes_;
  std::vector<Entry> now_;  // the next entry is the last
  std::vector<Entry> later_;
  std::size_t waiting_ = 0;
  Cost limit_ = 0;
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
          .start = start_on_any_space<Fringe>,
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
