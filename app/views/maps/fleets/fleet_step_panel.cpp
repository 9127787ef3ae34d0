// The right-hand side of the fleets view: the verdict, this step, the agents and the conflicts.
#include "analysis/motion/fleet_words.hpp"
#include "base/text.hpp"
#include "document/document.hpp"
#include "views/maps/fleets/fleet_view.hpp"
#include "widgets/row.hpp"
#include "widgets/table_widget.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

Colour verdict_colour_of(const Theme& theme, const FleetRun& run) {
  if (run.is_proved()) return theme.good;
  return run.succeeds() || run.status() == Status::Limit ? theme.warning : theme.bad;
}

float height_of_rows(const Ui& ui, std::size_t rows, std::size_t most) {
  return ui.target(18) * static_cast<float>(std::min(rows, most) + 1) + ui.px(4);
}

// Moves an agent to another place in the order of planning.
void move_in_order(Document& document, std::vector<int> order, int agent, std::ptrdiff_t place) {
  std::erase(order, agent);
  order.insert(order.begin() + std::clamp<std::ptrdiff_t>(place, 0, std::ssize(order)), agent);
  document.edit([&](Scene& scene) { scene.map().fleet.order = order; });
}

void order_buttons(const Ui& ui, Document& document, const std::vector<int>& order, int agent) {
  const std::ptrdiff_t place = std::ranges::find(order, agent) - order.begin();
  Row row;
  for (const auto& [label, to] :
       {std::pair{"Plan first", std::ptrdiff_t{0}}, {"Earlier", place - 1}, {"Later", place + 1}}) {
    row.add_button(label);
    if (button(ui, label)) move_in_order(document, order, agent, to);
  }
}

// The agent's cost alone, its cost in the plan, and the difference.
std::vector<std::string> cells_of_agent(const FleetRun* run, const FleetMoment& moment, int agent,
                                        bool shows_result) {
  std::vector<std::string> cells = {"", "–", "–", "–"};
  const auto alone = run != nullptr ? run->check.shortest[agent] : std::nullopt;
  if (!alone) return cells;
  cells[1] = with_commas(*alone);
  // While LaCAM plans, no path is whole.
  const bool is_whole =
      !shows_result && run->method() != FleetMethod::Lacam && !moment.paths[agent].empty();
  const std::optional<int> delay = is_whole
                                       ? static_cast<int>(moment.paths[agent].size()) - 1 - *alone
                                   : shows_result ? run->check.delay(agent)
                                                  : std::nullopt;
  if (!delay) return cells;
  cells[2] = with_commas(*alone + *delay);
  cells[3] = *delay > 0 ? fmt::format("+{}", with_commas(*delay)) : "0";
  return cells;
}

void fleet_pseudocode(const Ui& ui, const std::vector<std::string>& lines, int lit) {
  ImGui::Dummy({room_across(), ui.px(19) * static_cast<float>(lines.size())});
  paint_listing(ui.canvas, last_item_box(), {lines, lit}, ui.theme, ui.scale);
}

}  // namespace

void FleetView::show_agents(const Ui& ui, const SharedState& shared) {
  Document& document = shared.document;
  const GridWorld& map = document.scene().map();
  const bool has_order = map.fleet.method == FleetMethod::Prioritized;
  const int count = agent_count_of(map);
  const std::vector<int> order = priority_order(has_order ? map.fleet : FleetScene(), count);
  // An edit earlier in this frame may have changed the agents.
  const FleetRun* known = run() != nullptr && std::ssize(run()->agents) == count ? run() : nullptr;
  if (!ImGui::IsMouseDown(0)) dragged_.reset();
  if (has_order) note(ui, "They plan from the top. Drag a row to change the order.");
  {
    const TableWidget table(ui, "agents", {{"Agent", 1.4F, false}, {"Alone"}, {"Cost"}, {"Delay"}},
                            height_of_rows(ui, count, 8));
    table.rows(count, [&](int row) {
      const int own = order[row];
      if (table.select(fmt::format("agent {}", own + 1), agent == own) &&
          ImGui::GetMouseDragDelta(0).y == 0)
        choose_agent(shared.editor, agent == own ? std::nullopt : std::optional(own));
      if (has_order && ImGui::IsItemActivated()) dragged_ = own;
      const Box box = last_item_box();
      if (dragged_ && dragged_ != own && ui.input.mouse.y >= box.min.y &&
          ui.input.mouse.y < box.max.y)
        move_in_order(document, order, *dragged_, row);
      ui.canvas.disc({box.min.x + ui.px(50), box.middle().y}, ui.px(6), Theme::series(own));
      std::vector<std::string> cells = cells_of_agent(known, moment_, own, shows_result());
      cells[0] = std::to_string(own + 1);
      table.cells(cells);
    });
  }
  if (has_order && agent && agent < count) order_buttons(ui, document, order, *agent);
}

