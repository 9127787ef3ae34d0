// Runs a user's Python under the observer, whose files are in observer/.
#pragma once

#include "views/search/traces/program.hpp"

namespace pathscope {

// Reads the file. Throws InputError.
Script read_script(const std::string& path);
// Whether the file is Python that may search, and so is more than a map or a graph in an array.
bool is_python_search(const std::string& path);

// Watches the script's own run. Throws InputError, with what the user can do.
std::shared_ptr<const Watch> watch_script(const Script& script, double seconds,
                                          Progress* progress = nullptr);

Trace ask_watched(const Watch& watch, const Scene& asked, double seconds, const Asking& asking,
                  Progress* progress);

// Calls the script's `function` for each free cell of a scene's map, in reading order.
std::vector<double> estimates_by(const Script& script, const Scene& asked, double seconds,
                                 Progress* progress = nullptr);

}  // namespace pathscope
