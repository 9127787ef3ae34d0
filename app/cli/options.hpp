// The command line, parsed. Commands read this, and never CLI11.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "io/load.hpp"
#include "views/common/view_state.hpp"
#include "views/search/maps/programs/program.hpp"

namespace pathscope {

constexpr int kExitDone = 0;
constexpr int kExitFailed = 1;  // no path, not arrived, or a check failed
constexpr int kExitBadInput = 2;

// Flags that were not given are empty, and leave the file's own value.
struct SceneFlags {
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::string> algorithm;
  std::optional<std::string> heuristic;
  std::optional<std::string> table;  // a file of values of h
  std::optional<std::string> weight;
  std::optional<std::string> moves;
  std::optional<std::string> corners;
  std::optional<std::string> partition;
  std::optional<std::string> escape;
  std::optional<std::string> seed;
  std::optional<std::string> map;  // of a trace
  std::optional<int> query;
  std::optional<int> page;  // of a lesson, from 1
  std::optional<std::string> layer;
  std::vector<std::string> cells;    // SYMBOL=MEANING
  std::vector<std::string> columns;  // ROLE=NAME
  Ask ask = Ask::Never;              // only the window can
  bool smooth = false;
  std::vector<std::string> settings;  // KEY=VALUE
};

struct Options {
  std::string file;
  std::string scenario;
  std::string out;
  std::string what;  // to export or to generate
  std::string size;
  std::string roster;
  std::vector<std::string> handout_extras;
  std::optional<std::string> scale;
  std::optional<int> step;
  SceneFlags flags;
  bool json = false;
  bool csv = false;
  bool show_map = false;  // however large it is
  std::optional<int> limit;
  int threads = 1;
  std::optional<std::string> expected;  // algorithm
  std::vector<std::string> command;     // all that follows --
  double timeout = Program().seconds;
};

struct Console {
  std::ostream& out;
  std::ostream& err;
  std::istream* in = nullptr;
};

// The page that the flags name, with its own layers and step. Without a lesson, nothing.
std::optional<ViewState> lesson_page(const Loaded& loaded, const std::string& file,
                                     const SceneFlags& flags);

// Sets `key` and returns true if it is one of its own, and adds those to `known`.
using Setter = std::function<bool(std::string_view key, std::string_view value,
                                  std::vector<std::string>& known)>;

// A length in cells on a map with a scale is easily a slip, so `loaded` gets a note of it.
double parse_setting(const ParameterInfo& setting, std::string_view text, Loaded* loaded);

template <class Owner>
Setter setter(const Parameters<Owner>& parameters, Owner& owner, Loaded* loaded = nullptr) {
  return [&parameters, &owner, loaded](std::string_view key, std::string_view value,
                                       std::vector<std::string>& known) {
    for (const auto& entry : parameters) known.push_back(entry.key);
    const auto* entry = find_parameter(parameters, key);
    if (entry != nullptr) entry->set(owner, parse_setting(*entry, value, loaded));
    return entry != nullptr;
  };
}

// What --column and --set say about a table.
TableChoices table_choices(const SceneFlags& flags);

// Opens the file and lays the flags over it. Throws InputError.
Loaded load_with_flags(const std::string& file, const SceneFlags& flags);

// The same, and prints the file's notes on standard error.
Loaded load_with_flags(const std::string& file, const SceneFlags& flags, const Console& console);
// Opens the file, over the map that the flags name if it is a trace. Nothing else of them counts
// yet.
Loaded load_over_map(const std::string& file, const SceneFlags& flags);
// The same for bytes that must be a trace or a path.
Loaded load_trace_over_map(std::string bytes, const std::string& file, const SceneFlags& flags);

Program program_of(const Options& options);
// The first pane runs the user's program. An algorithm that the flags name goes beside it.
void put_program_first(Loaded& loaded, const SceneFlags& flags);

void print_notes(const std::vector<std::string>& notes, std::ostream& out);
void print_unused_settings(const PaneSettings& settings, const Scene& scene, std::ostream& out);

// Lays the flags over a file that is open. `more` take the settings that are not the scene's.
Loaded with_flags(Loaded loaded, const std::string& file, const SceneFlags& flags,
                  std::vector<Setter> more = {});

}  // namespace pathscope
