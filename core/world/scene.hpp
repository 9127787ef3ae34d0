// All that a user makes and saves. A scene is a plain value, and cheap to copy.
#pragma once

#include <optional>
#include <string>

#include "base/scale.hpp"
#include "geometry/shape.hpp"
#include "world/graphs/named_graph.hpp"
#include "world/maps/decor.hpp"
#include "world/maps/grid.hpp"
#include "world/maps/motion/crowd_scene.hpp"
#include "world/maps/motion/field_scene.hpp"
#include "world/maps/robot_map.hpp"
#include "world/puzzles/board.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

enum class Mode { Search, Fields, Crowds };

// What a scene is about. Only a map has fields and crowds.
enum class World { Map, Graph, Puzzle };

struct Scene {
  std::string title;
  std::string note;  // one line on what to look for
  Grid grid;
  std::optional<Cell> start;  // a bare map has no endpoints
  std::optional<Cell> goal;
  SearchSettings plan;
  std::vector<Shape> shapes = {};
  double cover = 0;          // the share of a cell that shapes must cover to block it
  Mode mode = Mode::Search;  // the view that it opens in
  int seed = 1;
  FieldScene field = {};
  CrowdScene crowd = {};
  std::vector<SearchSettings> compared_settings = {};  // those of the other panes: up to three
  std::optional<MapFrame> frame = {};
  std::optional<UnknownCells> unknown = {};

  // With one of these, the map is a single cell that nothing looks at.
  SharedValue<NamedGraph> graph = {};
  GraphEnds ends = {};
  std::optional<Board> puzzle = {};
  Decor decor = {};

  World world() const { return graph ? World::Graph : puzzle ? World::Puzzle : World::Map; }
  bool is_map() const { return world() == World::Map; }
  Scale scale() const { return {frame ? frame->cell : 0}; }
  // The side of a cell in metres, as a crowd takes it.
  double crowd_cell() const { return crowd.to_scale ? scale().side() : 1; }

  SearchSettings& plan_of(std::size_t pane) {
    return pane == 0 || pane > compared_settings.size() ? plan : compared_settings[pane - 1];
  }
  const SearchSettings& plan_of(std::size_t pane) const {
    return pane == 0 || pane > compared_settings.size() ? plan : compared_settings[pane - 1];
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

const Parameters<Scene>& scene_parameters();

inline Bounds bounds_of(const Grid& grid) {
  return {Point(-0.5), Point(grid.width(), grid.height()) - 0.5};
}

// The scene as one pane runs it.
Scene scene_of_pane(Scene scene, std::size_t pane);

// Whether it plays an imported search over a blank, for want of its map.
inline bool lacks_map(const Scene& scene) {
  return is_imported(scene.plan) && !scene.plan.imported->has_map;
}

// Likewise for a trace of a graph.
inline bool lacks_graph(const Scene& scene) {
  return scene.graph && plays_graph_trace(scene.plan) && !scene.plan.graph_trace->has_graph;
}

// Whether that has no positions either, so that there is only its tree to show.
inline bool is_bare_tree(const Scene& scene) {
  return lacks_graph(scene) && !scene.graph->has_positions;
}

// Throws InputError, saying what needs one, unless the scene is a map.
void check_is_map(const Scene& scene, std::string_view who);

// "a map", "a graph" or "a puzzle".
const char* world_noun(World world);

// The part of a robot's map that is known, with a margin; nothing if that is all of it.
std::optional<Bounds> known_region(const Scene& scene);

// Another map under the same shapes and settings. What belonged to the old one goes.
void replace_map(Scene& scene, Grid grid);

// The painted cells, with walls where shapes cover them. This is the map that searches see.
Grid search_grid(const Scene& scene);

// The free cell nearest to `cell`, if there is one.
std::optional<Cell> nearest_free(const Grid& grid, Cell cell);

// Gives the scene a start and a goal on free cells, moving those it has as little as possible.
// A graph gets those that it lacks, and a layout.
void settle_endpoints(Scene& scene);

// Throws InputError unless the scene has a start and a goal, both on free cells of `grid`.
void check_endpoints(const Scene& scene, const Grid& grid);
// The same for a graph's start and goals.
void check_graph_ends(const Scene& scene);

}  // namespace pathscope
