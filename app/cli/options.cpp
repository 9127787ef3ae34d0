#include "cli/options.hpp"

#include "base/lookup.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/maps/planner.hpp"
#include "io/files.hpp"
#include "io/maps/value_table.hpp"
#include "teaching/lessons/lesson.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

Cell parse_metres(std::string text, const char* flag, const Scene& scene) {
  std::erase(text, 'm');
  const auto words = split(text, ",");
  if (words.size() != 2 || !parse_real(words[0]) || !parse_real(words[1]))
    throw InputError(fmt::format("{} in metres must be like 1.5m,-2m", flag));
  if (!scene.frame) throw InputError(fmt::format("{} is in metres, but this map has none", flag));
  const Point place = scene.frame->from_metres({*parse_real(words[0]), *parse_real(words[1])});
  if (const Bounds map = bounds_of(scene.grid); !map.contains(place)) {
    const Point first = scene.frame->to_metres({map.min.x, map.max.y});
    const Point last = scene.frame->to_metres({map.max.x, map.min.y});
    throw InputError(fmt::format(
        "{} is outside the map, whose opposite corners are {:.2f}m,{:.2f}m and {:.2f}m,{:.2f}m",
        flag, first.x, first.y, last.x, last.y));
  }
  return cell_within(scene.grid, place);
}

Cell parse_cell(const std::string& text, const char* flag, const Scene& scene) {
  if (text.ends_with('m')) return parse_metres(text, flag, scene);
  const std::size_t comma = text.find(',');
  const auto x = parse_int(text.substr(0, comma));
  const auto y = comma == std::string::npos ? std::nullopt : parse_int(text.substr(comma + 1));
  if (!x || !y)
    throw InputError(fmt::format("{} must be X,Y in whole numbers, not {}", flag, in_quotes(text)));
  return {*x, *y};
}

void take_endpoints(Scene& scene, const PlanFlags& flags) {
  if (scene.puzzle && (flags.from || flags.to))
    throw InputError("a puzzle takes no --from or --to: its start is its board");
  if (scene.is_map()) {
    if (flags.from) scene.start = parse_cell(*flags.from, "--from", scene);
    if (flags.to) scene.goal = parse_cell(*flags.to, "--to", scene);
    return;
  }
  if (flags.from) scene.ends.start = *flags.from;
  if (!flags.to) return;
  scene.ends.goals = {*flags.to};
  if (scene.graph->find(*flags.to) != kNoNode) return;
  scene.ends.goals.clear();
  for (const std::string_view name : split(*flags.to, ",")) {
    if (!scene.ends.is_goal(trim(name))) scene.ends.goals.emplace_back(trim(name));
  }
}

void apply_setting(const std::vector<Setter>& setters, std::string_view key,
                   std::string_view value) {
  std::vector<std::string> known;
  if (std::ranges::any_of(setters, [&](const Setter& set) { return set(key, value, known); }))
    return;
  throw InputError(
      fmt::format("there is no setting {}; choose from {}", in_quotes(key), join(known, ", ")));
}

std::pair<std::string, std::string> key_and_value(const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos)
    throw InputError(fmt::format("--set needs KEY=VALUE, not {}", in_quotes(setting)));
  return {lower_case(trim(setting.substr(0, equals))), setting.substr(equals + 1)};
}

// Those of the flags that decide how a file is read.
LoadOptions load_options(const PlanFlags& flags) {
  LoadOptions options = {{.layer = flags.layer.value_or("")}, flags.ask, table_choices(flags)};
  // A graph has no cells, and no moves.
  options.expects_map = flags.moves || flags.corners || flags.table ||
                        flags.from.value_or("").find(',') != std::string::npos;
  options.expects_graph = flags.from && !options.expects_map;
  for (const std::string& rule : flags.cells)
    options.choices.cells.push_back(CellRule::parse(rule));
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);

    if (const auto* entry = find_parameter(floor_plan_parameters(), key))
      entry->set(options.choices.floor_plan, entry->parse(value));
  }
  return options;
}

void add_hints(Loaded& loaded, const FloorPlan& floor_plan) {
  if (loaded.takes_one_for_wall) loaded.notes.emplace_back(kOneIsWall);
  if (loaded.format != Format::Picture && floor_plan != FloorPlan{.invert = floor_plan.invert})
    throw InputError("threshold, pixels and wall_share are settings for pictures");
}

// A scene has its edges as they were drawn, and no reader has asked about them.
void settle_direction(Loaded& loaded, bool is_directed) {
  if (loaded.is_unsettled() || loaded.has_columns) return;
  if (!loaded.scene.graph) throw InputError("directed is a setting for graphs");
  set_all_one_way(loaded.scene, is_directed);
}

void pick_query(Loaded& loaded, int index) {
  if (index < 0 || index >= std::ssize(loaded.queries)) {
    throw InputError(loaded.queries.empty()
                         ? "--query needs a scenario file"
                         : fmt::format("--query must be from 0 to {}", loaded.queries.size() - 1));
  }
  loaded.query = index;
  loaded.scene.start = loaded.queries[index].start;
  loaded.scene.goal = loaded.queries[index].goal;
}

}  // namespace

TableChoices table_choices(const PlanFlags& flags) {
  TableChoices choices;
  for (const std::string& rule : flags.columns) choices.columns.push_back(ColumnRule::parse(rule));
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);
    if (const auto* entry = find_parameter(table_parameters(), key))
      entry->set(choices, entry->parse(value));
  }
  return choices;
}

