#include <fmt/format.h>

#include "base/text.hpp"
#include "document/document.hpp"
#include "views/search/panels/search_panels.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {

void query_panel(const Ui& ui, Document& document) {
  lead_to(ui, "queries");
  const std::vector<Query>& queries = document.queries();
  const auto is_shown = [&](const Query& query) {
    return document.scene().map().start == query.start && document.scene().map().goal == query.goal;
  };
  const TableWidget table(ui, "queries", {{"No.", 1}, {"From", 2.2F, false}, {"Length", 1.6F}},
                          ui.px(150));
  const auto shown = static_cast<int>(std::ranges::find_if(queries, is_shown) - queries.begin());
  if (shown < std::ssize(queries)) table.scroll_to_when_changed(shown);
  table.rows(static_cast<int>(queries.size()), [&](int index) {
    const Query& query = queries[index];
    const bool usable = document.scene().map().grid.is_free(query.start) &&
                        document.scene().map().grid.is_free(query.goal);
    ImGui::BeginDisabled(!usable);
    const bool chosen = table.select(fmt::format("query {}", index), index == shown);
    tooltip(ui, usable ? to_text(query.start) + " to " + to_text(query.goal)
                       : "Its start or its goal is in a wall.");
    table.cells({std::to_string(index), to_text(query.start),
                 fmt::format("{:.2f}", query.expected.value_or(0))});
    ImGui::EndDisabled();
    if (!chosen) return;
    document.edit([&](Scene& scene) {
      scene.map().start = query.start;
      scene.map().goal = query.goal;
    });
  });
}

}  // namespace pathscope
