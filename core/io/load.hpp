// Opens any supported file. Its content decides its format, never its name.
#pragma once

#include <string>

#include "io/fingerprint.hpp"
#include "io/json/json.hpp"
#include "io/maps/grids/grid_file.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/tables/columns.hpp"
#include "traces/maps/placing.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class Format {
  Scene,
  Example,
  TextMap,
  MovingAiMap,
  Scenario,
  Matrix,
  Picture,
  RosMap,
  Trace,
  Lesson,
  Puzzle,
  EdgeList,
  AdjacencyMatrix,
  Dot,
  GraphMl,
  Dimacs,
  AiSpace,
  Npy,
  Tiled,
  Ldtk,
  NeighbourLists,
  NetworkX,
  FleetScenario,
  FleetPlan
};
const char* format_id(Format format);

struct TableFile;

struct Loaded {
  Format format = Format::Scene;
  Scene scene;
  std::vector<Query> queries = {};
  std::optional<std::size_t> query = {};  // the index of the query that gave the endpoints

  // Set when the file has symbols whose meaning the user must still choose.
  std::shared_ptr<const GridFile> unsettled = {};
  GridChoices choices = {};
  bool has_symbols = false;         // it can be read again with other GridChoices
  bool takes_one_for_wall = false;  // a matrix of 0 and 1 was read with 1 as a wall

  // Set when the user must still answer a question about the file's table or graph.
  std::shared_ptr<const TableFile> unsettled_table = {};
  bool has_columns = false;  // it can be read again with other roles for the columns

  // Set if the file is a lesson. `scene` is then that of its first page.
  std::shared_ptr<const Json> lesson = {};

  // What a reader could not be sure of. The file opens only once the user has agreed to them.
  std::vector<std::string> assumptions = {};
  std::vector<std::string> notes = {};  // a sentence for each thing that was assumed or passed over
  Fingerprint fingerprint = {};         // of the bytes that were read

  // An unsettled file has no scene yet.
  bool is_unsettled() const { return unsettled || unsettled_table; }
};

// A file that can be read in several ways.
struct TableFile {
  // Reads the file by the table's choices, and fills in the table's columns. Throws FileQuestion
  // while a question is unanswered.
  std::function<Loaded(TableReading&)> read;
  TableChoices choices;  // the choices that the file was opened with
};

// The note for Loaded::takes_one_for_wall.
constexpr const char* kOneIsWall =
    "1 is taken for a wall. If it means free, add --set invert=on, or choose File ▸ Read it "
    "another way.";

// Whether a file may be left unsettled, for the caller to ask about it.
enum class Ask { Never, IfNeeded, Always };

struct LoadOptions {
  GridChoices choices = {};
  Ask ask = Ask::Never;
  TableChoices table = {};
  bool expects_map = false;    // a table that fits both a map and a graph is read as a map
  bool expects_graph = false;  // a few rows of bare numbers are read as edges
  bool expects_plan = false;   // lines that fit both one path and a plan are read as a plan
};

// `name` is a path, "example:NAME" or "tiles:BOARD". A scenario opens with its map, on its longest
// query. Throws InputError with the file, the line where there is one, and the cause.
Loaded load(const std::string& name, const LoadOptions& options = {});

// For data without a file, such as the clipboard. It cannot refer to other files.
Loaded load_bytes(std::string bytes, const LoadOptions& options = {});

// The queries alone, for a map that is already open.
Scenario load_scenario(const std::string& path, const Grid& grid);

// Opens a trace, a printed path, or a scene that holds a trace. Anything else throws InputError.
// `map` is preferred to a map that the trace names or that lies beside it. `path` is empty if there
// is no file.
Loaded load_trace(std::string bytes, const std::string& path, const std::optional<Scene>& map);
// The same, but it may also be a plan for many agents. That is for the first `agents` of the map's.
Loaded load_trace_or_plan(std::string bytes, const std::string& path,
                          const std::optional<Loaded>& map, std::optional<int> agents,
                          const TableChoices& choices = {});

// Applies the options that act on a file once it is read, and adds the notes that are due. Throws
// InputError for an option that its format does not take.
void finish_reading(Loaded& loaded, const LoadOptions& options);

// Makes all edges one-way or two-way, as the setting `directed` says. Throws InputError unless the
// scene is a graph.
void settle_direction(Loaded& loaded, bool is_directed);

}  // namespace pathscope
