// Puts another program's plan for many agents onto its map.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// The plan on the map that its file names, or else on a blank one. Without `agents`, each path's
// own ends are its start and goal.
Loaded open_given_plan(GivenPlan plan, std::span<const AgentTask> agents,
                       const std::string& map_file, const FileSource& source);

// If so, a file of paths that is opened over the scene is meant for all its agents.
bool shows_many_agents(const Scene& scene, Mode view);
bool holds_given_plan(const Scene& scene);

// Moves a plan to another map. If that is a scenario or has several agents, the plan is for the
// first `count` of them. Throws InputError if it has more paths than that.
void lay_plan_over(Loaded& plan, const Loaded& map, std::optional<int> count = {});

// The same for the map that is open, if the plan came without one and fits on it.
void lay_plan_over_open_map(Loaded& plan, const Loaded& open);

}  // namespace pathscope
