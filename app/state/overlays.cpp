#include "state/overlays.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "graph/sight.hpp"
#include "state/heuristic_overlays.hpp"

namespace pathscope {
namespace {

std::shared_ptr<Wash> check_heat_wash(const OverlayOrder& order, Progress& progress) {
  const GridGraph& graph = order.run->planner.graph();
  const Log& log = order.run->log;
  const std::size_t checks = log.checks_until(order.step).checks;
  std::vector<std::uint32_t> counts(graph.node_count());
  for (std::size_t index = 0; index < checks; ++index) {
    if (index % 1024 == 0)
      progress.report(static_cast<double>(index) / static_cast<double>(checks));
    const Check& check = log.checks()[index];
    for (const Cell cell : trace_ray(graph.grid(), graph.movement().sight_rule(),
                                     graph.cell(check.from), graph.cell(check.to))
                               .cells)
      ++counts[graph.node(cell)];
  }
  const std::uint32_t most = std::ranges::max(counts);
  auto wash = blank_wash(order);
  std::ranges::transform(counts, wash->levels.begin(), [&](std::uint32_t count) {
    return count == 0 ? 0
                      : 1 + static_cast<int>(254 * std::log(count) / std::log(std::max(2U, most)));
  });
  wash->set_ramp(1, 255, order.theme->heat);
  wash->hides_closed = true;
  wash->legend.add_ramp(order.theme->heat,
                        most == 0
                            ? "No sight checks so far"
                            : fmt::format("Tested 1 to {} times (log scale)", with_commas(most)));
  return wash;
}

std::shared_ptr<Wash> clutter_wash(const OverlayOrder& order, Progress& progress) {
  const GridGraph& graph = order.run->planner.graph();
  auto wash = blank_wash(order);
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    if (node % 65536 == 0) progress.report(1.0 * node / graph.node_count());
    wash->levels[node] = is_cluttered(graph, graph.cell(node), order.run->planner.plan().clutter);
  }
  wash->palette[1] = faded(order.theme->goal, 0.2);
  wash->legend.add(Swatch::Square, wash->palette[1], "Clutter: eager");
  wash->legend.add(Swatch::Square, order.theme->ground, "Elsewhere: lazy");
  return wash;
}

}  // namespace

std::shared_ptr<const Wash> visibility_wash(const OverlayOrder& order,
                                            std::vector<std::uint8_t> visible) {
  const Grid& grid = order.run->planner.graph().grid();
  const auto count = std::ranges::count(visible, 1);
  auto wash = std::make_shared<Wash>(Wash{{grid.width(), grid.height()}, std::move(visible)});
  wash->palette[0] = faded(rgb(0x0a0d12), 0.28);
  wash->palette[1] = faded(rgb(0xffe680), 0.4);
  wash->legend.add(Swatch::Square, wash->palette[1],
                   fmt::format("{} in sight of {}", counted(count, "cell"), to_text(order.eye)));
  return wash;
}

std::shared_ptr<const Wash> make_wash(const OverlayOrder& order, Progress& progress) {
  switch (order.overlay) {
    case Overlay::None:
      return order.run->planner.algorithm().has(kUsesClutter) ? clutter_wash(order, progress)
                                                              : nullptr;
    case Overlay::Estimate:
    case Overlay::TrueCost:
    case Overlay::Error:
    case Overlay::Inconsistent: return audit_wash(order, progress);
    case Overlay::Reopened:
    case Overlay::Forced:
    case Overlay::OnlyHere: return expansion_wash(order);
    case Overlay::CheckHeat: return check_heat_wash(order, progress);
    case Overlay::Visible:
      return visibility_wash(
          order, visible_cells(order.run->planner.graph(), order.eye, core_count(), &progress));
  }
  return nullptr;
}

std::shared_ptr<Wash> blank_wash(const OverlayOrder& order) {
  const Grid& grid = order.run->planner.graph().grid();
  return std::make_shared<Wash>(
      Wash{{grid.width(), grid.height()}, std::vector<std::uint8_t>(grid.cell_count())});
}

}  // namespace pathscope
