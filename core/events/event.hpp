// What an algorithm reports as it works. The window draws and explains from events alone.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "base/cost.hpp"

namespace pathscope {

enum class EventKind : std::uint8_t {
  // Changes: `node` gets a new state, parent, g and h. The log keeps all of them.
  Started,
  Opened,
  Improved,
  Reopened,
  Repaired,  // the parent that it was assumed to have would not do
  Updated,   // it stays open, with other values for some other reason
  Expanded,
  Retired,  // neither open nor closed any more

  // Notes: they change nothing, and are recorded only around the step on screen.
  NotGoal,
  Considered,  // `node` from `parent`, for a total of g
  NoCheaper,   // that g does not beat `against`
  KeptClosed,  // it does, but the node is closed and reopening is off
  AlreadySeen,
  IsClosed,
  Deferred,    // its key is above the limit `against`
  Scanned,     // a ray from `parent` to `node` that found nothing
  Jumped,      // one that found `node`
  Probed,      // a side ray that found nothing
  ProbeHit,    // one that found something
  SightClear,  // from `parent`, which would give `node` that g; the other candidate gives `against`
  SightBlocked,
  Spotted,  // `node` is in sight of `parent`
  Met,      // both directions know `node`; the joined path costs g
  Dropped,  // from the path, when it is straightened
  Kept,
  Narrowed,  // the funnel
  Found,
  Exhausted,
  Stopped,  // at a limit
  FirstOwnNote,
};

// A kind of note that only one algorithm, or one family, reports and can put into words.
constexpr EventKind own_note(int number) {
  return static_cast<EventKind>(static_cast<int>(EventKind::FirstOwnNote) + number);
}

constexpr bool is_change(EventKind kind) {
  return kind <= EventKind::Retired;
}
constexpr bool leaves_open(EventKind kind) {
  return kind < EventKind::Expanded;
}

// The direction of a bidirectional search. Each lane has its own state for every node.
using Lane = std::uint8_t;
constexpr Lane kForward = 0;
constexpr Lane kBackward = 1;
constexpr int kLanes = 2;

struct Event {
  EventKind kind = EventKind::Started;
  Lane lane = kForward;
  NodeId node = kNoNode;
  NodeId parent = kNoNode;
  Cost g = 0;
  Cost h = 0;  // before weighting
  // What a note compares g with. A change may keep a second value here: see OpenListInfo.
  Cost against = 0;
  bool assumed = false;  // the parent is not known to see the node

  friend bool operator==(const Event&, const Event&) = default;
};

// A line of pseudocode lights up for the kinds of event that it lists.
struct CodeLine {
  std::string_view text;
  std::vector<EventKind> kinds = {};
};
using Pseudocode = std::vector<CodeLine>;

// The index of the line for `kind`, or -1. Of two such lines, `late` picks the second, which is for
// after the step's node was closed.
int line_of(const Pseudocode& code, EventKind kind, bool late = false);

constexpr bool is_sight_check(EventKind kind) {
  return kind == EventKind::SightClear || kind == EventKind::SightBlocked;
}

}  // namespace pathscope
