// What the commands have in common in putting out their results.
#pragma once

#include "cli/options.hpp"
#include "geometry/path.hpp"
#include "io/contents.hpp"

namespace pathscope {

// As a file's name, it stands for standard output.
constexpr std::string_view kStandardOutput = "-";

// Throws InputError once the stream has failed, so that no more is made in vain.
ByteSink sink_into(std::ostream& out);

// To the file `name`, or to standard output. Any warning goes to standard error first.
void write_output(const std::string& name, const Contents& contents, const Console& console);

// The map with the path on it, or one line in place of a map that would fill the terminal.
std::string map_for_terminal(const MapScene& scene, const Path& path, const Options& options);

}  // namespace pathscope
