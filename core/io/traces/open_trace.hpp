// Opens a trace or a printed path, over the map or the graph that belongs to it.
#pragma once

#include "io/formats/file_source.hpp"
#include "io/traces/trace_reader.hpp"

namespace pathscope {

// A file is known to be a trace only once it is parsed, and its events are too many to keep. So
// they are read as they come, and what goes wrong waits until then.
struct TraceEvents {
  TraceReader reader;
  std::optional<InputError> failure;
  std::function<void(TraceReader&)> read_again;

  void take(const Json& event);
};

// Of JSON or YAML, whose events the source has.
Loaded open_trace_tree(const FileSource& source);
// Of lines that a program has printed.
Loaded open_printed_trace(const FileSource& source);

// The trace that a scene holds, over another map, graph or puzzle. Throws InputError if it does not
// fit.
Scene over_world(const Scene& trace, Scene world);
// People open a map and then its trace. So one that lacks its world takes the open one, if it fits.
void lay_over_open_world(Loaded& loaded, const std::optional<Scene>& open);

// For text that is pasted over the scene `open`: the path that it is, if that has both ends on the
// map's own. Otherwise a broken matrix could pass for a path.
std::optional<Loaded> as_path_on(const Scene& open, const std::string& text);

}  // namespace pathscope
