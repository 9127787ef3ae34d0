#include "io/load.hpp"

#include "base/lookup.hpp"
#include "io/examples.hpp"
#include "io/files.hpp"
#include "io/lines.hpp"
#include "io/scene_file.hpp"
#include "io/text_map.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

template <class Read>
auto with_text_of(const std::string& path, Read read) {
  return naming_file(path, [&] { return read(decode_text(read_file(path))); });
}

fs::path map_beside(const fs::path& scenario, const std::string& map_name) {
  const fs::path folder = scenario.parent_path();
  std::error_code error;
  if (fs::is_regular_file(folder / map_name, error)) return folder / map_name;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    if (lower_case(entry.path().filename().string()) == lower_case(map_name)) return entry.path();
  }
  const fs::path namesake = folder / scenario.stem();
  if (scenario.has_extension() && fs::is_regular_file(namesake, error)) return namesake;
  throw InputError(fmt::format("its map, {}, is not in the same folder", in_quotes(map_name)));
}

Loaded open_scenario(std::string_view text, const fs::path& path) {
  Scenario scenario = read_scenario(text);
  Loaded loaded = {Format::Scenario, {}};
  loaded.scene.grid =
      with_text_of(map_beside(path, scenario.map_name).string(), read_moving_ai_map);
  check_scenario_size(scenario, loaded.scene.grid);
  loaded.queries = std::move(scenario.queries);
  for (std::size_t index = 0; index < loaded.queries.size(); ++index) {
    const Query& query = loaded.queries[index];
    if (!loaded.scene.grid.is_free(query.start) || !loaded.scene.grid.is_free(query.goal)) continue;
    if (loaded.query && query.expected <= loaded.queries[*loaded.query].expected) continue;
    loaded.query = index;
    loaded.scene.start = query.start;
    loaded.scene.goal = query.goal;
  }
  return loaded;
}

Loaded open_text(std::string_view text, const fs::path& path) {
  const auto first = Lines(text).next();
  if (!first) throw InputError("is empty");
  if (first->text.starts_with('{')) return {Format::Scene, scene_from_json(Json::parse(text))};
  if (looks_like_scenario(first->text)) return open_scenario(text, path);
  if (!looks_like_moving_ai_map(first->text)) return {Format::TextMap, read_text_map(text)};
  Loaded loaded = {Format::MovingAiMap, {}};
  loaded.scene.grid = read_moving_ai_map(text);
  return loaded;
}

}  // namespace

const char* format_id(Format format) {
  constexpr std::array kIds = {"scene", "example", "text-map", "moving-ai-map",
                               "moving-ai-scenario"};
  return kIds[static_cast<int>(format)];
}

Loaded load(const std::string& name) {
  if (name.starts_with(kExamplePrefix)) {
    return {Format::Example,
            find_row(examples(), name.substr(kExamplePrefix.size()), "example").scene()};
  }
  return with_text_of(name, [&](std::string_view text) { return open_text(text, name); });
}

Scenario load_scenario(const std::string& path, const Grid& grid) {
  return with_text_of(path, [&](std::string_view text) {
    Scenario scenario = read_scenario(text);
    check_scenario_size(scenario, grid);
    return scenario;
  });
}

}  // namespace pathscope
