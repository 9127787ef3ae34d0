#include "io/maps/with_companions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/json/yaml.hpp"
#include "io/maps/grids/open_grid.hpp"
#include "io/maps/ros_map.hpp"
#include "io/neighbouring_files.hpp"
#include "io/pictures/picture_readers.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

// The ROS map that has the picture's name and uses it.
std::optional<fs::path> ros_map_beside(const fs::path& picture) {
  for (const char* extension : {".yaml", ".yml"}) {
    const auto yaml = file_beside(picture, picture.stem().string() + extension);
    if (!yaml) continue;
    try {
      const RosMap map = ros_map_from(parse_yaml(decode_text(read_file(*yaml))));
      std::error_code error;
      if (fs::equivalent(file_beside(*yaml, map.image).value_or(""), picture, error)) return yaml;
    } catch (const InputError&) {
      continue;  // a file that was not asked for is no reason to refuse the picture
    }
  }
  return std::nullopt;
}

// A network's files of distances and of times, NAME-d.X.gr and NAME-t.X.gr, share NAME-d.X.co.
Path coordinates_beside(const fs::path& path, std::size_t nodes) {
  std::string name = path.stem().string() + ".co";
  auto file = file_beside(path, name);
  if (const std::size_t times = name.find("-t."); !file && times != std::string::npos)
    file = file_beside(path, name.replace(times, 3, "-d."));
  if (!file || file == path) return {};
  return with_text_of(file->string(),
                      [&](std::string_view text) { return read_dimacs_coordinates(text, nodes); });
}

}  // namespace

Loaded open_scenario(const FileSource& source) {
  const fs::path& path = source.path;
  Scenario scenario = read_scenario(*source.text);
  auto map = file_beside(path, scenario.map_name);
  if (!map && path.has_extension()) map = file_beside(path, path.stem().string());
  Loaded loaded = {Format::Scenario, {}};
  GridWorld& world = loaded.scene.map();
  world.grid = with_text_of(needed_file(map, "map", scenario.map_name), read_moving_ai_map);
  check_scenario_size(scenario, world.grid);
  loaded.queries = std::move(scenario.queries);
  for (std::size_t index = 0; index < loaded.queries.size(); ++index) {
    const Query& query = loaded.queries[index];
    if (!world.grid.is_free(query.start) || !world.grid.is_free(query.goal)) continue;
    if (loaded.query && query.expected <= loaded.queries[*loaded.query].expected) continue;
    loaded.query = index;
    world.start = query.start;
    world.goal = query.goal;
  }
  return loaded;
}

Loaded open_ros_map(const FileSource& source) {
  const RosMap map = ros_map_from(*source.tree);
  const std::string image = needed_file(file_beside(source.path, map.image), "image", map.image);
  return naming_file(image, [&] {
    const Picture picture = read_picture(read_file(image));
    Loaded loaded = {Format::RosMap, scene_of_ros_map(map, picture)};
    loaded.notes = notes_on_ros_map(map, picture);
    return loaded;
  });
}

Loaded open_picture(const FileSource& source) {
  const auto picture = std::make_shared<const Picture>(read_picture(*source.text));
  const auto read = [picture](const GridChoices& choices, std::size_t) {
    return symbols_of(*picture, choices.floor_plan);
  };
  Loaded loaded = open_grid(Format::Picture, {.read = read, .picture = picture}, source.options());
  if (const auto yaml = ros_map_beside(source.path))
    loaded.notes.push_back(
        fmt::format("The ROS map {} lies beside this picture. Open that file to get its "
                    "thresholds, its unknown cells and metres.",
                    in_quotes(yaml->filename().string())));
  return loaded;
}

Loaded open_dimacs(const FileSource& source) {
  return of_graph(Format::Dimacs, read_dimacs(*source.text, source.table, [&](std::size_t nodes) {
                    return coordinates_beside(source.path, nodes);
                  }));
}

}  // namespace pathscope
