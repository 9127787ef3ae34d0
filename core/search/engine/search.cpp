#include "search/engine/search.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "space/maps/grid_space.hpp"

namespace pathscope {

void Workspace::warm_up(NodeId node_count, int width, Lane lane) {
  // A larger map is seldom searched all over.
  constexpr NodeId kMostNodes = 1 << 22;
  if (node_count > kMostNodes) return;
  nodes[lane].reset(node_count, width);
  nodes[lane].clear();
  open[lane].warm_up();
}

bool Problem::is_on_grid() const {
  return typeid(space) == typeid(GridSpace);
}

bool Problem::has_heuristic() const {
  if (!ordering.has_h()) return false;
  return map != nullptr ? map->heuristic.metric != Metric::Zero
                        : space.has_estimate() && settings.heuristic != "zero";
}

void Search::advance(std::uint64_t steps) {
  take_steps(steps, [&] { step(); });
}

void Search::change_cell(Cell /*cell*/, Terrain /*terrain*/) {
  throw InputError("only a search that replans can be told of a changed cell");
}

Path Search::path_through(const std::vector<NodeId>& nodes) const {
  return problem_.space.path_through(nodes);
}

void Search::end(Status status, EventKind why, NodeId node) {
  outcome_.status = status;
  outcome_.ending = why;
  report_.note({.kind = why, .node = node});
}

void Search::succeed(std::vector<NodeId> nodes) {
  outcome_.path = path_through(nodes);
  outcome_.corridor = problem_.space.corridor(nodes);
  outcome_.nodes = std::move(nodes);
  end(Status::Found, EventKind::Found, outcome_.nodes.back());
}

void Search::halt(Status status, const char* reason) {
  outcome_.status = status;
  outcome_.halt = reason;
  if (status == Status::Limit) outcome_.which_limit = reason;
}

void Search::fail(EventKind why) {
  end(Status::NoPath, why);
}

void Search::give_up(EventKind why, std::string which_limit) {
  outcome_.which_limit = std::move(which_limit);
  end(Status::Limit, why);
}

std::vector<NodeId> without_loops(const std::vector<NodeId>& nodes) {
  std::unordered_map<NodeId, std::size_t> last_visit;
  for (std::size_t index = 0; index < nodes.size(); ++index) last_visit[nodes[index]] = index;
  std::vector<NodeId> kept;
  for (std::size_t index = 0; index < nodes.size(); index = last_visit[nodes[index]] + 1)
    kept.push_back(nodes[index]);
  return kept;
}

std::vector<NodeId> joined_path(const NodeTable& forward, const NodeTable& backward,
                                NodeId middle) {
  std::vector<NodeId> nodes = forward.path_to(middle);
  for (NodeId node = backward.parent(middle); node != kNoNode; node = backward.parent(node))
    nodes.push_back(node);
  return nodes;
}

}  // namespace pathscope
