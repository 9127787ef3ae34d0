// A graph on a worksheet, and in a task.

#include <fmt/format.h>

#include "course/exercise.hpp"
#include "io/graphs/graph_writers.hpp"
#include "io/text/csv.hpp"
#include "teaching/homework/worksheet_rules.hpp"
#include "teaching/lessons/task.hpp"

namespace pathscope {
namespace {

std::vector<std::string> rules_on_graph(const Run& run) {
  const bool has_arrows = run.scene.as<GraphWorld>().graph->has_one_way_links();
  std::vector<std::string> rules = {
      fmt::format("The numbers on the edges are their costs.{}",
                  has_arrows ? " An edge with an arrow is one-way." : "")};
  const NamedHeuristic& heuristic = heuristic_in(run.scene);
  if (run.ordering().has_h())
    rules.push_back(heuristic.metric == Metric::Table
                        ? "The heuristic h is written beside each node."
                        : fmt::format("h: {}", heuristic.summary));
  return rules;
}

bool estimates_by_places(const Scene& scene) {
  for (std::size_t pane = 0; scene.holds<GraphWorld>() && pane < scene.panes.size(); ++pane) {
    if (algorithm_of(scene.pane(pane)).uses_heuristic() &&
        heuristic_in(scene, pane).metric == Metric::Euclidean)
      return true;
  }
  return false;
}

}  // namespace

const WorksheetWorld& graph_worksheet() {
  static const WorksheetWorld world = {
      .rules = rules_on_graph,
      .neighbour_order =
          [](const Run&) { return "Take the neighbours in the order of their names."; },
      .check_fits =
          [](const Scene& scene) {
            if (!graph_paper_rules().fits(scene) ||
                is_bare_tree(scene.as<GraphWorld>(), scene.pane()))
              throw InputError("a worksheet needs a graph of up to " + graph_paper_rules().limit);
          },
      .is_small =
          [](const Scene& scene) { return scene.as<GraphWorld>().graph->nodes.size() <= 12; },
      .drawing = fitted_drawing,
      .program_input = [](const Scene& scene) -> std::vector<std::pair<std::string, Contents>> {
        return {{"edges.csv", to_edge_list(*scene.as<GraphWorld>().graph)},
                {"nodes.csv", nodes_csv(scene.as<GraphWorld>())}};
      },
      .titles_settings = false};
  return world;
}

void drop_idle_places(Scene& scene, const Scene& judged) {
  if (!scene.holds<GraphWorld>() || estimates_by_places(judged)) return;
  NamedGraph graph = *scene.as<GraphWorld>().graph;
  graph.has_positions = false;
  scene.as<GraphWorld>().graph = share(std::move(graph));
}

}  // namespace pathscope
