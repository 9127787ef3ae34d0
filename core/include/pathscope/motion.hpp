// Agents in a potential field, and crowds, stepped frame by frame. What this header declares keeps
// working in every later release. docs/library-motion.md has an example and the settings.
//
// Bad input throws Error. A session copies what it is given, and serves one thread at a time. One
// that was moved from may only be assigned to or destroyed.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pathscope/pathscope.hpp"

namespace pathscope {
inline namespace v1 {

struct Circle {
  Waypoint centre = {};
  double radius = 0;
};

// A rectangle, by two opposite corners.
struct Zone {
  Waypoint from = {};
  Waypoint to = {};
};

struct NamedForce {
  std::string name;  // for people to read, as "Goal"
  double x = 0;
  double y = 0;
};

struct FieldSetup {
  Waypoint start = {};
  Waypoint goal = {};
  std::vector<Circle> circles = {};  // obstacles, besides the map's walls
};

struct FieldAgent {
  enum class Status { Moving, Arrived, LocalMinimum, Oscillating, GoalRepelled, Limit, Blocked };

  Waypoint at;
  Status status = Status::Moving;
  std::vector<NamedForce> forces;  // on the agent; the first is the pull of its goal or waypoint
};

class FieldSession {
 public:
  FieldSession(const Map& map, const FieldSetup& setup, const Settings& settings = {});
  // A scene file or "example:NAME", with all that it holds. `settings` override its own.
  // This reads files, and so needs the target pathscope::core.
  static FieldSession load(const std::string& path, const Settings& settings = {});
  FieldSession(FieldSession&& other) noexcept;
  FieldSession& operator=(FieldSession&& other) noexcept;
  ~FieldSession();

  // Moves every agent once. False, with nothing changed, if all have stopped.
  bool step();
  bool done() const;

  int steps() const;
  int agent_count() const;  // a scene can hold several
  FieldAgent agent(int index = 0) const;
  std::vector<Circle> moving_obstacles() const;

 private:
  friend struct Access;
  struct State;
  explicit FieldSession(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

// People, unless the setting "kind" says otherwise. On a Map a cell is a metre.
struct CrowdGroup {
  Zone area = {};
  int count = 0;                      // how many start at random places in the area
  std::vector<Waypoint> placed = {};  // and where others start
  Waypoint target = {};               // where members of the kind "steering" head for
  Settings settings = {};             // the group's own, as {"kind", "steering"}, {"seek", "1"}
};

struct CrowdSetup {
  std::vector<CrowdGroup> groups = {};
  std::vector<Zone> exits = {};      // people go to the nearest, and leave there
  std::vector<Circle> circles = {};  // obstacles, besides the map's walls
};

struct CrowdMember {
  int id = 0;         // it stays the same, and is never used again
  int group = 0;      // counted from 0
  Waypoint at;        // in cells
  Waypoint velocity;  // in m/s
  double radius = 0;  // in metres
  bool injured = false;
};

class CrowdSession {
 public:
  enum class Status { Running, Done, Blocked, Limit };

  CrowdSession(const Map& map, const CrowdSetup& setup, const Settings& settings = {});
  // A scene file or "example:NAME", with all that it holds. `settings` override its own.
  // This reads files, and so needs the target pathscope::core.
  static CrowdSession load(const std::string& path, const Settings& settings = {});
  CrowdSession(CrowdSession&& other) noexcept;
  CrowdSession& operator=(CrowdSession&& other) noexcept;
  ~CrowdSession();

  // Goes on by 20 ms. False, with nothing changed, if the run has ended.
  bool step();
  bool done() const;
  // How many threads a step may use; at first 1. The result does not depend on it.
  void set_threads(int threads);

  Status status() const;
  double seconds() const;
  std::vector<CrowdMember> members() const;      // those who are there now
  std::vector<NamedForce> forces(int id) const;  // on the member with that id
  std::vector<double> exit_times() const;        // in seconds, earliest first

 private:
  friend struct Access;
  struct State;
  explicit CrowdSession(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace v1
}  // namespace pathscope