double parse_setting(const ParameterInfo& setting, std::string_view text, Loaded* loaded) {
  const Scale scale = loaded != nullptr ? loaded->scene.scale() : Scale();
  const double value = setting.parse(text, scale);
  if (setting.is_length() && scale.is_known() && value != 0 && parse_real(trim(text)))
    loaded->notes.push_back(fmt::format(
        "{0}={1} is in cells, which makes {2} on this map. Metres end in m, as in {0}={3:g}m.",
        setting.key, trim(text), scale.chosen(value), value * scale.cell));
  return value;
}

std::optional<ViewState> lesson_page(const Loaded& loaded, const std::string& file,
                                     const PlanFlags& flags) {
  if (!loaded.lesson && !flags.page) return std::nullopt;
  const Lesson lesson = lesson_in(loaded, file);
  const int page = flags.page.value_or(1);
  if (page < 1 || page > std::ssize(lesson.pages))
    throw InputError(fmt::format("--page must be from 1 to {}", lesson.pages.size()));
  return lesson.pages[page - 1].view_state;
}

Loaded load_trace_over_map(std::string bytes, const std::string& file, const PlanFlags& flags) {
  LoadOptions of_map = load_options(flags);
  of_map.ask = Ask::Never;
  // A trace of a graph does not play on a map, so this cannot pass unseen.
  of_map.expects_map = true;
  const std::optional<Loaded> map =
      flags.map ? std::optional(load(*flags.map, of_map)) : std::nullopt;
  Loaded loaded = naming_file(file.empty() ? "standard input" : file, [&] {
    return load_trace(std::move(bytes), file, map ? std::optional(map->scene) : std::nullopt);
  });
  if (!map) return loaded;
  loaded.notes.insert(loaded.notes.end(), map->notes.begin(), map->notes.end());
  return loaded;
}

Loaded load_over_map(const std::string& file, const PlanFlags& flags) {
  if (!flags.map) return load(file, load_options(flags));
  if (is_built_in(file)) throw InputError("--map needs a trace");
  return load_trace_over_map(naming_file(file, [&] { return read_file(file); }), file, flags);
}

Program program_of(const Options& options) {
  const auto is_set = [&](std::string_view key) {
    return std::ranges::any_of(options.plan.settings, [&](const std::string& setting) {
      return lower_case(trim(setting.substr(0, setting.find('=')))) == key;
    });
  };
  return {options.command,
          {options.plan.moves || is_set("moves"), is_set("diagonal"), is_set("move_cost")},
          options.timeout};
}

void put_program_first(Loaded& loaded, const PlanFlags& flags) {
  if (loaded.lesson) throw InputError("a program runs on a map, and not in a lesson");
  Scene& scene = loaded.scene;
  check_is_map(scene, "a program");
  if (flags.algorithm) scene.compared_settings = {scene.plan};
  scene.plan = {scene.plan.movement(), kProgramId};
  scene.mode = Mode::Search;
}

Loaded load_with_flags(const std::string& file, const PlanFlags& flags) {
  return with_flags(load_over_map(file, flags), file, flags, {});
}

Loaded load_with_flags(const std::string& file, const PlanFlags& flags, const Console& console) {
  Loaded loaded = load_with_flags(file, flags);
  print_notes(loaded, console.err);
  return loaded;
}

void print_unused_settings(const SearchSettings& plan, const Scene& scene, std::ostream& out) {
  for (const std::string& sentence : unused_settings(plan, scene.world(), scene.scale()))
    out << "Note: " << sentence << "\n";
}

void print_notes(const Loaded& loaded, std::ostream& out) {
  for (const std::string& note : loaded.notes) out << "Note: " << note << "\n";
}

Loaded with_flags(Loaded loaded, const std::string& file, const PlanFlags& flags,
                  std::vector<Setter> more) {
  Scene& scene = loaded.scene;
  if (const auto page = lesson_page(loaded, file, flags)) scene = page->scene;
  std::vector<Setter> setters = {
      setter(search_parameters(), scene.plan, &loaded), setter(scene_parameters(), scene),
      setter(field_parameters(), scene.field, &loaded), setter(crowd_parameters(), scene.crowd)};
  // These have had their effect when the file was read.
  FloorPlan floor_plan;
  setters.push_back(setter(floor_plan_parameters(), floor_plan));
  TableChoices table;
  setters.push_back(setter(table_parameters(), table));
  std::ranges::move(more, std::back_inserter(setters));

  if (flags.query) pick_query(loaded, *flags.query);
  take_endpoints(scene, flags);
  if (flags.algorithm) scene.plan.algorithm = *flags.algorithm;
  if (flags.heuristic) scene.plan.heuristic = *flags.heuristic;
  if (flags.smooth) scene.plan.smooth = true;
  if (flags.partition) scene.plan.partition = find_partition(*flags.partition).id;
  if (flags.escape) apply_setting(setters, "escape", *flags.escape);
  if (flags.seed) apply_setting(setters, "seed", *flags.seed);
  if (flags.weight) apply_setting(setters, "weight", *flags.weight);
  if (flags.moves) apply_setting(setters, "moves", *flags.moves);
  if (flags.corners) apply_setting(setters, "corners", *flags.corners);
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);
    apply_setting(setters, key, value);
  }
  add_hints(loaded, floor_plan);
  if (table.is_directed) settle_direction(loaded, *table.is_directed);
  if (scene.mode != Mode::Search) check_is_map(scene, "that view");
  if (flags.table) {
    check_is_map(scene, "--heuristic-table");
    scene.plan.table = share(load_heuristic_table(*flags.table, search_grid(scene)));
    if (!flags.heuristic) scene.plan.heuristic = "table";
  }
  try {
    check_names(scene);
  } catch (const InputError& error) {
    if (flags.algorithm || flags.heuristic) throw;
    throw error.in_file(file);
  }
  return loaded;
}

}  // namespace pathscope
