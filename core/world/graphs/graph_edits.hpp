// The editor's operations on a scene's graph. Those that name a node which is gone do nothing.
#pragma once

#include "base/cell.hpp"
#include "world/graphs/graph_world.hpp"

namespace pathscope {

// Every edit copies the graph, so a larger one can only have its start and goals changed.
constexpr std::size_t kMostEditedNodes = 5000;

// Gives its name: A, B and so on. The first node becomes the start.
std::string add_node(GraphWorld& world, Point at);
void move_node(GraphWorld& world, const std::string& name, Point to);
// Throws InputError if the new name is none, or is taken.
void rename_node(GraphWorld& world, const std::string& name, const std::string& new_name);
void set_estimate(GraphWorld& world, const std::string& name, std::optional<double> h);
void remove_node(GraphWorld& world, const std::string& name);

// It becomes the last of the links.
void add_link(GraphWorld& world, const std::string& from, const std::string& to, bool is_one_way);
// Once a cost is typed, costs no longer follow the lengths.
void set_link_cost(GraphWorld& world, std::size_t link, double cost);
// From two-way to one way, to the other way, and back.
void turn_link(GraphWorld& world, std::size_t link);
void remove_link(GraphWorld& world, std::size_t link);

void set_all_one_way(GraphWorld& world, bool is_one_way);
void set_costs_follow_length(GraphWorld& world, bool follow);
void tidy_graph(GraphWorld& world);

// The typed h goes on to count for the new goals if it can be meant for them.
void set_goals(GraphWorld& world, std::vector<std::string> goals);

}  // namespace pathscope
