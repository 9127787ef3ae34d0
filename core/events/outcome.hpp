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

// A path that an anytime search found on its way.
struct InterimSolution {
  std::uint64_t step;
  std::uint64_t expanded;  // by then
  double weight;
  double cost;
  double bound;  // with a consistent heuristic, it costs at most this many times the least
  Path path;
  std::vector<NodeId> nodes = {};
  std::uint64_t samples = 0;  // by then, of a planner that draws them

  friend bool operator==(const InterimSolution&, const InterimSolution&) = default;
};

struct Outcome {
  Status status = Status::Running;
  EventKind ending = EventKind::Stopped;  // the note that ended it
  std::string which_limit;    // a sentence, where the algorithm stopped at one of its own
  std::string halt;           // a sentence, where it was the space that ended the search
  std::vector<NodeId> nodes;  // of the path, as the search found it
  Path path;
  std::vector<InterimSolution> solutions;
  std::vector<MapEdit> edits;  // that a walking agent's map went through
  Path unsmoothed;             // empty unless smoothing had something to look at
  std::vector<bool> dropped;   // for each inner point of that, as far as smoothing has come
  std::vector<std::array<Point, 2>> corridor;  // until the funnel has pulled the path tight
  std::vector<int> ticks;                      // of a walking agent: when it made each move
  std::uint64_t steps = 0;  // of the search itself, without smoothing or the funnel
  std::uint64_t expanded = 0;
  std::uint64_t sight_checks = 0;
  std::uint64_t scans = 0;
  std::uint64_t samples = 0;

  // The path or, from an anytime search that was stopped, its latest.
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
