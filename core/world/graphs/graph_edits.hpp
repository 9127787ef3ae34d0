// The editor's operations on a scene's graph. Given a node that does not exist, they do nothing.
#pragma once

#include "base/cell.hpp"
#include "world/graphs/graph_world.hpp"

namespace pathscope {

// Every edit copies the graph, so a larger one can only have its start and goals changed.
constexpr std::size_t kMostEditedNodes = 5000;

// Returns the new node's name: A, B and so on. It becomes the start if there is none.
std::string add_node(GraphWorld& world, Point at);
void move_node(GraphWorld& world, const std::string& name, Point to);
// Throws InputError if the new name is not a valid name, or is taken.
void rename_node(GraphWorld& world, const std::string& name, const std::string& new_name);
void set_estimate(GraphWorld& world, const std::string& name, std::optional<double> h);
void remove_node(GraphWorld& world, const std::string& name);

// The new link is appended to the graph's links.
void add_link(GraphWorld& world, const std::string& from, const std::string& to, bool is_one_way);
// Once a cost is typed, costs no longer follow the lengths.
void set_link_cost(GraphWorld& world, std::size_t link, double cost);
// Cycles the link's direction: two-way, one-way, one-way reversed, and two-way again.
void turn_link(GraphWorld& world, std::size_t link);
void remove_link(GraphWorld& world, std::size_t link);

void set_all_one_way(GraphWorld& world, bool is_one_way);
void set_costs_follow_length(GraphWorld& world, bool follow);
void tidy_graph(GraphWorld& world);

// The typed h stays in use if it is 0 at every new goal, and was typed for one of them or no goal.
void set_goals(GraphWorld& world, std::vector<std::string> goals);

}  // namespace pathscope
