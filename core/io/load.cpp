#include "io/load.hpp"

#include "base/lookup.hpp"
#include "io/formats/file_source.hpp"
#include "io/neighbouring_files.hpp"
#include "io/scene/examples.hpp"

namespace pathscope {
namespace {

// Refuses choices that the format cannot use. A map without symbols can still be inverted.
Loaded with_choices(Loaded loaded, const LoadOptions& options) {
  const GridChoices& choices = options.choices;
  if (loaded.unsettled_table) return loaded;
  if (!options.table.columns.empty() && !loaded.has_columns)
    throw input_error("has the format {}, and no columns to choose from", format_id(loaded.format));
  if (loaded.has_symbols || choices == GridChoices()) return loaded;
  if (!choices.cells.empty() || !choices.layer.empty() ||
      !can_take(kTakesMaps, loaded.scene.world()))
    throw input_error("has the format {}, and no symbols or layers to choose from",
                      format_id(loaded.format));
  Grid& grid = loaded.scene.map().grid;
  for (int y = 0; y < grid.height() && choices.floor_plan.invert; ++y) {
    for (Terrain& cell : grid.edit_row(y)) cell = inverted({Meaning::Kind::Ground, cell}).terrain;
  }
  return loaded;
}

Loaded open_named(const std::string& name, const LoadOptions& options) {
  if (name.starts_with(kExamplePrefix))
    return {Format::Example,
            find_row(examples(), name.substr(kExamplePrefix.size()), "example").scene()};
  if (name.starts_with(kTilesPrefix))
    return {Format::Puzzle, Scene(PuzzleWorld(naming_file(name, [&] {
              return Board::parse(name.substr(kTilesPrefix.size()));
            })))};
  if (name.starts_with(kLessonPrefix))
    return load_bytes(find_row(lessons(), name.substr(kLessonPrefix.size()), "lesson").json);
  return naming_file(name, [&] {
    std::string bytes = read_file(name);
    const Fingerprint fingerprint = fingerprint_of(bytes);
    Loaded loaded = open_bytes(std::move(bytes), name, {.options = options});
    loaded.fingerprint = fingerprint;
    return loaded;
  });
}

}  // namespace

const char* format_id(Format format) {
  constexpr std::array kIds = {"scene",
                               "example",
                               "text-map",
                               "moving-ai-map",
                               "moving-ai-scenario",
                               "matrix",
                               "picture",
                               "ros-map",
                               "trace",
                               "lesson",
                               "puzzle",
                               "edge-list",
                               "adjacency-matrix",
                               "dot",
                               "graphml",
                               "dimacs",
                               "aispace",
                               "npy",
                               "tiled",
                               "ldtk",
                               "neighbour-lists",
                               "networkx",
                               "fleet-scenario",
                               "fleet-plan"};
  return kIds[static_cast<int>(format)];
}

Loaded load(const std::string& name, const LoadOptions& options) {
  Loaded loaded = open_named(name, options);
  return naming_file(name, [&] { return with_choices(std::move(loaded), options); });
}

Loaded load_bytes(std::string bytes, const LoadOptions& options) {
  return with_choices(open_bytes(std::move(bytes), {}, {.options = options}), options);
}

void finish_reading(Loaded& loaded, const LoadOptions& options) {
  if (loaded.takes_one_for_wall) loaded.notes.emplace_back(kOneIsWall);
  const FloorPlan& floor_plan = options.choices.floor_plan;
  if (loaded.format != Format::Picture && floor_plan != FloorPlan{.invert = floor_plan.invert})
    throw InputError("threshold, pixels and wall_share are settings for pictures");
  if (options.table.is_directed) settle_direction(loaded, *options.table.is_directed);
}

Scenario load_scenario(const std::string& path, const Grid& grid) {
  return with_text_of(path, [&](std::string_view text) {
    Scenario scenario = read_scenario(text);
    check_scenario_size(scenario, grid);
    return scenario;
  });
}

}  // namespace pathscope
