#include "io/traces/open_trace.hpp"

#include "analysis/graphs/named_search.hpp"
#include "base/text.hpp"
#include "io/json/json_parameters.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/neighbouring_files.hpp"
#include "io/scene/scene_file.hpp"
#include "io/traces/graphs/graph_traces.hpp"
#include "io/traces/inference.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

// The one that the trace names, or else NAME.map, NAME.grid or NAME.txt beside NAME.trace.json.
std::optional<Scene> map_of_trace(const std::string& named, const fs::path& path) {
  std::optional<fs::path> file;
  if (!named.empty()) file = needed_file(file_beside(path, named), "map", named);
  const fs::path stem =
      lower_case(path.stem().extension().string()) == ".trace" ? path.stem().stem() : path.stem();
  for (const char* extension : {".map", ".grid", ".txt"}) {
    if (!file && lower_case(path.extension().string()) != extension)
      file = file_beside(path, stem.string() + extension);
  }
  if (!file) return std::nullopt;
  return naming_file(file->string(), [&] {
    return open_bytes(read_file(*file), *file,
                      {LoadHints::Is::Never, nullptr, {.expects_map = true}})
        .scene;
  });
}

const Json* member_of(const Json& tree, const char* key, Json::Type type) {
  const Json* value = tree.type() == Json::Type::Object ? tree.find(key) : nullptr;
  return value != nullptr && value->type() == type ? value : nullptr;
}

Loaded open_graph_trace(const TraceEvents& events, const Json& rest,
                        const std::optional<Scene>& over) {
  TraceReader reader(TraceReader::Nodes::GoByIds);
  events.read_again(reader);
  Loaded loaded = {Format::Trace, {}};
  auto route = list_from_json(member_of(rest, "route", Json::Type::List), &Json::spelling);
  loaded.scene =
      playing_graph_trace(reader, over ? &*over : nullptr, std::move(route), loaded.notes);
  return loaded;
}

Loaded open_trace(TraceEvents& events, const Json& rest, const fs::path& path,
                  const LoadHints& hints) {
  TraceReader& reader = events.reader;
  if (hints.is_trace == LoadHints::Is::Never) throw InputError("is a trace, and not a map");
  const Json* carried = member_of(rest, "scene", Json::Type::Object);
  std::optional<Scene> map =
      carried != nullptr ? std::optional(scene_from_json(*carried)) : std::nullopt;
  if (map) refuse_shortcuts(map->pane());
  const bool is_ours =
      map && can_take(kTakesMaps, map->world()) && map->pane().source != PaneSource::Trace;
  const Json* cells = member_of(rest, "path", Json::Type::Text);
  const auto declared =
      is_ours ? std::optional(declared_method(map->pane(), cells != nullptr)) : std::nullopt;
  const PaneSettings rules = map ? map->pane() : PaneSettings();
  const Json* named = member_of(rest, "map", Json::Type::Text);
  if (hints.map != nullptr) (map = *hints.map)->pane() = rules;
  if (!map) map = map_of_trace(named != nullptr ? named->text() : reader.map_file(), path);
  if (map ? !can_take(kTakesMaps, map->world()) : reader.has_met_other_nodes()) {
    Loaded loaded = open_graph_trace(events, rest, map);
    if (carried != nullptr && rules.source == PaneSource::Algorithm)
      loaded.scene.pane().trace.program = share(ProgramNotes{.is_ours = true});
    return loaded;
  }
  if (events.failure) throw InputError(*events.failure);
  if (cells != nullptr) reader.take_line({cells->text()});
  CellTrace search = reader.search(declared);
  if (!map && is_of_a_graph(search)) return open_graph_trace(events, rest, map);
  search.name = path.filename().string();
  search.has_map = map.has_value();
  if (!map) map.emplace(GridWorld(Grid(search.extent.x, search.extent.y)));
  if (carried == nullptr && !search.has_diagonals) map->pane().moves = Moves::Four;
  Loaded loaded = {Format::Trace, playing(std::move(*map), std::move(search))};
  loaded.notes = loaded.scene.pane().trace.of_cells->reading_notes();
  return loaded;
}

