// Includes run one way, as docs/architecture.md says.
#include <filesystem>

#include "io/files.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

// A folder may include itself and those before it.
constexpr std::string_view kLayers =
    "pathscope base geometry world space partition events search motion traces catalog analysis "
    "explain io course api "
    "platform draw render document widgets views/common views/search views/maps/fields "
    "views/maps/crowds views/maps/fleets "
    "views teaching export shell cli";

std::ptrdiff_t layer_of(std::string_view folder) {
  const auto layers = split(kLayers, " ");
  const auto found = std::ranges::find(layers, folder);
  REQUIRE_MESSAGE(found != layers.end(), "the folder ", folder, " has no place among the layers");
  return found - layers.begin();
}

// Of a path from core/ or app/. Each folder of views/ is a layer of its own.
std::string folder_of(std::string_view path) {
  const auto pieces = split(path, "/");
  if (pieces[0] == "include") return "pathscope";
  if (path.starts_with("views/maps/")) return "views/maps/" + std::string(pieces[2]);
  if (pieces[0] == "views" && pieces.size() > 2) return "views/" + std::string(pieces[1]);
  return std::string(pieces[0]);
}

void check_include(const std::string& folder, bool is_painter, std::string_view line) {
  const bool is_of_window = contains(line, "<SDL") || contains(line, "<GL") ||
                            contains(line, "<imgui") || contains(line, "<backends");
  if (is_of_window) CHECK((folder == "platform" || layer_of(folder) >= layer_of("render")));
  if (!contains(line, "\"") || !contains(split(line, "\"")[1], "/")) return;
  const std::string included = folder_of(split(line, "\"")[1]);
  CHECK(layer_of(included) <= layer_of(folder));
  // No view knows another.
  if (folder.starts_with("views/") && included.starts_with("views/"))
    CHECK((included == folder || included == "views/common"));
  // Painters draw from events alone.
  if (is_painter) CHECK(included != "search");
}

TEST_CASE("includes run one way") {
  for (const auto& top : {project_root() / "core", project_root() / "app"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
      if (!entry.is_regular_file() || entry.path().parent_path() == top) continue;
      const std::string folder = folder_of(entry.path().lexically_relative(top).generic_string());
      const bool is_painter =
          folder == "draw" || entry.path().stem().string().ends_with("_painter");
      const std::string text = read_file(entry.path());
      layer_of(folder);
      for (const std::string_view line : split(text, "\n")) {
        INFO(entry.path(), ": ", line);
        if (line.starts_with("#include")) check_include(folder, is_painter, line);
      }
    }
  }
}

}  // namespace
}  // namespace pathscope
