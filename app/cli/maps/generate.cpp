#include "world/maps/editing/generate.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/maps/text_map.hpp"
#include "io/pictures/png.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

Cell size_to_generate(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = parse_int(text.substr(0, cross));
  const auto height = cross == std::string::npos ? std::nullopt : parse_int(text.substr(cross + 1));
  if (!width || !height) throw input_error("--size must be like 21x15, not {}", in_quotes(text));
  check_map_size(*width, *height);
  return {*width, *height};
}

Recipe recipe_in(const Options& options) {
  Recipe recipe;
  const Setter set = setter(recipe_parameters(), recipe);
  std::vector<std::string> settings = {"kind=" + options.what,
                                       "seed=" + options.flags.seed.value_or("1")};
  settings.insert(settings.end(), options.flags.settings.begin(), options.flags.settings.end());
  for (const std::string& setting : settings) {
    std::vector<std::string> known;
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos ||
        !set(lower_case(trim(setting.substr(0, equals))), setting.substr(equals + 1), known))
      throw input_error("--set needs wall_share=SHARE or passage=N, not {}", in_quotes(setting));
  }
  return recipe;
}

Contents generated_file(const MapScene& scene, const std::string& name) {
  const std::string ending = lower_case(std::filesystem::path(name).extension().string());
  if (ending == ".json") return scene_to_json(scene).dump();
  if (ending == ".map") return to_moving_ai_map(scene.grid);
  if (ending == ".png") return to_png(scene.grid);
  return to_text_map(scene);
}

}  // namespace

int generate_command(const Options& options, const Console& console) {
  const Cell size = size_to_generate(options.size);
  MapScene scene;
  scene.grid = generate(size.x, size.y, recipe_in(options));
  const auto ends = far_ends(scene.grid);
  if (!ends)
    throw InputError(
        "this map has no room for a start and a goal; try a larger size or another seed");
  std::tie(scene.start, scene.goal) = *ends;
  write_output(options.out, generated_file(scene, options.out), console);
  return kExitDone;
}

}  // namespace pathscope
