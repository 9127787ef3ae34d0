// A file on its way to the reader of its format.
#pragma once

#include <filesystem>

#include "io/graphs/graph_file.hpp"
#include "io/load.hpp"

namespace pathscope {

class Xml;
struct TraceEvents;

// Shared, because some readers keep the text to read it again after the user's choices.
using SharedText = std::shared_ptr<const std::string>;

// What the caller knows of a file, and wants of it.
struct LoadHints {
  enum class Is { Never, Perhaps, Surely };

  Is is_trace = Is::Perhaps;
  const Scene* map = nullptr;  // the map or graph that a trace is played on
  LoadOptions options = {};
  bool may_be_plan = true;  // for many agents
};

struct FileSource {
  SharedText text;             // UTF-8, or the raw bytes for a binary format
  std::filesystem::path path;  // empty if there is no file, as for the clipboard
  LoadHints hints;
  TableReading& table;

  // These are set once the text has been parsed as XML, or as JSON or YAML.
  const Xml* xml = nullptr;
  const Json* tree = nullptr;
  TraceEvents* events = nullptr;

  const LoadOptions& options() const { return hints.options; }
  // The first line that is not blank, trimmed.
  std::string_view first_line() const;
  bool has_root(std::string_view name) const;
  bool has_key(std::string_view key) const;
};

// Finds the format, and reads the file.
Loaded open_bytes(std::string bytes, const std::filesystem::path& path, const LoadHints& hints);

Loaded of_graph(Format format, GraphFile file);

}  // namespace pathscope
