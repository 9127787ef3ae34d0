// What an algorithm reports as it works. The window draws and explains from events alone.
#pragma once

#include <cstdint>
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
  Repaired,  // it gets a new parent, because the assumed one failed the sight check
  Updated,   // it stays open, and its values change for any other reason
  Expanded,
  Retired,  // neither open nor closed any more

  // Notes: they change nothing, and are recorded only around the step on screen.
  NotGoal,
  Considered,  // `node` from `parent`, for a total of g
  NoCheaper,   // the offered g is not below the node's own, `against`
  KeptClosed,  // the offered g is lower, but the node is closed and reopening is off
  AlreadySeen,
  IsClosed,
  Deferred,    // the node's key is above the limit `against`
  Scanned,     // a ray from `parent` to `node` that found nothing
  Jumped,      // a ray that found the jump point `node`
  Probed,      // a side ray that found nothing
  ProbeHit,    // a side ray that found a jump point
  SightClear,  // `parent` sees `node` and would give it g; the other candidate gives `against`
  SightBlocked,
  Spotted,  // `node` is in sight of `parent`
  Met,      // both directions know `node`; the joined path costs g
  Dropped,  // smoothing removed a point from the path
  Kept,
  Narrowed,  // the funnel took in a portal
  Found,
  Exhausted,
  Stopped,  // the search reached a limit
  FirstOwnNote,
};

// The kind of a note that belongs to one algorithm or family, which also supplies its sentence.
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
  bool assumed = false;  // the line of sight from the parent has not been checked yet

  friend bool operator==(const Event&, const Event&) = default;
};

// A line of pseudocode lights up for the kinds of event that it lists.
struct CodeLine {
  std::string_view text;
  std::vector<EventKind> kinds = {};
};
using Pseudocode = std::vector<CodeLine>;

// The index of the line that lists `kind`, or -1. If several do, it gives the first, or the last if
// `late` is set. Set `late` once the step's node has been closed.
int line_of(const Pseudocode& code, EventKind kind, bool late = false);

constexpr bool is_sight_check(EventKind kind) {
  return kind == EventKind::SightClear || kind == EventKind::SightBlocked;
}

}  // namespace pathscope
