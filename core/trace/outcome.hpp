// How a search ended.
#pragma once

#include <array>

#include "base/cell.hpp"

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

struct Outcome {
  Status status = Status::Running;
  Path path;
  Path unsmoothed;                             // empty unless smoothing had something to look at
  std::vector<std::array<Point, 2>> corridor;  // until the funnel has pulled the path tight
  std::vector<int> ticks;                      // of a walking agent: when it made each move
  std::uint64_t steps = 0;  // of the search itself, without smoothing or the funnel
  std::uint64_t expanded = 0;
  std::uint64_t sight_checks = 0;
  std::uint64_t scans = 0;

  bool found() const { return status == Status::Found; }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

}  // namespace pathscope
