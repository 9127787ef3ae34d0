#include <fmt/format.h>

#include "base/text.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {

void breakpoint_panel(const Ui& ui, SearchView& view) {
  static const Parameters<Breakpoints> switches = {
      parameter(&Breakpoints::reopening, {"reopening", "A node is reopened",
                                          "This needs reopening to be on, under Open list."}),
      parameter(&Breakpoints::falling_f,
                {"falling_f", "f falls",
                 "An expansion has a lower f than the one before: the sign of an "
                 "inconsistent heuristic."}),
  };
  Debugger& debugger = view.debugger;
  Breakpoints& breakpoints = debugger.breakpoints;
  heading(ui, "Stop when");
  edit_parameters(ui, switches, {"reopening", "falling_f"}, breakpoints);
  expression_field(ui, "Condition", breakpoints.condition, "A condition, such as g > 40",
                   [](const std::string& typed) { check_condition(typed); });
  tooltip(ui, "About the node that is expanded: g, h, f, x, y and step.");
  std::erase_if(breakpoints.nodes, [&](const NodeKey& key) {
    return button(ui, fmt::format("{} changes: remove", key.text()), false, room_across());
  });
  action_button(ui, "breakpoint");
  ImGui::Separator();
  note(ui, !view.pane().finished_run() || debugger.seeks_stops()
               ? "The stops are found when the search has ended."
               : fmt::format("This run has {}, marked on the timeline. Playing pauses at each.",
                             counted(debugger.stops().size(), "stop")));
  action_button(ui, "stop-forward");
  action_button(ui, "stop-back");
  text(ui, view.report().narration.sentence);
}

}  // namespace pathscope
