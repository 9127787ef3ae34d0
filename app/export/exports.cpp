#include "export/exports.hpp"

#include "analysis/puzzles/dominance.hpp"
#include "base/error.hpp"
#include "io/graphs/graph_writers.hpp"
#include "io/maps/arrays/array_writer.hpp"
#include "io/maps/moving_ai.hpp"
#include "io/maps/text_map.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/pictures/png.hpp"
#include "io/scene/scene_file.hpp"
#include "io/text/csv.hpp"
#include "teaching/homework/worksheet.hpp"
#include "views/maps/crowds/crowd_exports.hpp"
#include "views/maps/fields/field_exports.hpp"
#include "views/search/search_exports.hpp"

namespace pathscope {
namespace {

Contents worksheet_page(const ViewState& view_state, Progress* progress) {
  return make_worksheet(view_state, progress);
}

Contents answers_page(const ViewState& view_state, Progress* progress) {
  return make_answers(view_state, progress);
}

Contents moving_ai_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_moving_ai_map(search_grid(view_state.scene));
}

Contents png_map_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_png(search_grid(view_state.scene));
}

Contents trajectories_csv(const ViewState& view_state, Progress* progress) {
  if (view_state.scene.mode == Mode::Crowds) return crowd_csv(view_state, progress);
  return field_csv(view_state, progress);
}

std::vector<Export> exports_of_runs() {
  return {
      {"path",
       "Path as CSV",
       "Its points, with the length so far and the heading.",
       "-path.csv",
       {Mode::Search},
       path_csv},
      {"steps",
       "Steps as CSV",
       "Each expansion, with its g, h, f and parent.",
       "-steps.csv",
       {Mode::Search},
       steps_csv},
      {"frontier",
       "Frontier as CSV",
       "A row for each step: the node that it expands, and the frontier afterwards.",
       "-frontier.csv",
       {Mode::Search},
       frontier_csv},
      {"trace",
       "Posthoc trace",
       "Every event of the search, and the scene.",
       ".trace.json",
       {Mode::Search},
       posthoc_trace},
      {"worksheet",
       "Worksheet",
       "A small search as an exercise to print: the map, the rules and an empty table.",
       "-worksheet.html",
       {Mode::Search},
       worksheet_page},
      {"answers",
       "Worksheet's answers",
       "The same page with its table filled in.",
       "-answers.html",
       {Mode::Search},
       answers_page},
      {"trajectories",
       "Trajectories as CSV",
       "Where every agent was: at each step in a field, and five times a second in a crowd.",
       "-trajectories.csv",
       {Mode::Fields, Mode::Crowds},
       trajectories_csv,
       World::Map},
      {"dominance",
       "Heuristics by depth as CSV",
       "A puzzle's expansions and effective branching factor, for each heuristic.",
       "-dominance.csv",
       {},
       [](const ViewState& view_state, Progress* progress) -> Contents {
         return to_csv(
             dominance_table(view_state.scene.puzzle->side, view_state.scene.seed, progress));
       },
       World::Puzzle},
  };
}

std::vector<Export> exports_for_robots() {
  return {
      {"seeds",
       "Many seeds as CSV",
       "How often each sampling planner finds a path in 50 seeds, and at what cost.",
       "-seeds.csv",
       {Mode::Search},
       seeds_csv,
       World::Map},
      {"costmap",
       "Costmap as CSV",
       "Nav2's cost for each cell, from 0 to 254.",
       "-costmap.csv",
       {Mode::Search},
       costmap_csv,
       World::Map},
  };
}

std::vector<ScenePart> costs_and_ends() {
  return {ScenePart::Terrain, ScenePart::Ends};
}

template <Language kLanguage>
Contents array_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_array(view_state.scene, kLanguage);
}

std::vector<Export> exports_for_programs() {
  constexpr const char* kArray =
      "1 for a wall and 0 for a free cell, or the costs if there is terrain; and the start and the "
      "goal.";
  return {
      {"python",
       "Map as a Python array",
       kArray,
       ".py",
       {},
       array_file<Language::Python>,
       World::Map,
       costs_and_ends()},
      {"c",
       "Map as a C array",
       kArray,
       ".c",
       {},
       array_file<Language::C>,
       World::Map,
       costs_and_ends()},
      {"javascript",
       "Map as a JavaScript array",
       kArray,
       ".js",
       {},
       array_file<Language::JavaScript>,
       World::Map,
       costs_and_ends()},
      {"csv",
       "Map as CSV",
       "1 for a wall and 0 for a free cell, or the costs if there is terrain.",
       ".csv",
       {},
       [](const ViewState& view_state, Progress*) { return to_grid_csv(view_state.scene); },
       World::Map,
       std::vector{ScenePart::Terrain}},
      {"tiled",
       "Map for Tiled",
       "A tile for the walls and one for each cost, with the start and the goal as objects.",
       ".tmx",
       {},
       [](const ViewState& view_state, Progress*) -> Contents { return to_tmx(view_state.scene); },
       World::Map,
       costs_and_ends()},
  };
}

std::vector<Export> exports_of_worlds() {
  return {
      {"dot",
       "Graph as DOT",
       "For Graphviz: the nodes with their positions and h, the edges, the start and the goals.",
       ".dot",
       {},
       [](const ViewState& view_state, Progress*) -> Contents {
         return to_dot(*view_state.scene.graph, view_state.scene.ends);
       },
       World::Graph,
       std::vector{ScenePart::Ends, ScenePart::Positions, ScenePart::Estimates,
                   ScenePart::LoneNodes}},
      {"edges",
       "Graph as an edge list",
       "A CSV row for each edge: from, to, cost.",
       "-edges.csv",
       {},
       [](const ViewState& view_state, Progress*) -> Contents {
         return to_edge_list(*view_state.scene.graph);
       },
       World::Graph,
       std::vector<ScenePart>()},
      {"map",
       "Map as Moving AI .map",
       "The walls alone, without terrain costs.",
       ".map",
       {},
       moving_ai_file,
       World::Map,
       std::vector<ScenePart>()},
      {"text",
       "Map as text",
       "The walls, the terrain costs, the start and the goal.",
       ".txt",
       {},
       [](const ViewState& view_state, Progress*) -> Contents {
         return to_text_map(view_state.scene);
       },
       World::Map,
       costs_and_ends()},
      {"png",
       "Map as PNG",
       "The walls alone, at one pixel a cell.",
       ".png",
       {},
       png_map_file,
       World::Map,
       std::vector<ScenePart>()},
      {"scene",
       "A copy of the scene",
       "All of it, in Pathscope's own format.",
       ".json",
       {},
       [](const ViewState& view_state, Progress*) -> Contents {
         return scene_to_json(view_state.scene).dump();
       }},
  };
}

}  // namespace

Contents Export::contents(const ViewState& view_state, Progress* progress) const {
  Contents made = make(view_state, progress);
  const std::string lost = holds ? left_out(view_state.scene, *holds) : "";
  made.warning += made.warning.empty() || lost.empty() ? lost : " " + lost;
  return made;
}

std::span<const Export> exports() {
  static const std::vector<Export> table = [] {
    std::vector<Export> all = exports_of_runs();
    std::ranges::move(exports_for_robots(), std::back_inserter(all));
    std::ranges::move(exports_for_programs(), std::back_inserter(all));
    std::ranges::move(exports_of_worlds(), std::back_inserter(all));
    return all;
  }();
  return table;
}

}  // namespace pathscope
