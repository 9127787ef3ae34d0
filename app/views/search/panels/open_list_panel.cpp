#include <fmt/format.h>

#include "base/text.hpp"
#include "events/open_order.hpp"
#include "views/search/exhibits/search_exhibits.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

std::vector<Column> open_list_columns(const OpenListInfo& list, bool has_names) {
  std::vector<Column> columns;
  for (const std::string& name : open_list_headings(list)) columns.push_back({name});
  columns.front() = {"Node", has_names ? 3 : 1.5F, false};
  return columns;
}

Lane choose_lane(const Ui& ui, const AlgorithmInfo& algorithm) {
  if (algorithm.lanes[0] == nullptr) return kForward;
  int chosen = ImGui::GetStateStorage()->GetInt(ImGui::GetID("lane"), kForward);
  if (segments(ui, {algorithm.lanes[0], algorithm.lanes[1]}, chosen))
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("lane"), chosen);
  return static_cast<Lane>(chosen);
}

}  // namespace

void open_list_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected) {
  const Run& run = *view.pane().run();
  const OpenListInfo& list = run.prepared->open_list();
  heading(ui, open_list_title(*view.pane().replay()));
  const std::vector<EventId>& open = view.report().open[choose_lane(ui, run.algorithm())];
  if (std::ssize(open) > kMostInOrder)
    note(ui, fmt::format("The first {}", with_commas(kMostInOrder)));
  const TableWidget table(ui, "open list",
                          open_list_columns(list, run.log.positions().are_named()));
  table.rows(static_cast<int>(std::min(kMostInOrder, std::ssize(open))), [&](int index) {
    const Event event = run.log.event(open[index]);
    const NodeKey key = run.log.positions().key(event.node);
    if (table.select(fmt::format("open {}", index), selected == key)) selected = key;
    if (ImGui::IsItemHovered()) ui.named = {key.text()};
    table.cells(open_list_row(run, event));
  });
}

}  // namespace pathscope
