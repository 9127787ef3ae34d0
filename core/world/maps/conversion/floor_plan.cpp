#include "world/maps/conversion/floor_plan.hpp"

#include "geometry/shape.hpp"

namespace pathscope {

namespace {

constexpr int kRed = 0;
constexpr int kGreen = 1;

// Wide enough for a paint program's green and red, and for what JPEG makes of them.
bool is_pure(Rgb colour, int channel) {
  return colour[channel] >= 160 && 2 * std::max(colour[1 - channel], colour[2]) < colour[channel];
}

// The middle pixel of the red or green mark, if all pixels of that colour form one small spot.
std::optional<Cell> mark_of(const Picture& picture, int channel) {
  Bounds box = {Point(kLongestSide), Point(-1)};
  double count = 0;
  for (int pixel = 0; pixel < std::ssize(picture.colours); ++pixel) {
    if (!is_pure(picture.colours[pixel], channel)) continue;
    const Point at = centre({pixel % picture.width, pixel / picture.width});
    box = {glm::min(box.min, at), glm::max(box.max, at)};
    ++count;
  }
  const Point size = box.max - box.min + 1.0;
  if (count == 0 ||
      size.x * size.y > std::min(5 * count, std::max(1.0, 0.05 * picture.width * picture.height)))
    return std::nullopt;
  return cell_at(box.middle());
}

}  // namespace

const Parameters<FloorPlan>& floor_plan_parameters() {
  static const Parameters<FloorPlan> parameters = {
      parameter(&FloorPlan::threshold,
                {"threshold", "Threshold", "In a floor plan, a grey below this is wall.", 1, 255}),
      parameter(&FloorPlan::invert,
                {"invert", "Swap wall and free",
                 "For a picture that is light on dark, or a matrix in which 1 is free."}),
      parameter(
          &FloorPlan::pixels,
          {"pixels", "Cell size", "The side of a cell, in pixels of the floor plan.", 1, 1024, 32}),
      parameter(
          &FloorPlan::wall_share,
          {"wall_share", "Cover",
           "A cell is a wall when wall pixels cover this share of it. At 0, one pixel is enough.",
           0, 1}),
  };
  return parameters;
}

SymbolTable symbols_of(const Picture& picture, const FloorPlan& plan) {
  const int side = plan.pixels;
  const auto start = mark_of(picture, kGreen);
  const auto goal = mark_of(picture, kRed);
  const auto is_wall = [&](int pixel) {
    if (start && goal &&
        (is_pure(picture.colours[pixel], kGreen) || is_pure(picture.colours[pixel], kRed)))
      return false;
    return (picture.greys[pixel] < plan.threshold * 256) != plan.invert;
  };
  SymbolIndex index;
  const SymbolId wall = index.of_text(plan.invert ? "light" : "dark");
  const SymbolId floor = index.of_text(plan.invert ? "dark" : "light");
  Grid grid((picture.width + side - 1) / side, (picture.height + side - 1) / side, floor);
  for (int y = 0; y < grid.height(); ++y) {
    const int rows = std::min(side, picture.height - y * side);
    std::vector<int> walls(picture.width);
    for (int row = y * side; row < y * side + rows; ++row) {
      for (int x = 0; x < picture.width; ++x) walls[x] += is_wall(row * picture.width + x);
    }
    const auto cells = grid.edit_row(y);
    for (int x = 0; x < grid.width(); ++x) {
      const int columns = std::min(side, picture.width - x * side);
      int count = 0;
      for (int column = 0; column < columns; ++column) count += walls[x * side + column];
      if (count > 0 && count >= plan.wall_share * rows * columns - 1e-9) cells[x] = wall;
    }
  }
  const auto cell_of_pixel = [&](Cell pixel) { return Cell{pixel.x / side, pixel.y / side}; };
  if (start && goal) {
    grid.set(cell_of_pixel(*start), floor);
    grid.set(cell_of_pixel(*goal), floor);
  }
  SymbolTable table = index.table_of(std::move(grid));
  for (Symbol& symbol : table.symbols)
    symbol.usual = symbol.text == "dark" ? kMeansWall : kMeansFree;
  table.notes = picture.notes;
  if (start && goal) {
    std::tie(table.start, table.goal) = std::pair(cell_of_pixel(*start), cell_of_pixel(*goal));
    table.notes.emplace_back(
        "The green mark is taken for the start, and the red one for the goal.");
  } else if (start || goal) {
    table.notes.emplace_back(
        "A green mark and a red one would be the start and the goal. One alone counts as any other "
        "colour.");
  }
  return table;
}

}  // namespace pathscope
