// The actions that compare searches, stop at breakpoints, and show what stands beside the map.
#include "catalog/algorithms.hpp"
#include "shell/actions/action_table.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// For the same agent, by an algorithm that is worth seeing beside the first.
PaneSettings pane_to_compare(const PaneSettings& first, std::size_t index) {
  if (algorithm_of(first).samples()) {
    std::vector<std::string> others = {"rrt-star", "prm", "rrt-connect", "rrt"};
    std::erase(others, first.algorithm);
    PaneSettings settings = first;
    settings.choose(others[index]);
    return settings;
  }
  return {first.movement(), std::array{"dijkstra", "greedy", "bidirectional-astar"}[index],
          first.agent};
}

void set_pane_count(Model& model, std::size_t panes) {
  model.workbench.document.edit([&](Scene& scene) {
    while (scene.panes.size() < panes)
      scene.panes.push_back(pane_to_compare(scene.pane(), scene.panes.size() - 1));
    scene.panes.resize(panes);
  });
  model.workbench.editor.mode = Mode::Search;
  model.workbench.search().comparer.shown = panes > 1;
}

}  // namespace

void add_compare_actions(ActionTable& table) {
  table.group("Compare");
  for (const auto& [panes, label] : {std::pair{std::size_t{1}, "One pane"},
                                     {2, "Two panes"},
                                     {3, "Three panes"},
                                     {4, "Four panes"}}) {
    const std::size_t count = panes;
    table
        .add("panes-" + std::to_string(count), label, "Ctrl+" + std::to_string(count),
             [count](Model& model) { set_pane_count(model, count); })
        .checked = [count](Model& model) { return model.scene().panes.size() == count; };
  }
  table.section();
  Action& tables = table.add("tables", "Tables and weight sweep", "Ctrl+T",
                             [](Model& model) { model.workbench.search().comparer.shown ^= true; });
  tables.checked = [](Model& model) { return model.workbench.search().comparer.shown; };
  tables.why_not = needs_search_view;
  add_trace_comparison(table);
  table
      .add("partitions", "A* on all five partitions", "Ctrl+5",
           [](Model& model) {
             model.workbench.editor.mode = Mode::Search;
             model.workbench.search().comparer.shown = true;
             model.workbench.search().comparer.tab = Comparer::Tab::Partitions;
           })
      .why_not = needs(kTakesMaps);
  table
      .add("dominance", "Compare heuristics by depth", "",
           [](Model& model) {
             Comparer& comparer = model.workbench.search().comparer;
             comparer.shown = !comparer.shown || comparer.tab != Comparer::Tab::Dominance;
             comparer.tab = Comparer::Tab::Dominance;
           })
      .why_not = needs(kTakesPuzzles);
  table
      .add("first-difference", "Go to the first difference", "D",
           [](Model& model) {
             const auto& difference = model.workbench.search().difference();
             model.workbench.search().seek(difference ? difference->step
                                                      : model.workbench.search().playback.last());
             model.messages.announce(difference ? difference->sentence
                                                : "Both expand the same nodes, in the same order.");
           })
      .why_not = [](Model& model) {
    return model.workbench.search().pane_count() > 1 ? needs_search_view(model)
                                                     : "This needs two panes.";
  };
}

void add_breakpoint_actions(ActionTable& table) {
  table.group("Breakpoints");
  table
      .add("breakpoint", "Break on the selected node", "F9",
           [](Model& model) {
             auto& nodes = model.workbench.search().debugger.breakpoints.nodes;
             if (std::erase(nodes, *model.workbench.editor.selected) == 0)
               nodes.push_back(*model.workbench.editor.selected);
           })
      .why_not = [](Model& model) {
    return model.workbench.editor.selected ? needs_search_view(model)
                                           : "Select a cell or a node first, with Ctrl+click.";
  };
  for (const int way : {+1, -1}) {
    const auto stop = [way](Model& model) {
      return model.workbench.search().debugger.stop_from(model.workbench.search().playback.step(),
                                                         way);
    };
    table
        .add(way > 0 ? "stop-forward" : "stop-back",
             way > 0 ? "Run to the next stop" : "Back to the previous stop",
             way > 0 ? "Shift+Right" : "Shift+Left",
             [stop](Model& model) { model.workbench.search().seek(*stop(model)); })
        .why_not = [stop](Model& model) {
      return stop(model) ? needs_search_view(model) : "There is none.";
    };
  }
}

void add_exhibit_actions(ActionTable& table) {
  const auto add = [&](const char* id, const char* label, const char* shortcut,
                       Shown Layers::* layer, bool (TreeAndFrontier::*shows)() const) {
    const auto is_shown = [shows](Model& model) {
      return (model.workbench.search().tree_and_frontier.*shows)();
    };
    Action& action = table.add(id, label, shortcut, [layer, is_shown](Model& model) {
      model.workbench.layers.*layer = is_shown(model) ? Shown::Off : Shown::On;
    });
    action.checked = is_shown;
    action.why_not = needs_search_view;
  };
  add("tree", "Search tree", "Shift+T", &Layers::tree, &TreeAndFrontier::shows_tree);
  add("frontier", "Frontier table", "Shift+F", &Layers::frontier, &TreeAndFrontier::shows_frontier);
}

}  // namespace pathscope