void FleetView::show_conflicts(const Ui& ui) {
  const std::vector<Conflict>& conflicts = moment_.conflicts;
  if (conflicts.empty()) return;
  const TableWidget table(ui, "conflicts",
                          {{"Conflict", 1.4F, false}, {"Where", 2, false}, {"Time", 0.7F}},
                          height_of_rows(ui, conflicts.size(), 6));
  table.rows(static_cast<int>(conflicts.size()), [&](int row) {
    const Conflict& conflict = conflicts[row];
    if (table.select(fmt::format("conflict {}", row + 1), moment_.conflict == conflict)) {
      seek_time(conflict.time);
      moment_.conflict = conflict;
      close_up_ = {Bounds{centre(conflict.cell) - 4.0, centre(conflict.cell) + 4.0}, 24};
    }
    table.cells({fmt::format("{} and {}", conflict.agent + 1, conflict.other + 1),
                 (conflict.from ? "swap at " : "") + to_text(conflict.cell),
                 with_commas(conflict.time)});
  });
}

void FleetView::show_step(const Ui& ui, const SharedState& shared) {
  if (!failure().empty())
    return card(ui, "alert", ui.theme.bad, "Cannot plan", without_flags(failure()) + ".");
  const Colour colour = run() == nullptr ? ui.theme.muted
                        : shows_result() ? verdict_colour_of(ui.theme, *run())
                                         : ui.theme.text;
  one_line(ui, runs_.cancelled() ? "Cancelled" : headline(), colour, kTitleType, true);
  at_least(ui.px(ui.is_compact ? 0 : 132), [&] {
    if (runs_.cancelled() && button(ui, "Plan again")) runs_.reset();
    if (run() == nullptr) return;
    sentence(ui, moment_.sentence);
    if (!shows_result()) return;
    if (run()->log.is_cut_short)
      note(ui, fmt::format("Only the first {} of its {} are kept.", with_commas(run()->log.steps),
                           counted(run()->steps, "step")));
    const FleetEnd::Kind end = run()->end.kind;
    const char* limit = end == FleetEnd::Kind::OutOfTime ? "time_limit" : "memory_limit";
    if ((end == FleetEnd::Kind::OutOfTime || end == FleetEnd::Kind::OutOfMemory) &&
        link_button(ui, find_parameter(fleet_parameters(), limit)->label + " ▸"))
      ui.commands.show_setting(limit);
  });
  const GridWorld& map = shared.document.scene().map();
  const FleetMethod method = map.fleet.method;
  const std::size_t rows = shared.document.queries().size();
  if (map.field.extra_agents.empty() && method != FleetMethod::Given)
    note(ui, rows > 1
                 ? fmt::format(
                       "The scenario has {}. Raise the number of agents to take its first ones.",
                       counted(rows, "row"))
                 : "To add agents, raise their number, or drag from a start to a goal with the "
                   "tool Agents.");
  show_agents(ui, shared);
  if (method != FleetMethod::Given && fold(ui, "Pseudocode", true))
    fleet_pseudocode(ui, info_of(method).pseudocode, moment_.line);
  show_conflicts(ui);
}

}  // namespace pathscope
