#include "analysis/narration.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "trace/open_order.hpp"

namespace pathscope {
namespace {

using By = Ordering::By;

class Narrator {
 public:
  explicit Narrator(Replay& replay)
      : replay_(replay), run_(replay.run()), log_(run_.log), ordering_(run_.planner.ordering()) {}

  std::string whole_step() const;
  std::string moment(const Event& event, EventId applied) const;
  Kind ending() const;

 private:
  std::string at(NodeId node) const { return to_text(log_.places().point(node)); }
  bool walks() const { return run_.planner.algorithm().promise == Promise::Nothing; }
  std::string so_far(Cost g) const;
  std::string score(const Event& event) const;
  std::string started(const Event& event) const;
  std::string expanded(EventId id) const;
  std::string ties(EventId id) const;
  std::string opened(const Event& event, EventId id) const;
  std::string tally() const;
  std::string end_sentence() const;

  Replay& replay_;
  const Run& run_;
  const Log& log_;
  const Ordering& ordering_;
};

std::string Narrator::so_far(Cost g) const {
  return ordering_.by == By::Arrival ? counted(g / kUnitCost, "step") : "g = " + cost_text(g);
}

std::string Narrator::score(const Event& event) const {
  if (ordering_.by == By::H) return "h = " + cost_text(event.h);
  if (!ordering_.has_f()) return so_far(event.g);
  const std::string weight = ordering_.weight == 1 ? "" : fmt::format("{} × ", ordering_.weight);
  return fmt::format("f = {} + {}{} = {}", cost_text(event.g), weight, cost_text(event.h),
                     cost_text(ordering_.key(event.g, event.h)));
}

std::string Narrator::started(const Event& event) const {
  return fmt::format("Open the {} {}: {}.", event.lane == kForward ? "start" : "goal",
                     at(event.node), score(event));
}

std::string Narrator::expanded(EventId id) const {
  const Event event = log_.event(id);
  const char* side = !log_.has_lane(kBackward) ? ""
                     : event.lane == kForward  ? " forward"
                                               : " backward";
  if (walks()) return fmt::format("Step to {}: {}.", at(event.node), score(event));
  const char* why = ordering_.by == By::Arrival ? "first in the queue, at "
                    : ordering_.by == By::Sweep ? "next within the limit, "
                                                : "lowest ";
  return fmt::format("Expand {}{}: {}{}.{}", at(event.node), side, why, score(event), ties(id));
}

std::string Narrator::ties(EventId id) const {
  if (ordering_.by == By::Arrival || ordering_.by == By::Sweep) return {};
  const Rank winner = rank_of(log_, ordering_, log_.record(id).previous());
  int tied = 0;
  int still_tied = 0;
  replay_.look_back(id, [&](const Cursor& cursor) {
    for (const EventId other : cursor.open_events()) {
      const Rank rank = rank_of(log_, ordering_, other);
      if (log_.record(other).lane != log_.record(id).lane || rank.key != winner.key) continue;
      ++tied;
      still_tied += rank.tie() == winner.tie();
    }
  });
  if (tied == 0) return {};
  constexpr std::array kRules = {"the larger g", "the smaller g", "the newest", "the oldest"};
  const char* rule = kRules[static_cast<int>(ordering_.tie_break)];
  const std::string lead = fmt::format(" Tied with {}; ", counted(tied, "other"));
  if (still_tied == 0) return lead + rule + " wins.";
  if (still_tied == tied) return lead + "g is equal too, so the first in reading order wins.";
  return lead + rule + " wins, then the first in reading order.";
}

std::string Narrator::opened(const Event& event, EventId id) const {
  if (walks())
    return fmt::format("Choose {}, the unvisited neighbour with the lowest {}.", at(event.node),
                       score(event));
  if (event.kind == Kind::Opened)
    return fmt::format("Open {} with parent {}: {}.", at(event.node), at(event.parent),
                       score(event));
  const Event before = log_.event(log_.record(id).previous());
  return fmt::format("{} {}: with parent {} its g falls from {} to {}.",
                     event.kind == Kind::Reopened ? "Reopen" : "Improve", at(event.node),
                     at(event.parent), cost_text(before.g), cost_text(event.g));
}

std::string Narrator::tally() const {
  std::vector<std::string> parts;
  for (const auto& [kind, verb] : {std::pair{Kind::Opened, "opens"},
                                   {Kind::Improved, "improves"},
                                   {Kind::Reopened, "reopens"}}) {
    int count = 0;
    for (EventId id = replay_.expansion(); id <= replay_.cursor().position(); ++id)
      count += log_.event(id).kind == kind;
    if (count > 0) parts.push_back(fmt::format("{} {}", verb, counted(count, "node")));
  }
  return parts.empty() ? "It opens nothing." : "It " + join(parts, " and ") + ".";
}

Kind Narrator::ending() const {
  if (run_.log_is_cut || run_.outcome.status == Status::Limit) return Kind::Expanded;
  if (run_.outcome.found()) return Kind::Found;
  return walks() ? Kind::DeadEnd : Kind::Exhausted;
}

std::string Narrator::end_sentence() const {
  if (run_.log_is_cut)
    return "The recording ends here, at its memory budget. The search went on unrecorded.";
  if (run_.outcome.status == Status::Limit)
    return "That is the limit, so the search stops without an answer.";
  if (ending() == Kind::DeadEnd)
    return "Every neighbour is a wall or was visited, and the walk never goes back.";
  if (ending() == Kind::Exhausted)
    return "Nothing is left open, so the search ends without a path.";
  if (log_.has_lane(kBackward))
    return "The two searches have met, and their halves join into the path.";
  return "It is the goal, so its parents give the path.";
}

std::string Narrator::whole_step() const {
  if (replay_.expansion() == kNoEvent) {
    std::vector<std::string> starts;
    for (EventId id = 1; id <= replay_.cursor().position(); ++id)
      starts.push_back(started(log_.event(id)));
    return join(starts, " ");
  }
  const EventId last = replay_.cursor().position();
  const std::string rest = replay_.at_end() ? end_sentence()
                           : walks()        ? opened(log_.event(last), last)
                                            : tally();
  return expanded(replay_.expansion()) + " " + rest;
}

std::string Narrator::moment(const Event& event, EventId applied) const {
  const std::string node = event.node == kNoNode ? "" : at(event.node);
  const std::string from = event.parent == kNoNode ? "" : at(event.parent);
  const std::string g = cost_text(event.g);
  const std::string against = cost_text(event.against);
  switch (event.kind) {
    case Kind::Started: return started(event);
    case Kind::Opened:
    case Kind::Improved:
    case Kind::Reopened: return opened(event, applied);
    case Kind::Expanded: return expanded(applied);
    case Kind::NotGoal: return fmt::format("{} is not the goal.", node);
    case Kind::Considered:
      if (walks()) return fmt::format("Look at {}: {}.", node, score(event));
      return fmt::format("Look at {}: by way of {} it would be at {}.", node, from,
                         so_far(event.g));
    case Kind::NoCheaper:
      return fmt::format("Skip {}: {} is no better than the {} that it has.", node, g, against);
    case Kind::KeptClosed:
      return fmt::format("Skip {}: {} beats its {}, but it is closed and reopening is off.", node,
                         g, against);
    case Kind::AlreadySeen: return fmt::format("Skip {}: it was seen before.", node);
    case Kind::Deferred:
      return fmt::format("Leave {} for later: {} is above the limit, {}.", node, score(event),
                         against);
    case Kind::LimitRaised:
      return fmt::format("The round is over. The limit becomes {}, the lowest f left.", against);
    case Kind::Scanned:
      return fmt::format("The scan from {} ends at {} with no jump point, so it opens nothing.",
                         from, node);
    case Kind::Jumped:
      return fmt::format("The scan from {} stops at {}, a jump point.", from, node);
    case Kind::Probed:
      return fmt::format("Look sideways from {} as far as {}: no place to turn.", from, node);
    case Kind::ProbeHit:
      return fmt::format("Look sideways from {}: {} is the goal or has a forced neighbour.", from,
                         node);
    case Kind::Met:
      return fmt::format("Both searches know {}. Joined there, the path {}.", node,
                         ordering_.by == By::Arrival ? "takes " + so_far(event.g) : "costs " + g);
    case Kind::NotProven:
      return fmt::format("The best join costs {}, but the open nodes might give {}. Go on.", g,
                         against);
    case Kind::Found:
    case Kind::Exhausted:
    case Kind::DeadEnd: break;
  }
  return end_sentence();
}

}  // namespace

Narration narrate(Replay& replay) {
  const Narrator narrator(replay);
  const Pseudocode& code = replay.run().planner.algorithm().code();
  if (const Moment* moment = replay.moment()) {
    return {narrator.moment(moment->event, moment->applied), line_of(code, moment->event.kind)};
  }
  const Kind lit = replay.step() == 0 ? Kind::Started
                   : replay.at_end()  ? narrator.ending()
                                      : Kind::Expanded;
  return {narrator.whole_step(), line_of(code, lit)};
}

std::string describe_change(const Run& run, EventId id) {
  constexpr std::array kVerbs = {"Started", "Opened", "Improved", "Reopened", "Expanded"};
  const Event event = run.log.event(id);
  std::string text = kVerbs[static_cast<int>(event.kind)];
  if (event.lane == kBackward) text += " backward";
  if (leaves_open(event.kind) && event.parent != kNoNode)
    text += " from " + to_text(run.log.places().point(event.parent));
  return text + ", g = " + cost_text(event.g);
}

std::string cost_text(Cost cost) {
  return fmt::format("{:.2f}", to_real(cost));
}

}  // namespace pathscope
