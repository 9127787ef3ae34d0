#include "search/engine/bounded_depth_first.hpp"

#include <ranges>

#include "search/engine/frontier.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {

BoundedDepthFirst::BoundedDepthFirst(const Problem& problem)
    : Search(problem),
      space_(problem),
      round_(space_.empty_table(0)),
      lowest_(space_.empty_table(1)) {}

Event BoundedDepthFirst::event(EventKind kind, NodeId node) const {
  return {kind, kForward, node, round_.parent(node), round_.g(node), space_.h(node)};
}

void BoundedDepthFirst::begin_round(Cost limit, const std::string& caption) {
  if (Annotations* annotations = report_.annotations()) {
    annotations->begin_phase("limit " + g_text(problem_.ordering, limit));
    if (!caption.empty()) annotations->say_between_rounds(kRoundOver, caption);
  }
  if (!caption.empty()) report_.note({.kind = kRoundOver, .against = limit});
  for (const NodeId node : visited_) report_.change_in_bulk(event(EventKind::Retired, node));
  visited_.clear();
  cut_off_.clear();
  space_.empty_table(0);
  limit_ = limit;
  push({space_.first(), 0}, kNoNode);
}

void BoundedDepthFirst::step() {
  if (stack_.empty()) {
    expands_nothing();
    return end_round(lowest_cut_off());
  }
  const NodeId node = stack_.back().node;
  stack_.pop_back();
  round_.close(node);
  if (report_.listening()) report_.change(event(EventKind::Expanded, node));
  if (reached_goal(space_, node, round_)) return;
  expand(node);
  drop_outdated();
  if (stack_.empty() && lowest_cut_off() == kInfiniteCost) return fail();
  if (problem_.settings.max_expansions == 0 && outcome_.expanded + 1 == kMostExpansions)
    give_up(EventKind::Stopped,
            "It gives up after ten million expansions, unless the Limit allows more (command line: "
            "--set max_expansions=N).");
}

void BoundedDepthFirst::expand(NodeId node) {
  const bool counts_steps = problem_.ordering.by == Ordering::By::Steps;
  children_.clear();
  for (const Edge edge : space_.edges(node)) {
    const Offer offer = {edge.to, space_.sum(round_.g(node), counts_steps ? kUnitCost : edge.cost)};
    if (is_worth_a_visit(offer, node)) children_.push_back(offer);
  }
  // Push in reverse, so that the first neighbour is visited first. Of parallel edges, the cheapest
  // wins.
  for (const Offer& child : children_ | std::views::reverse) {
    if (round_.improves(child.node, child.g)) push(child, node);
  }
}

bool BoundedDepthFirst::is_worth_a_visit(const Offer& offer, NodeId parent) {
  const auto [node, g] = offer;
  report_.note({EventKind::Considered, kForward, node, parent, g});
  if (!round_.improves(node, g) || (lowest_.reached(node) && lowest_.g(node) < g)) {
    report_.note({EventKind::NoCheaper, kForward, node, parent, g, 0, lowest_.g(node)});
    return false;
  }
  if (key(node, g) <= limit_) return true;
  report_.note({EventKind::Deferred, kForward, node, parent, g, space_.h(node), limit_});
  cut_off_.push_back(offer);
  return false;
}

void BoundedDepthFirst::push(const Offer& offer, NodeId parent) {
  const EventKind kind = parent == kNoNode ? EventKind::Started : opening_kind(round_, offer.node);
  if (report_.listening() && !round_.reached(offer.node)) visited_.push_back(offer.node);
  round_.open(offer.node, parent, offer.g);
  lowest_.open(offer.node, parent, offer.g);
  stack_.push_back(offer);
  if (report_.listening()) report_.change(event(kind, offer.node));
}

// A node that was reached again by a better way has an older entry further down.
void BoundedDepthFirst::drop_outdated() {
  while (!stack_.empty() && stack_.back().g != round_.g(stack_.back().node)) stack_.pop_back();
}

// A node that was cut off, but visited by a better way, is no reason for another round.
Cost BoundedDepthFirst::lowest_cut_off() const {
  Cost lowest = kInfiniteCost;
  for (const auto [node, g] : cut_off_) {
    if (lowest_.improves(node, g)) lowest = std::min(lowest, key(node, g));
  }
  return lowest;
}

std::string with_cut_offs(const SentenceContext& context, const std::string& usual) {
  const Ordering& ordering = context.ordering;
  std::vector<Event> cut;
  for (const SubStep& sub_step : context.sub_steps) {
    if (sub_step.event.kind == EventKind::Deferred) cut.push_back(sub_step.event);
  }
  if (cut.empty()) return usual;
  const Event lowest =
      std::ranges::min(cut, {}, [](const Event& event) { return event.g + event.h; });
  const std::string key =
      ordering.has_f() ? "f = " + cost_text(lowest.g + lowest.h) : cost_so_far(ordering, lowest.g);
  return fmt::format("{} It cuts off {} at {}{}, above the limit of {}.", usual,
                     cut.size() == 1 ? context.name(lowest.node) : counted(cut.size(), "node"), key,
                     cut.size() > 1 && ordering.has_f() ? " or more" : "",
                     g_text(ordering, lowest.against));
}

std::string describe_bounded(const SentenceContext& context, const Event& event) {
  switch (event.kind) {
    case EventKind::NoCheaper:
      return fmt::format("Skip {}: it was reached at {} before, and {} is no better.",
                         context.name(event.node), cost_so_far(context.ordering, event.against),
                         g_text(context.ordering, event.g));
    case EventKind::Exhausted:
      return "The stack is empty and nothing was cut off, so there is no path.";
    case EventKind::Stopped:
      return "That is the limit on expansions, so the search gives up without an answer.";
    default: return {};
  }
}

}  // namespace pathscope
