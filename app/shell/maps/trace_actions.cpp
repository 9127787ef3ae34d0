#include "shell/actions/action_table.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {

void add_trace_comparison(ActionTable& table) {
  const auto why_not = [](Model& model) {
    const Run* run = model.search().pane(0).run();
    return run == nullptr || !run->algorithm().shows(Panel::CheckTab) ? "Open a trace first."
           : model.scene().pane().lacks_its_world() ? "Choose the trace's map first."
                                                    : needs_search_view(model);
  };
  table.add("compare-trace", "Compare the trace with our A*", "", why_not, [](Model& model) {
    const Movement rules = model.search().pane(0).run()->scene.pane();
    model.document().edit([&](Scene& scene) { scene.panes = {scene.pane(), PaneSettings(rules)}; });
  });
}

}  // namespace pathscope
