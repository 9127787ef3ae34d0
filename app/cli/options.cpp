#include "cli/options.hpp"

#include "base/lookup.hpp"
#include "catalog/partitions.hpp"
#include "catalog/planner.hpp"

namespace pathscope {
namespace {

Cell parse_cell(const std::string& text, const char* flag) {
  const std::size_t comma = text.find(',');
  const auto x = parse_int(text.substr(0, comma));
  const auto y = comma == std::string::npos ? std::nullopt : parse_int(text.substr(comma + 1));
  if (!x || !y)
    throw InputError(fmt::format("{} must be X,Y in whole numbers, not {}", flag, in_quotes(text)));
  return {*x, *y};
}

template <class Owner>
bool try_setting(const Parameters<Owner>& parameters, Owner& owner, std::string_view key,
                 std::string_view value, std::vector<std::string>& known) {
  for (const auto& entry : parameters) known.push_back(entry.key);
  const auto* entry = find_parameter(parameters, key);
  if (entry != nullptr) entry->set(owner, entry->parse(value));
  return entry != nullptr;
}

void apply_setting(Scene& scene, std::string_view key, std::string_view value) {
  std::vector<std::string> known;
  if (try_setting(plan_parameters(), scene.plan, key, value, known)) return;
  if (try_setting(scene_parameters(), scene, key, value, known)) return;
  if (try_setting(field_parameters(), scene.field, key, value, known)) return;
  if (try_setting(crowd_parameters(), scene.crowd, key, value, known)) return;
  throw InputError(
      fmt::format("there is no setting {}; choose from {}", in_quotes(key), join(known, ", ")));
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

Loaded load_with_flags(const std::string& file, const PlanFlags& flags) {
  Loaded loaded = load(file);
  Scene& scene = loaded.scene;
  if (flags.query) pick_query(loaded, *flags.query);
  if (flags.from) scene.start = parse_cell(*flags.from, "--from");
  if (flags.to) scene.goal = parse_cell(*flags.to, "--to");
  if (flags.algorithm) scene.plan.algorithm = *flags.algorithm;
  if (flags.heuristic) scene.plan.heuristic = *flags.heuristic;
  if (flags.smooth) scene.plan.smooth = true;
  if (flags.partition) scene.plan.partition = find_partition(*flags.partition).id;
  if (flags.escape) apply_setting(scene, "escape", *flags.escape);
  if (flags.seed) apply_setting(scene, "seed", *flags.seed);
  if (flags.weight) apply_setting(scene, "weight", *flags.weight);
  if (flags.moves) apply_setting(scene, "moves", *flags.moves);
  if (flags.corners) apply_setting(scene, "corners", *flags.corners);
  for (const std::string& setting : flags.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
      throw InputError(fmt::format("--set needs KEY=VALUE, not {}", in_quotes(setting)));
    apply_setting(scene, lower_case(trim(setting.substr(0, equals))), setting.substr(equals + 1));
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
