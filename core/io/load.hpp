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
  NetworkX
};
const char* format_id(Format format);

struct TableFile;

struct Loaded {
  Format format = Format::Scene;
  Scene scene;
  std::vector<Query> queries = {};
  std::optional<std::size_t> query = {};  // the one that gave the scene its endpoints

  // Set when the file has symbols whose meaning the user must still choose.
  std::shared_ptr<const GridFile> unsettled = {};
  GridChoices choices = {};
  bool has_symbols = false;         // so that it could be read by other choices
  bool takes_one_for_wall = false;  // as most matrices of 0 and 1 mean it, but not all

  // Set when the user must still answer a question about the file's table or graph.
  std::shared_ptr<const TableFile> unsettled_table = {};
  bool has_columns = false;  // so that it could be read by other roles

  // Of a lesson, whose first page gives the scene.
  std::shared_ptr<const Json> lesson = {};

  // What a reader could not be sure of. The file opens only once the user has agreed to them.
  std::vector<std::string> assumptions = {};
  std::vector<std::string> notes = {};  // a sentence for each thing that was assumed or passed over
  Fingerprint fingerprint = {};         // of the bytes that were read

  // Then it has no scene yet.
  bool is_unsettled() const { return unsettled || unsettled_table; }
};

// A file that can be read in several ways.
struct TableFile {
  // Goes by the table's choices, and fills in its columns. Throws FileQuestion while one is open.
  std::function<Loaded(TableReading&)> read;
  TableChoices choices;  // those that were made before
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
  bool expects_map = false;    // then a table that fits a map is not taken for a graph
  bool expects_graph = false;  // and the reverse
};

// `name` is a path, "example:NAME" or "tiles:BOARD". A scenario opens with its map, on its longest
// query. Throws InputError with the file, the line where there is one, and the cause.
Loaded load(const std::string& name, const LoadOptions& options = {});

// What has no file, such as the clipboard, and so can name no other.
Loaded load_bytes(std::string bytes, const LoadOptions& options = {});

// The queries alone, for a map that is already open.
Scenario load_scenario(const std::string& path, const Grid& grid);

// What must be a trace or a path, or a scene that holds one. `map` comes before any that the trace
// names or that lies beside it. `path` is empty for what has no file.
Loaded load_trace(std::string bytes, const std::string& path, const std::optional<Scene>& map);

}  // namespace pathscope
