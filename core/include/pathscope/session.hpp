// A search that a program steps, frame by frame. What this header declares keeps working in every
// later release. docs/library.md has examples.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <pathscope/pathscope.hpp>

namespace pathscope {
inline namespace v1 {

// A program's own graph. Only the nodes that a search meets are asked about, so it may be endless.
struct Graph {
  // Any number. On a map, cell (x, y) is y × width + x, and nodes that are no cells (corners of
  // walls, a partition's nodes) come after the last cell: see Session::position().
  using Id = std::uint64_t;

  struct Edge {
    Id node = 0;      // at the edge's other end
    double cost = 1;  // from 0 to 10,000,000; infinity leaves the edge out
  };

  std::function<std::vector<Edge>(Id)> successors;
  // The edges that lead to a node. Only the bidirectional searches need them.
  std::function<std::vector<Edge>(Id)> predecessors = {};
  // An estimate of the cost between two nodes; without it, 0.
  std::function<double(Id from, Id to)> heuristic = {};
  // Without it, every node is at (0, 0).
  std::function<Waypoint(Id)> position = {};
};

// A program's own rules on a map. Either may be left out.
struct Callbacks {
  // In place of the settings' heuristic.
  std::function<double(Waypoint from, Waypoint to)> heuristic = {};
  // The cost of a move that the map allows, in place of `usual`. Infinity forbids the move.
  std::function<double(Position from, Position to, double usual)> move_cost = {};
};

struct SearchNode {
  Graph::Id id = 0;
  Waypoint at;
  std::optional<Graph::Id> parent;
  double g = 0;  // the cost so far; the number of steps in a search that counts steps
  double h = 0;
  int lane = 0;  // 1 in the second of two searches: the backward one, or a hierarchy's other level
};

struct SearchEvent {
  enum class Kind {
    Opened,     // it was not open, and now is
    Updated,    // it stays open, with another g, h or parent
    Closed,     // it is expanded
    Forgotten,  // it is neither open nor closed any more
  };

  Kind kind = Kind::Opened;
  SearchNode node;  // as the event left it
};

// One search. It keeps what it needs of its solver or graph, and serves one thread at a time. What
// a callback throws passes through the constructor or step(); after the latter the session is done.
// One that has been moved from may only be assigned to or destroyed.
class Session {
 public:
  // On a map, see Solver::begin().
  Session(Graph graph, Graph::Id from, Graph::Id to, const Settings& settings = {});
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  // A step expands one node at the most. False if the session was done already.
  bool step(std::uint64_t steps = 1);
  bool done() const;
  // The result, with the path to walk. The status is Limit while there is no answer yet.
  Solution solution() const;

  // These four throw Error once the search is too long to be recorded: some 25 million events.
  // The events are those of the last call of step(), or before any, the opening of the start.
  std::vector<SearchEvent> events() const;
  std::vector<SearchNode> open() const;    // best first; lane 0, and then lane 1
  std::vector<SearchNode> closed() const;  // in order of expansion
  std::optional<SearchNode> node(Graph::Id id, int lane = 0) const;

  // The search's own nodes along the path that was found, such as jump points, before any
  // smoothing. Until then, the best so far: an anytime search's latest path, or the way to the
  // expanded node that looks nearest to the goal. For a replanner it is always the plan from its
  // agent on.
  std::vector<Graph::Id> best_path() const;
  // The place of any node, whether or not it is a cell.
  Waypoint position(Graph::Id id) const;
  // Where a replanner's agent stands. Other searches have none.
  std::optional<Position> agent() const;

  // Tell a search that replans of a change to its map. One that had found no path goes on. A cost
  // also opens a wall. No wall may fall on the agent, whose radius may be 0.5 at the most.
  void set_cost(Position cell, double cost);
  void set_wall(Position cell);

 private:
  friend class Solver;
  struct State;

  explicit Session(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace v1
}  // namespace pathscope
