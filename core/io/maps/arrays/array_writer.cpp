#include "io/maps/arrays/array_writer.hpp"

#include <utility>

#include <fmt/format.h>

#include "io/load.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {
namespace {

bool has_costs(const Grid& grid) {
  const TerrainRange range = terrain_range(grid);
  return range.cheapest != kPlain || range.dearest != kPlain;
}

// Each row stands between `before` and `after`. If `infinity` is null, cells are 0 and 1.
std::string array_rows(const Grid& grid, const char* infinity, const char* before,
                       const char* comma, const char* after) {
  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    for (const char* joint = before; const Terrain terrain : grid.row(y)) {
      text += std::exchange(joint, comma);
      if (infinity == nullptr) text += terrain == kWall ? '1' : '0';
      if (infinity != nullptr)
        text += terrain == kWall ? infinity : fmt::format("{}", terrain_cost(terrain));
    }
    text += after;
  }
  return text;
}

// A narrow table could be a list of edges, a square one a matrix, and costs the numbers of tiles.
bool opens_as(const Grid& grid, const std::string& text) {
  try {
    const Scene opened = load_bytes(text).scene;
    return opened.holds<GridWorld>() && opened.map().grid == grid;
  } catch (const InputError&) {
    return false;
  }
}

// In the patterns, {0} is the array's name and {1} its rows, {2} their type, {3} their count and
// {4} their length.
struct ArraySyntax {
  const char* comment;
  const char* infinity;
  const char* import_of_infinity;
  const char* open_row;
  const char* close_row;
  const char* array;
  const char* end;  // {0} is start or goal
};

constexpr std::array<ArraySyntax, 3> kSyntaxes = {{
    {"#", "inf", "from math import inf\n\n", "    [", "],\n", "{0} = [\n{1}]\n",
     "{0}_x = {1}\n{0}_y = {2}\n"},
    {"//", "INFINITY", "#include <math.h>\n\n", "    {", "},\n",
     "const {2} {0}[{3}][{4}] = {{\n{1}}};\n", "const int {0}_x = {1}, {0}_y = {2};\n"},
    {"//", "Infinity", "", "  [", "],\n", "const {0} = [\n{1}];\n",
     "const {0}_x = {1}, {0}_y = {2};\n"},
}};

}  // namespace

std::string to_array(const MapScene& scene, Language language) {
  const ArraySyntax& syntax = kSyntaxes[static_cast<int>(language)];
  const Grid grid = search_grid(scene);
  const bool with_costs = has_costs(grid);
  std::string text =
      with_costs
          ? fmt::format("{}{} costs[y][x] is the cost of a cell. A wall's is infinite.\n",
                        syntax.import_of_infinity, syntax.comment)
          : fmt::format("{} grid[y][x] is 1 for a wall, and 0 for a free cell.\n", syntax.comment);
  text += fmt::format(fmt::runtime(syntax.array), with_costs ? "costs" : "grid",
                      array_rows(grid, with_costs ? syntax.infinity : nullptr, syntax.open_row,
                                 ", ", syntax.close_row),
                      with_costs ? "double" : "int", grid.height(), grid.width());
  for (const auto& [name, cell] : {std::pair{"start", scene.start}, {"goal", scene.goal}}) {
    if (cell) text += fmt::format(fmt::runtime(syntax.end), name, cell->x, cell->y);
  }
  return text;
}

Contents to_grid_csv(const MapScene& scene) {
  const Grid grid = search_grid(scene);
  // Without any comma, a cost such as 2.5 would be three cells of a text map.
  const char* row_end = grid.width() == 1 && has_costs(grid) ? ",\n" : "\n";
  const std::string rows = array_rows(grid, has_costs(grid) ? "inf" : nullptr, "", ",", row_end);
  Contents contents = rows;
  if (!opens_as(grid, rows))
    contents.warning = fmt::format(
        "CSV cannot say what it holds. To open it here again, say what its symbols mean (command "
        "line: {}).",
        has_costs(grid) ? "--cell other=value --cell inf=wall --set headings=off"
                        : "--cell 1=wall");
  return contents;
}

std::string to_copied_text(const MapScene& scene) {
  return fits_text_map(scene.grid) ? to_text_map(scene) : to_array(scene, Language::Python);
}

}  // namespace pathscope
