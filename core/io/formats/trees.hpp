// JSON and YAML, whose keys say which format they are in.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// These two test the text before it is parsed. The first recognises a trace in JSON Lines.
bool has_events_on_lines(const FileSource& source);
bool is_known_tree(const FileSource& source);

// Parses the text, and hands it to the format that its keys name.
Loaded open_tree(const FileSource& source);

// These test the keys of the parsed tree. Our "own" trees are scenes and lessons.
bool is_trace_tree(const FileSource& source);
bool is_own_tree(const FileSource& source);
bool is_ros_tree(const FileSource& source);

Loaded open_own_tree(const FileSource& source);

}  // namespace pathscope
