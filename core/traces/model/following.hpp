// Whether a model could have made the observed steps, under some order of ties.
#pragma once

#include "base/progress.hpp"
#include "traces/model/model_search.hpp"

namespace pathscope {

// A step that the model could not have made.
struct Departure : Sign {
  enum class Kind { Order, G, MissingNeighbour, Other };
  Kind kind = Kind::Other;
  bool passes_over_improved = false;  // the node that should have come first had been improved
  int event = 0;                      // its index among the observed events
};

struct Following {
  // The steps settle `closed` and `goal_test` by themselves, so those may differ from what was
  // given.
  SearchModel model;
  std::vector<Departure> departures = {};
  int oddities = 0;  // changes that were not printed, and printed ones that were not made
  std::optional<double> goal_cost = {};  // of the model's own path

  // The first step that shows each of these.
  std::optional<Sign> ignored = {};      // an open node keeps its g against a cheaper way
  std::optional<Sign> overwritten = {};  // an open node gets a dearer way
  std::optional<Sign> kept_closed = {};  // a closed node is offered a cheaper way
  std::optional<Sign> repeated = {};     // a node is expanded again, with no lower g
  std::optional<Sign> circled = {};      // and that by a way that comes back to it
  std::optional<Sign> skipped = {};
  std::optional<Sign> other_parent = {};  // a node's parent is not the one that gave it its g
  std::optional<Sign> early = {};
  int repeats = 0;
  int skips = 0;  // new nodes that lie in a skipped direction

  bool fits() const { return departures.empty(); }
};

enum class FollowUntil { FirstDeparture, End };

// `as_printed` takes the moves from the events, and not from the space.
Following follow(const ObservedSearch& seen, const Ground& ground, const SearchModel& model,
                 bool as_printed, FollowUntil until, Progress* progress);

}  // namespace pathscope
