// The paths that an anytime search has given so far.
#include <fmt/format.h>

#include "base/text.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {

void solutions_panel(const Ui& ui, SearchView& view) {
  const Replay& replay = *view.pane().replay();
  const auto& all = replay.run().outcome.solutions;
  const std::span<const InterimSolution> found(
      all.begin(), std::ranges::upper_bound(all, static_cast<std::uint64_t>(replay.step()), {},
                                            &InterimSolution::step));
  if (found.empty()) return;
  heading(ui, fmt::format("{}, latest first", counted(found.size(), "solution")));
  const bool bounds_hold = replay.run().prepared->guarantee().shortest();
  tooltip(ui, bounds_hold ? "A path costs at most its bound times the lowest possible cost."
                          : "With these settings no bound can be promised.");
  const TableWidget table(
      ui, "solutions", {{"Step"}, {"Weight"}, {"Expanded", 1.3F}, {"Cost"}, {"Bound"}}, ui.px(96));
  table.rows(static_cast<int>(found.size()), [&](int row) {
    const InterimSolution& solution = found[found.size() - 1 - row];
    if (table.select(fmt::format("solution {}", row), false))
      view.seek(static_cast<int>(solution.step));
    table.cells({with_commas(solution.step), fmt::format("{:.4g}", solution.weight),
                 with_commas(solution.expanded), fmt::format("{:.2f}", solution.cost),
                 bounds_hold ? bound_text(solution.bound) : "none"});
  });
}

}  // namespace pathscope