Loaded as_trace_over(Loaded loaded, const std::optional<Scene>& map) {
  if (loaded.scene.pane().trace == Trace()) throw InputError("is no trace");
  if (map && loaded.format != Format::Trace && loaded.scene.pane().trace.of_cells)
    loaded.scene = over_world(loaded.scene, *map);
  return loaded;
}

}  // namespace

void TraceEvents::take(const Json& event) {
  try {
    if (!failure) reader.take(event);
  } catch (const InputError& error) {
    failure = error;
  }
}

Loaded open_trace_tree(const FileSource& source) {
  return open_trace(*source.events, *source.tree, source.path, source.hints);
}

Loaded open_printed_trace(const FileSource& source) {
  TraceEvents events;
  events.read_again = [&](TraceReader& reader) { reader.take_lines(*source.text); };
  try {
    events.read_again(events.reader);
  } catch (const InputError& error) {
    events.failure = error;
  }
  Loaded loaded = open_trace(events, Json(), source.path, source.hints);
  // A verdict on one path would pass for a verdict on the whole plan.
  if (const auto& trace = loaded.scene.pane().trace.of_cells;
      source.options().expects_plan && trace && trace->is_bare_path())
    throw InputError(
        "reads as one path, but there are several agents. Begin each agent's line with 'Agent N:', "
        "or check one path in the view Search (command line: --agents 1)");
  return loaded;
}

Loaded load_trace(std::string bytes, const std::string& path, const std::optional<Scene>& map) {
  return as_trace_over(
      open_bytes(
          std::move(bytes), path,
          {.is_trace = LoadHints::Is::Surely, .map = map ? &*map : nullptr, .may_be_plan = false}),
      map);
}

Loaded load_trace_or_plan(std::string bytes, const std::string& path,
                          const std::optional<Loaded>& map, std::optional<int> agents,
                          const TableChoices& choices) {
  const std::optional<Scene> scene = map ? std::optional(map->scene) : std::nullopt;
  const LoadOptions options = {
      .table = {.assumes = choices.assumes},
      .expects_plan = agents ? *agents > 1 : scene && shows_many_agents(*scene, scene->mode)};
  Loaded loaded = open_bytes(std::move(bytes), path,
                             {LoadHints::Is::Surely, scene ? &*scene : nullptr, options});
  if (!holds_given_plan(loaded.scene)) return as_trace_over(std::move(loaded), scene);
  if (map) lay_plan_over(loaded, *map, agents);
  return loaded;
}

Scene over_world(const Scene& trace, Scene world) {
  return trace.pane().trace.of_names ? over_graph(trace, std::move(world))
                                     : over_map(trace, std::move(world));
}

void place_trace_again(Loaded& loaded) {
  const PaneSettings pane = loaded.scene.pane();
  if (pane.source != PaneSource::Trace || !pane.trace.of_cells) return;
  for (const std::string& note : pane.trace.of_cells->reading_notes())
    std::erase(loaded.notes, note);
  const std::vector<PaneSettings> panes = loaded.scene.panes;
  loaded.scene = placed_again(std::move(loaded.scene));
  loaded.scene.panes.insert(loaded.scene.panes.end(), panes.begin() + 1, panes.end());
  std::ranges::copy(loaded.scene.pane().trace.of_cells->reading_notes(),
                    std::back_inserter(loaded.notes));
}

void lay_over_open_world(Loaded& loaded, const std::optional<Scene>& open,
                         const std::vector<Query>& scenario) {
  if (open && loaded.format == Format::FleetPlan)
    return lay_plan_over_open_map(loaded, {Format::Scene, *open, scenario});
  try {
    if (loaded.scene.pane().lacks_its_world() && open && !open->pane().lacks_its_world())
      loaded.scene = over_world(loaded.scene, *open);
  } catch (const InputError&) {
    return;  // it was made on another map
  }
  // Its notes were about the lack of a graph.
  if (played_trace(loaded.scene.pane()) != nullptr && !loaded.scene.pane().lacks_its_world())
    loaded.notes.clear();
}

std::optional<Loaded> as_path_on(const Scene& open, const std::string& text) {
  try {
    const MapScene map = map_scene(open);
    Loaded path = load_trace(text, "", open);
    const CellTrace& trace = *path.scene.pane().trace.of_cells;
    return trace.start == map.start && trace.goal == map.goal ? std::optional(path) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace pathscope
