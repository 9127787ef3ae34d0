// The command line, parsed. Commands read this, and never CLI11.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "io/load.hpp"
#include "views/common/view_state.hpp"
#include "views/search/traces/program.hpp"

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
  std::optional<std::string> map;  // the map or graph that a trace ran on
  std::optional<int> query;
  std::optional<int> page;  // of a lesson, from 1
  std::optional<std::string> layer;
  std::vector<std::string> cells;       // SYMBOL=MEANING
  std::vector<std::string> columns;     // ROLE=NAME
  std::vector<std::string> links;       // X,Y:X,Y:COST
  std::vector<std::string> unit_costs;  // TERRAIN=COST
  Ask ask = Ask::Never;                 // whether to ask how to read a file; only the window can

  std::optional<int> agents;
  std::optional<double> time_limit;  // of the planning for many agents
  bool takes_fleets = true;          // whether the command does

  // Whether --set gives this key.
  bool names(const std::string& key) const {
    return std::ranges::any_of(
        settings, [&](const std::string& each) { return each.starts_with(key + "="); });
  }
  bool smooth = false;
  std::vector<std::string> settings;  // KEY=VALUE
};

struct Options {
  std::string file;
  std::string scenario;
  std::string out;
  std::string what;  // the export's id, or the kind of map to generate
  std::string size;
  std::string roster;
  std::vector<std::string> handout_extras;
  std::optional<std::string> scale;
  std::optional<int> step;
  std::optional<int> time;
  SceneFlags flags;
  bool json = false;
  bool csv = false;
  bool show_map = false;  // print the map even if it is large
  std::optional<int> limit;
  int threads = 1;
  std::optional<std::string> expected;  // the id of the algorithm that --expect names
  std::vector<std::string> command;     // all that follows --
  double timeout = Program().seconds;
  std::string world = "map";  // of the problems that `test` gives a command
  // For a Python program that is watched.
  std::string function;
  int search = 1;
  std::string python;
  std::optional<std::string> input;  // a file
};

struct Console {
  std::ostream& out;
  std::ostream& err;
  std::istream* in = nullptr;
};

// The view of the page that --page names (default: the first). Empty if the file is no lesson, but
// then --page throws InputError.
std::optional<ViewState> lesson_page(const Loaded& loaded, const std::string& file,
                                     const SceneFlags& flags);

// Handles one table of parameters. If the table has `key`, it sets that parameter and returns true.
// It always appends the table's keys to `known`, for the error message.
using Setter = std::function<bool(std::string_view key, std::string_view value,
                                  std::vector<std::string>& known)>;

// On a map with a scale, a length without a unit is in cells. The user may have meant metres, so a
// note is added to `loaded`, which may be null.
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

// Opens the file and applies the flags to its scene. Throws InputError.
Loaded load_with_flags(const std::string& file, const SceneFlags& flags);

// This overload also prints the file's notes on standard error.
Loaded load_with_flags(const std::string& file, const SceneFlags& flags, const Console& console);
// Opens the file with only the flags that say how to read it. With --map, the file must be a trace,
// which is placed on that map.
Loaded load_over_map(const std::string& file, const SceneFlags& flags);
// Reads `bytes` as a trace or a printed path, and places it on the map that --map names, if any.
Loaded load_trace_over_map(std::string bytes, const std::string& file, const SceneFlags& flags);

Program program_of(const Options& options);
// The Python program that `file` names. Throws InputError.
Script script_of(const Options& options);
// The flags, without the settings that correct what is found in a Python program.
SceneFlags without_corrections(SceneFlags flags);
// Makes the first pane run the user's program. With --algorithm, a second pane runs that algorithm.
void put_program_first(Loaded& loaded, const SceneFlags& flags);

void print_notes(const std::vector<std::string>& notes, std::ostream& out);
void print_unused_settings(const PaneSettings& settings, const Scene& scene, std::ostream& out);

// Applies the flags to a loaded file. `more` handles --set keys that do not belong to the scene.
Loaded with_flags(Loaded loaded, const std::string& file, const SceneFlags& flags,
                  std::vector<Setter> more = {});

}  // namespace pathscope
