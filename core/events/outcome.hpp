// How a search ended.
#pragma once

#include <array>
#include <string>

#include "base/cell.hpp"
#include "events/event.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

enum class Status { Running, Found, NoPath, Limit };

// As the command line spells it.
constexpr const char* status_id(Status status) {
  switch (status) {
    case Status::Found: return "found";
    case Status::NoPath: return "no_path";
    case Status::Limit: return "limit";
    case Status::Running: break;
  }
  return "running";
}

// One of the paths that an anytime search found.
struct InterimSolution {
  std::uint64_t step;
  std::uint64_t expanded;  // expansions until it was found
  double weight;
  double cost;
  double bound;  // with a consistent heuristic, it costs at most this many times the least
  Path path;
  std::vector<NodeId> nodes = {};
  std::uint64_t samples = 0;  // samples until it was found, for a sampling planner

  friend bool operator==(const InterimSolution&, const InterimSolution&) = default;
};

struct Outcome {
  Status status = Status::Running;
  EventKind ending = EventKind::Stopped;  // the note that ended it
  std::string which_limit;    // a sentence, if the algorithm stopped at a limit of its own
  std::string halt;           // a sentence, if the space ended the search
  std::vector<NodeId> nodes;  // of the path, as the search found it
  Path path;
  std::vector<InterimSolution> solutions;
  std::vector<MapEdit> edits;  // made to the map while the agent walked
  Path unsmoothed;             // the path before smoothing; empty if it was not smoothed
  std::vector<bool> dropped;   // for each inner point of `unsmoothed` decided so far
  std::vector<std::array<Point, 2>> corridor;  // portals, until the funnel has finished
  std::vector<int> ticks;                      // the tick of each move of a walking agent
  std::uint64_t steps = 0;  // of the search itself, without smoothing or the funnel
  std::uint64_t expanded = 0;
  std::uint64_t sight_checks = 0;
  std::uint64_t scans = 0;
  std::uint64_t samples = 0;

  // The path, or the latest solution of an anytime search that was stopped.
  const Path& best_path() const {
    return found() || solutions.empty() ? path : solutions.back().path;
  }
  const std::vector<NodeId>& best_nodes() const {
    return found() || solutions.empty() ? nodes : solutions.back().nodes;
  }
  bool found() const { return status == Status::Found; }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

}  // namespace pathscope
