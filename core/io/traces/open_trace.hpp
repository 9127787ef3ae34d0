// Opens a trace or a printed path, over the map or the graph that belongs to it.
#pragma once

#include "io/formats/file_source.hpp"
#include "io/traces/trace_reader.hpp"

namespace pathscope {

// A file is known to be a trace only once it is parsed, and its events are too many to keep. So
// they are read as they come, and an error is kept in `failure` until then.
struct TraceEvents {
  TraceReader reader;
  std::optional<InputError> failure;
  std::function<void(TraceReader&)> read_again;

  void take(const Json& event);
};

// Opens a trace in JSON or YAML, whose events are in `source.events`.
Loaded open_trace_tree(const FileSource& source);
// Opens the lines that a program has printed: events, a path, or both.
Loaded open_printed_trace(const FileSource& source);

// Puts the trace that a scene holds onto another map, graph or puzzle. Throws InputError if it does
// not fit.
Scene over_world(const Scene& trace, Scene world);
// People open a map and then its trace. So a trace that came without its world is put onto the open
// scene, if it fits.
// So is a plan for many agents; `scenario` has the rows of the open file, if it is one.
void lay_over_open_world(Loaded& loaded, const std::optional<Scene>& open,
                         const std::vector<Query>& scenario = {});

// Reads pasted text as a path on the scene `open`. Returns nothing unless the path runs from the
// map's start to its goal, as a broken matrix could otherwise pass for a path.
std::optional<Loaded> as_path_on(const Scene& open, const std::string& text);

// For after a change of the map's lattice or links, or of the first pane's unit. It does nothing
// unless that pane plays a trace of cells.
void place_trace_again(Loaded& loaded);

}  // namespace pathscope
