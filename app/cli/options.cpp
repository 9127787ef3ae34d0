#include "cli/options.hpp"

#include "analysis/prepared_world.hpp"
#include "catalog/maps/partitions.hpp"
#include "cli/maps/fleets.hpp"
#include "cli/world_commands.hpp"
#include "io/files.hpp"
#include "io/maps/value_table.hpp"
#include "io/scene/examples.hpp"
#include "io/text/decoding.hpp"
#include "io/traces/open_trace.hpp"
#include "teaching/lessons/lesson.hpp"
#include "views/search/maps/python_heuristic.hpp"
#include "views/search/traces/observer.hpp"
#include "world/maps/games/layout_keys.hpp"
#include "world/maps/games/unit.hpp"

namespace pathscope {
namespace {

void apply_setting(const std::vector<Setter>& setters, std::string_view key,
                   std::string_view value) {
  std::vector<std::string> known;
  if (std::ranges::any_of(setters, [&](const Setter& set) { return set(key, value, known); }))
    return;
  throw input_error("there is no setting {}; choose from {}", in_quotes(key), join(known, ", "));
}

std::pair<std::string, std::string> key_and_value(const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos)
    throw input_error("--set needs KEY=VALUE, not {}", in_quotes(setting));
  return {lower_case(trim(setting.substr(0, equals))), setting.substr(equals + 1)};
}

bool is_role(const std::string& key) {
  return std::ranges::any_of(kRoles, [&](const auto& role) { return key == role.first; });
}

// The flags that decide how a file is read.
LoadOptions load_options(const SceneFlags& flags) {
  LoadOptions options = {{.layer = flags.layer.value_or("")}, flags.ask, table_choices(flags)};
  // A graph has no cells, and no moves.
  options.expects_map = flags.moves || flags.corners || flags.table || !flags.links.empty() ||
                        flags.from.value_or("").find(',') != std::string::npos;

  for (const std::string& rule : flags.cells)
    options.choices.cells.push_back(CellRule::parse(rule));
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);
    options.expects_map |= key == "grid";
    if (const auto* entry = find_parameter(floor_plan_parameters(), key))
      entry->set(options.choices.floor_plan, entry->parse(value));
  }
  options.expects_graph = flags.from && !options.expects_map;
  return options;
}

// A trace is placed on its map as that is laid out, so these flags come before all others.
void lay_out(Scene& scene, const SceneFlags& flags) {
  for (const std::string& setting : flags.settings) {
    if (const auto [key, value] = key_and_value(setting); key == "grid")
      set_layout_key(scene, key, value);
  }
  for (const std::string& link : flags.links) set_layout_key(scene, "link", link);
}

// Applies the flags that decide which moves there are. A trace is then placed anew.
void settle_moves(Loaded& loaded, const SceneFlags& flags) {
  Scene& scene = loaded.scene;
  const Scene before = scene;
  lay_out(scene, flags);
  for (const std::string& rule : flags.unit_costs)
    set_unit_cost(scene.pane().agent, rule, scene.world().decor);
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);
    const auto* entry = find_parameter(search_parameters(), key);
    if (key == "size" || key == "turn_cost") entry->set(scene.pane(), entry->parse(value));
  }
  if (scene != before || flags.names("grid")) place_trace_again(loaded);
}

}  // namespace

TableChoices table_choices(const SceneFlags& flags) {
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
  const Scale scale = loaded != nullptr ? loaded->scene.world().scale() : Scale();
  const double value = setting.parse(text, scale);
  if (setting.is_length() && scale.is_known() && value != 0 && parse_real(trim(text)))
    loaded->notes.push_back(fmt::format(
        "{0}={1} is in cells, which makes {2} on this map. Metres end in m, as in {0}={3:g}m.",
        setting.key, trim(text), scale.chosen(value), value * scale.cell));
  return value;
}

std::optional<ViewState> lesson_page(const Loaded& loaded, const std::string& file,
                                     const SceneFlags& flags) {
  if (!loaded.lesson && !flags.page) return std::nullopt;
  const Lesson lesson = lesson_in(loaded, file);
  const int page = flags.page.value_or(1);
  if (page < 1 || page > std::ssize(lesson.pages))
    throw input_error("--page must be from 1 to {}", lesson.pages.size());
  return lesson.pages[page - 1].view_state;
}

Loaded load_trace_over_map(std::string bytes, const std::string& file, const SceneFlags& flags) {
  LoadOptions of_map = load_options(flags);
  of_map.ask = Ask::Never;
  // If the guess is wrong the user gets an error, because a graph's trace cannot play on a map.
  of_map.expects_map = true;
  std::optional<Loaded> map = flags.map ? std::optional(load(*flags.map, of_map)) : std::nullopt;
  if (map) lay_out(map->scene, flags);
  Loaded loaded = naming_file(file.empty() ? "standard input" : file, [&] {
    return load_trace_or_plan(std::move(bytes), file, map, flags.agents, of_map.table);
  });
  if (map) loaded.notes.insert(loaded.notes.end(), map->notes.begin(), map->notes.end());
  return loaded;
}

Loaded load_over_map(const std::string& file, const SceneFlags& flags) {
  if (!flags.map) return load(file, load_options(flags));
  if (is_built_in(file)) throw InputError("--map needs a trace");
  return load_trace_over_map(naming_file(file, [&] { return read_file(file); }), file, flags);
}

