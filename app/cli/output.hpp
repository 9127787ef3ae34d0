// Output that several commands share.
#pragma once

#include "cli/options.hpp"
#include "geometry/path.hpp"
#include "io/contents.hpp"

namespace pathscope {

// The file name that stands for standard output.
constexpr std::string_view kStandardOutput = "-";

// The sink throws InputError once the stream has failed, which stops the writer early.
ByteSink sink_into(std::ostream& out);

// Writes to the file `name`, or to standard output. Any warning goes to standard error first.
void write_output(const std::string& name, const Contents& contents, const Console& console);

// The map with the path on it, or one line in place of a map that would fill the terminal.
std::string map_for_terminal(const MapScene& scene, const Path& path, const Options& options);

}  // namespace pathscope
