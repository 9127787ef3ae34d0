// The panels of a graph.
#include "catalog/algorithms.hpp"
#include "views/search/graphs/graph_field.hpp"
#include "views/search/graphs/graph_view.hpp"
#include "views/search/panels/search_panels.hpp"
#include "widgets/parameter_widgets.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

void direction_settings(const Ui& ui, GraphWorld& world) {
  const NamedGraph& graph = *world.graph;
  const auto one_way = std::ranges::count_if(graph.links, &NamedGraph::Link::is_one_way);
  int chosen = one_way == 0 ? 0 : one_way == std::ssize(graph.links) ? 1 : -1;
  row_label(ui, "All edges");
  if (segments(ui, {"Two-way", "One-way"}, chosen)) set_all_one_way(world, chosen == 1);
}

void graph_settings(const Ui& ui, GraphWorld& world) {
  const NamedGraph& graph = *world.graph;
  if (graph.nodes.size() > kMostEditedNodes)
    note(ui, fmt::format("A graph of more than {} nodes cannot be redrawn.",
                         with_commas(kMostEditedNodes)));
  double follows = graph.costs_follow_length;
  const ParameterInfo info = {.key = "follow",
                              .label = "Costs follow the drawn length",
                              .help = "This replaces the typed costs. Typing a cost turns it off.",
                              .type = ParameterInfo::Type::Switch};
  if (edit_value(ui, info, follows)) return set_costs_follow_length(world, follows != 0);
  direction_settings(ui, world);
}

}  // namespace

void GraphView::show_own_settings(const Ui& ui, Document& document, bool under_trace) {
  if (under_trace && !document.scene().pane().lacks_its_world())
    document.edit([&](Scene& scene) { direction_settings(ui, scene.as<GraphWorld>()); });
  if (under_trace || !fold(ui, "Graph", true)) return;
  document.edit([&](Scene& scene) { graph_settings(ui, scene.as<GraphWorld>()); });
  action_button(ui, "tidy");
}

void GraphView::show_settings(const Ui& ui, const SharedState& shared, PaneSettings& settings) {
  const GraphEnds ends = shared.document.scene().as<GraphWorld>().ends;
  if (settings.heuristic == kAutoHeuristic && algorithm_of(settings).uses_heuristic() &&
      !ends.h_is_for_goals() && !ends.goals.empty())
    note(ui, fmt::format("The nodes' own h is for {}, so it is not used.",
                         join(ends.goals_of_h, " and ")));
  NamedView::show_settings(ui, shared, settings);
  if (fold(ui, "Layers"))
    edit_parameters(ui, layer_parameters(),
                    {"open", "closed", "parents", "numbers", "faults", "shortest"}, shared.layers);
}

void GraphView::show_on_map(const Ui& ui, const SharedState& shared) {
  if (tools.field && !shared.editor.dragging()) show_graph_field(ui, tools, shared.document);
}

// While a graph is being drawn, it is no error that it lacks a start or a goal.
bool GraphView::show_prompt(const Ui& ui, const SharedState& shared) {
  const auto& world = shared.document.scene().as<GraphWorld>();
  if (shared.document.scene().pane(view_.active).lacks_its_world() &&
      button(ui, "Choose its graph…", true, room_across()))
    ui.commands.perform("open-trace-map");
  if (world.has_ends()) return false;
  const bool has_start = !world.ends.start.empty();
  title(ui,
        world.graph->nodes.empty() ? "Draw a graph"
        : has_start                ? "Choose a goal"
                                   : "Choose the start",
        ui.theme.text);
  note(ui, world.graph->nodes.empty() ? "Click for a node, and type its name. Tab goes on to its "
                                        "h. Drag from a node for an edge, and type its cost."
                                      : "The search begins once there is a start and a goal. Take "
                                        "this tool, and click a node.");
  if (!world.graph->nodes.empty()) action_button(ui, has_start ? "tool-goal" : "tool-start");
  if (world.graph->has_estimates()) show_heuristic_check(ui, shared);
  return true;
}

}  // namespace pathscope
