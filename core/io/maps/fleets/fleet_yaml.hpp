// The scenarios and the schedules of libMultiRobotPlanning, in YAML or JSON.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// PyYAML can write a whole file between braces. It then begins as JSON does, but its keys are bare.
bool is_fleet_yaml_in_braces(std::string_view text);
bool is_fleet_tree(const FileSource& source);
// A file may hold both a scenario and its schedule.
Loaded open_fleet_tree(const FileSource& source);

// The map's walls and its agents, as a scenario. Throws InputError if it has no agents.
std::string to_fleet_yaml(const GridWorld& map);

}  // namespace pathscope
