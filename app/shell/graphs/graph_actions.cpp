// The actions that only a graph has.
#include "shell/actions/action_table.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {

void add_graph_edit_actions(ActionTable& table) {
  Action& tidy = table.add("tidy", "Tidy the layout", "", [](Model& model) {
    model.document().edit([](Scene& scene) { tidy_graph(scene.as<GraphWorld>()); });
    model.workbench.fit();
  });
  tidy.takes = kTakesGraphs;
  tidy.why_not = [](Model& model) -> std::string {
    const auto& world = model.scene().as<GraphWorld>();
    if (is_bare_tree(world, model.scene().pane())) return "This trace has no graph.";
    return world.graph->nodes.size() > kMostEditedNodes ? "This graph is too large." : "";
  };
}

}  // namespace pathscope
