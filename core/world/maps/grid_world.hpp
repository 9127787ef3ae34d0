// A map as a world: its cells, its start and goal, and all that stands on it.
#pragma once

#include "world/maps/motion/crowd_scene.hpp"
#include "world/maps/motion/field_scene.hpp"
#include "world/maps/motion/fleet_scene.hpp"
#include "world/pane_settings.hpp"
#include "world/world.hpp"

namespace pathscope {

inline Bounds bounds_of(const Grid& grid) {
  return {Point(-0.5), Point(grid.width(), grid.height()) - 0.5};
}

struct GridWorld : World {
  Grid grid;
  std::optional<Cell> start;  // a bare map has no endpoints
  std::optional<Cell> goal;
  std::vector<Shape> shapes;
  double cover = 0;  // the share of a cell that shapes must cover to block it
  FieldScene field = {};
  CrowdScene crowd = {};
  std::optional<UnknownCells> unknown;
  std::vector<Door> doors;
  FleetScene fleet = {};

  GridWorld() = default;
  explicit GridWorld(Grid cells) : grid(std::move(cells)) {}

  // The side of a cell in metres, as the crowd simulation uses it.
  double crowd_cell() const { return crowd.to_scale ? scale().side() : 1; }

  // Null if the cell is no door.
  const Door* door_at(Cell cell) const;

  Bounds bounds() const override { return bounds_of(grid); }
  Lattice lattice() const override { return grid.lattice(); }
  Bounds drawn_bounds() const override { return grid.lattice().bounds(grid.size()); }
  // The part of a robot's map that is known, with a margin.
  std::optional<Bounds> first_view() const override;
  bool has_node(const NodeKey& key) const override { return key.cell && grid.contains(*key.cell); }
  std::string size_in_words() const override;
  std::string ends_in_words() const override {
    return "from " + to_text(*start) + " to " + to_text(*goal);
  }
  int cell_count() const override { return grid.cell_count(); }
  std::size_t bytes_beyond(const World& other) const override;
  void share_memory_with(const World& other) override;
  void choose_ends(const std::optional<std::string>& from,
                   const std::optional<std::string>& to) override;
  void check_ends() const override;
  // Puts the start and the goal on free cells, and moves them as little as possible.
  std::string settle(const PaneSettings& first_pane) override;
  void swap_ends() override { std::swap(start, goal); }
  void clear() override;

  friend bool operator==(const GridWorld&, const GridWorld&) = default;

 private:
  Features own_features(Features asked) const override;
};

// A map with the settings of one pane. Code that works only on maps takes this, and not a Scene.
struct MapScene : GridWorld {
  PaneSettings settings;
  int seed = 1;

  MapScene() = default;
  explicit MapScene(GridWorld world, PaneSettings pane = {}, int first_seed = 1)
      : GridWorld(std::move(world)), settings(std::move(pane)), seed(first_seed) {}

  friend bool operator==(const MapScene&, const MapScene&) = default;
};

const Parameters<GridWorld>& map_parameters();

// The painted cells, with walls where shapes cover them. This is the map that searches see.
Grid search_grid(const MapScene& scene);

// The free cell nearest to `cell`, if there is one.
std::optional<Cell> nearest_free(const Grid& grid, Cell cell);

inline void settle_endpoints(MapScene& scene) {
  scene.settle(scene.settings);
}

// Throws InputError unless the map has a start and a goal, both on free cells of `grid`.
void check_endpoints(const GridWorld& map, const Grid& grid);

}  // namespace pathscope
