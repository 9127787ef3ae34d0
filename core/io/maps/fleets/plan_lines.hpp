// Plans for many agents as lines of text: "Agent 0: (row,column)->…" for each agent, as CBSH2-RTC
// and EECBS write them, or "0:(x,y),(x,y),…" for each time, as LaCAM does.
#pragma once

#include "io/formats/file_source.hpp"
#include "io/text/lines.hpp"

namespace pathscope {

bool has_line_for_each_agent(const FileSource& source);
Loaded open_lines_of_agents(const FileSource& source);

bool has_line_for_each_time(const FileSource& source);
Loaded open_lines_of_times(const FileSource& source);

// In LaCAM's format. Every path must have a cell.
std::string to_lines_of_times(std::span<const AgentTask> agents, const FleetPlan& plan);

// "(1,2)(1,3)", and back. Throws InputError.
std::string timed_path_text(const TimedPath& path);
TimedPath parse_timed_path(const Line& line);

}  // namespace pathscope
