// What can be exported of a map alone.
#include <fmt/ranges.h>

#include "analysis/maps/prepared_query.hpp"
#include "analysis/maps/seed_table.hpp"
#include "export/exports.hpp"
#include "io/maps/arrays/array_writer.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/maps/text_map.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/pictures/png.hpp"
#include "io/text/csv.hpp"
#include "views/maps/crowds/crowd_tables.hpp"
#include "views/maps/fields/field_tables.hpp"
#include "views/maps/fleets/fleet_exports.hpp"
#include "world/maps/costmap.hpp"

namespace pathscope {
namespace {

Contents trajectories_csv(const ViewState& view_state, Progress* progress) {
  if (view_state.scene.mode == Mode::Crowds) return crowd_csv(view_state, progress);
  return field_csv(view_state, progress);
}

Contents seeds_csv(const ViewState& view_state, Progress* progress) {
  return to_csv(compare_seeds(view_state.scene, kUsualSeeds, progress));
}

Contents costmap_csv(const ViewState& view_state, Progress* /*progress*/) {
  const MapScene scene = map_scene(view_state.scene, view_state.pane);
  const auto costs = costmap(search_grid(scene), scene.settings.agent, scene.scale());
  const auto width = static_cast<std::size_t>(scene.grid.width());
  std::string text;
  for (std::size_t first = 0; first < costs.size(); first += width)
    text += fmt::format("{}\n", fmt::join(std::span(costs).subspan(first, width), ","));
  return text;
}

Contents flow_csv(const ViewState& view_state, Progress* progress) {
  MapScene scene = map_scene(view_state.scene, view_state.pane);
  scene.settings = {scene.settings.movement(), "flow-field", scene.settings.agent};
  scene.start = scene.goal && scene.settings.agent.tolerance == 0 ? scene.goal : scene.start;
  if (!scene.goal) throw InputError("there is no goal: give one with --to X,Y");
  const PreparedMap planner(scene, progress);
  planner.check_endpoints(scene);
  const GridGraph& graph = planner.graph();
  const Flow flow = flow_to(graph, planner.goal_for(*scene.start, *scene.goal), progress);
  std::string text = "x,y,cost,dx,dy\n";
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    if (flow.costs[node] == kInfiniteCost) continue;
    const Cell cell = graph.cell(node);
    const Cell step = flow.next[node] == kNoNode ? Cell() : graph.cell(flow.next[node]) - cell;
    fmt::format_to(std::back_inserter(text), "{},{},{:.9g},{},{}\n", cell.x, cell.y,
                   to_real(flow.costs[node]), step.x, step.y);
  }
  return text;
}

template <auto kWriter>
Contents map_file(const ViewState& view_state, Progress* /*progress*/) {
  return kWriter(map_scene(view_state.scene));
}

template <std::string (*kWriter)(const Grid&)>
Contents walls_file(const ViewState& view_state, Progress* /*progress*/) {
  return kWriter(search_grid(map_scene(view_state.scene)));
}

template <Language kLanguage>
Contents array_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_array(map_scene(view_state.scene), kLanguage);
}

}  // namespace

std::vector<Export> map_exports() {
  constexpr Features kCostsAndEnds = feature::kTerrain | feature::kEnds;
  constexpr const char* kArray =
      "1 for a wall and 0 for a free cell, or the costs if there is terrain; and the start and the "
      "goal.";
  // clang-format off
  return {
      {"trajectories", "Trajectories as CSV",
       "Where every agent was: at each step in a field, and five times a second in a crowd.",
       "-trajectories.csv", {Mode::Fields, Mode::Crowds}, trajectories_csv, kTakesSquareMoves},
      {"plan", "Plan of the agents",
       "Where each of many agents is at each time, as LaCAM writes it.",
       "-plan.txt", {Mode::Fleets}, fleet_plan_file, kTakesSquareMoves},
      {"agents", "Agents and map as YAML",
       "The walls, the starts and the goals, as libMultiRobotPlanning reads them.",
       ".yaml", {Mode::Fleets}, fleet_scenario_file, kTakesSquareMoves, feature::kEnds},
      {"flow", "Flow field as CSV",
       "For each cell that can reach the goal: its cost, and the step to the next cell.",
       "-flow.csv", {Mode::Search}, flow_csv, kTakesMaps},
      {"seeds", "Many seeds as CSV",
       "How often each sampling planner finds a path in 50 seeds, and at what cost.",
       "-seeds.csv", {Mode::Search}, seeds_csv, kTakesSquareMoves},
      {"costmap", "Costmap as CSV", "Nav2's cost for each cell, from 0 to 254.",
       "-costmap.csv", {Mode::Search}, costmap_csv, kTakesSquares},
      {"python", "Map as a Python array", kArray,
       ".py", {}, array_file<Language::Python>, kTakesMaps, kCostsAndEnds},
      {"c", "Map as a C array", kArray,
       ".c", {}, array_file<Language::C>, kTakesMaps, kCostsAndEnds},
      {"javascript", "Map as a JavaScript array", kArray,
       ".js", {}, array_file<Language::JavaScript>, kTakesMaps, kCostsAndEnds},
      {"csv", "Map as CSV", "1 for a wall and 0 for a free cell, or the costs if there is terrain.",
       ".csv", {}, map_file<to_grid_csv>, kTakesMaps, feature::kTerrain},
      {"tiled", "Map for Tiled",
       "A tile for the walls and one for each cost, with the start and the goal as objects.",
       ".tmx", {}, map_file<to_tmx>, kTakesMaps,
       kCostsAndEnds | feature::kNoSquares | feature::kIsometric},
      {"map", "Map as Moving AI .map", "The walls alone, without terrain costs.",
       ".map", {}, walls_file<to_moving_ai_map>, kTakesMaps, 0},
      {"text", "Map as text", "The walls, the terrain costs, the start and the goal.",
       ".txt", {}, map_file<to_text_map>, kTakesMaps, kCostsAndEnds},
      {"png", "Map as PNG", "The walls alone, at one pixel a cell.",
       ".png", {}, walls_file<to_png>, kTakesMaps, 0}};
  // clang-format on
}

}  // namespace pathscope