Program program_of(const Options& options) {
  const auto is_set = [&](std::string_view key) {
    return std::ranges::any_of(options.flags.settings, [&](const std::string& setting) {
      return lower_case(trim(setting.substr(0, setting.find('=')))) == key;
    });
  };
  return {options.command,
          {options.flags.moves || is_set("moves"), is_set("diagonal"), is_set("move_cost"),
           options.flags.corners || is_set("corners")},
          options.timeout};
}

SceneFlags without_corrections(SceneFlags flags) {
  std::erase_if(flags.settings,
                [](const std::string& setting) { return is_role(key_and_value(setting).first); });
  return flags;
}

Script script_of(const Options& options) {
  Script script = read_script(options.file);
  std::tie(script.interpreter, script.arguments) = std::tie(options.python, options.command);
  std::tie(script.function, script.search) = std::tie(options.function, options.search);
  if (options.input)
    script.input =
        naming_file(*options.input, [&] { return decode_text(read_file(*options.input)); });
  for (const std::string& setting : options.flags.settings) {
    if (const auto [key, value] = key_and_value(setting); is_role(key))
      script.corrections[key] = trim(value);
  }
  return script;
}

void put_program_first(Loaded& loaded, const SceneFlags& flags) {
  if (loaded.lesson) throw InputError("a command runs on a map or a graph, and not in a lesson");
  Scene& scene = loaded.scene;
  check_takes("a command", kTakesMapsAndGraphs, scene.world());
  if (flags.algorithm) scene.panes.assign(2, PaneSettings(scene.pane()));
  scene.pane() = {scene.pane().movement(), kProgramId, scene.pane().agent.unit()};
  scene.mode = Mode::Search;
}

Loaded load_with_flags(const std::string& file, const SceneFlags& flags) {
  return with_flags(load_over_map(file, flags), file, flags);
}

Loaded load_with_flags(const std::string& file, const SceneFlags& flags, const Console& console) {
  Loaded loaded = load_with_flags(file, flags);
  print_notes(loaded.notes, console.err);
  return loaded;
}

void print_unused_settings(const PaneSettings& settings, const Scene& scene, std::ostream& out) {
  print_notes(unused_settings(settings, scene.world()), out);
}

void print_notes(const std::vector<std::string>& notes, std::ostream& out) {
  for (const std::string& note : notes) out << "Note: " << note << "\n";
}

Loaded with_flags(Loaded loaded, const std::string& file, const SceneFlags& flags,
                  std::vector<Setter> more) {
  Scene& scene = loaded.scene;
  if (const auto page = lesson_page(loaded, file, flags)) scene = page->scene;
  settle_moves(loaded, flags);
  // In another world, the settings of a map are accepted and have no effect.
  GridWorld no_map;
  GridWorld& map = scene.holds<GridWorld>() ? scene.map() : no_map;
  // These settings have told the reader how to read the file.
  LoadOptions reading;
  std::vector<Setter> setters = {setter(search_parameters(), scene.pane(), &loaded),
                                 setter(scene_parameters(), scene),
                                 setter(map_parameters(), map),
                                 setter(field_parameters(), map.field, &loaded),
                                 setter(crowd_parameters(), map.crowd),
                                 setter(fleet_parameters(), map.fleet),
                                 setter(floor_plan_parameters(), reading.choices.floor_plan),
                                 setter(table_parameters(), reading.table)};
  std::ranges::move(more, std::back_inserter(setters));

  if (flags.query) pick_query(loaded, *flags.query);
  scene.world().choose_ends(flags.from, flags.to);
  if (flags.algorithm && !fleet_method_named(*flags.algorithm))
    scene.pane().choose(*flags.algorithm);
  if (flags.heuristic) scene.pane().heuristic = *flags.heuristic;
  if (flags.smooth) scene.pane().smooth = true;
  if (flags.partition) scene.pane().partition = find_partition(*flags.partition).id;
  if (flags.escape) apply_setting(setters, "escape", *flags.escape);
  if (flags.seed) apply_setting(setters, "seed", *flags.seed);
  if (flags.weight) apply_setting(setters, "weight", *flags.weight);
  if (flags.moves) apply_setting(setters, "moves", *flags.moves);
  if (flags.corners) apply_setting(setters, "corners", *flags.corners);
  for (const std::string& setting : flags.settings) {
    const auto [key, value] = key_and_value(setting);
    apply_setting(setters, key, value);
  }
  if (no_map != GridWorld())
    loaded.notes.push_back(why_refused("A setting that was given", kTakesMaps, scene.world()) +
                           ", so it has no effect.");
  finish_reading(loaded, reading);
  apply_fleet_flags(loaded, flags);
  check_takes("that view", view_takes(scene.mode), scene.world());
  if (flags.table) {
    scene.pane().table = share(
        load_heuristic_table(*flags.table, search_grid(map_scene(scene, 0, "--heuristic-table"))));
    if (!flags.heuristic) scene.pane().heuristic = "table";
  }
  if (const auto script = heuristic_script(flags.heuristic.value_or(""))) {
    scene.pane().table = share(table_by(*script, scene));
    scene.pane().heuristic = "table";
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
