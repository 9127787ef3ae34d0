// Converts between the installed classes and the internal types.
#pragma once

#include <pathscope/fleet.hpp>
#include <pathscope/motion.hpp>
#include <pathscope/report.hpp>

#include "base/error.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "pathscope/pathscope.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

struct FleetRun;

inline namespace v1 {

struct Access {
  static const Grid& grid(const Map& map);
  static GridWorld world(const Map& map);
  static const PreparedMap& planner(const Solver& solver);

  // The installed classes, for a scene that is already open.
  static Map map(const MapScene& scene);
  static Solver solver(const MapScene& scene);
  static SceneSolver scene_solver(Scene scene, std::vector<std::string> notes = {});
  static FieldSession field_session(const MapScene& scene);
  static CrowdSession crowd_session(const MapScene& scene);
  static FleetSession fleet_session(const MapScene& scene);
  static FleetResult fleet_result(const FleetRun& run);
};

}  // namespace v1

// Calls `work`, and rethrows an InputError as the installed Error.
template <class Work>
auto with_public_errors(Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw Error(error.what());
  }
}

inline Status internal_status(Solution::Status status) {
  return std::array{Status::Found, Status::NoPath, Status::Limit}[static_cast<int>(status)];
}

inline Solution::Status public_status(Status status) {
  using enum Solution::Status;
  return status == Status::Found ? Found : status == Status::NoPath ? NoPath : Limit;
}

inline Position position_of(Cell cell) {
  return {cell.x, cell.y};
}
inline std::optional<Position> position_of(std::optional<Cell> cell) {
  return cell ? std::optional(position_of(*cell)) : std::nullopt;
}

// Rethrows an Error as an InputError, for the program's own calls of the installed interface.
template <class Work>
auto with_input_errors(Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw InputError(error.what());
  }
}

}  // namespace pathscope
