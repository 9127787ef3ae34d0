#include "world/graphs/graph_world.hpp"

#include <glm/common.hpp>

#include "world/graphs/graph_layout.hpp"

namespace pathscope {
namespace {

void check_graph_end(const NamedGraph& graph, const std::string& name, const char* role) {
  if (graph.find(name) != kNoNode) return;
  constexpr std::size_t kMostListed = 30;
  std::vector<std::string> names;
  for (std::size_t node = 0; node < std::min(kMostListed, graph.nodes.size()); ++node)
    names.push_back(graph.nodes[node].name);
  throw input_error("the {} {} is no node of the graph; it has {}{}", role, in_quotes(name),
                    join(names, ", "), graph.nodes.size() > kMostListed ? " and more" : "");
}

bool has_lone_nodes(const NamedGraph& graph) {
  std::vector<bool> has_edge(graph.nodes.size());
  for (const NamedGraph::Link& link : graph.links) has_edge[link.from] = has_edge[link.to] = true;
  return contains(has_edge, false);
}

}  // namespace

Bounds GraphWorld::bounds() const {
  // With few nodes there must be room to draw more.
  const Point least = graph->nodes.size() < 3 ? Point(28, 18) : Point(14, 7);
  const Bounds nodes = graph->bounds();
  const Point half = glm::max(nodes.max - nodes.min, least) / 2.0;
  return {nodes.middle() - half, nodes.middle() + half};
}

std::string GraphWorld::size_in_words() const {
  return counted(graph->nodes.size(), "node") + ", " + counted(graph->links.size(), "edge");
}

std::string GraphWorld::ends_in_words() const {
  return fmt::format("from {} to {}", ends.start, join(ends.goals, " or "));
}

std::size_t GraphWorld::bytes_beyond(const World& other) const {
  const auto* world = dynamic_cast<const GraphWorld*>(&other);
  if (world != nullptr && world->graph.get() == graph.get()) return 0;
  return graph->nodes.size() * sizeof(NamedGraph::Node) +
         graph->links.size() * sizeof(NamedGraph::Link);
}

void GraphWorld::check_ends() const {
  if (ends.start.empty()) throw InputError("there is no start: give one with --from NAME");
  check_graph_end(*graph, ends.start, "start");
  if (ends.goals.empty()) throw InputError("there is no goal: give one with --to NAME");
  for (const std::string& goal : ends.goals) check_graph_end(*graph, goal, "goal");
}

std::string GraphWorld::settle(const PaneSettings& first_pane) {
  const bool guesses = !has_ends() && !graph->links.empty();
  if (guesses) {
    // Edges are usually listed from the start toward the goal.
    if (ends.start.empty()) ends.start = graph->nodes[graph->links.front().from].name;
    const NamedGraph::Link& last = graph->links.back();
    if (ends.goals.empty())
      ends.goals = {
          graph->nodes[graph->nodes[last.to].name == ends.start ? last.from : last.to].name};
  }
  if (!graph->has_positions && !is_bare_tree(*this, first_pane)) {
    NamedGraph laid_out = *graph;
    lay_out(laid_out, graph->find(ends.start));
    graph = share(std::move(laid_out));
  }
  return guesses ? "The file lacks a start or a goal. Set your own with the tools S and G." : "";
}

void GraphWorld::swap_ends() {
  if (has_ends()) std::swap(ends.start, ends.goals[0]);
}

Features GraphWorld::own_features(Features asked) const {
  using namespace feature;
  return kGraph | (ends.start.empty() && ends.goals.empty() ? 0U : kEnds) |
         (ends.goals.size() > 1 ? kSeveralGoals : 0U) | (graph->has_positions ? kPositions : 0U) |
         ((asked & kEstimates) != 0 && graph->has_estimates() ? kEstimates : 0U) |
         ((asked & kLoneNodes) != 0 && has_lone_nodes(*graph) ? kLoneNodes : 0U);
}

bool is_bare_tree(const GraphWorld& world, const PaneSettings& pane) {
  return pane.lacks_its_world() && !world.graph->has_positions;
}

void GraphWorld::choose_ends(const std::optional<std::string>& from,
                             const std::optional<std::string>& to) {
  if (from) ends.start = *from;
  if (!to) return;
  ends.goals = {*to};
  if (graph->find(*to) != kNoNode) return;
  ends.goals.clear();
  for (const std::string_view name : split(*to, ",")) {
    if (!ends.is_goal(trim(name))) ends.goals.emplace_back(trim(name));
  }
}

void GraphWorld::arrange(const PaneSettings& first_pane) {
  GraphWorld settled = *this;
  settled.settle(first_pane);
  graph = settled.graph;
}

}  // namespace pathscope
