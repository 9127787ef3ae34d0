// The bar and the settings of the fleets view.
#include "base/text.hpp"
#include "document/document.hpp"
#include "motion/fleets/placing.hpp"
#include "views/maps/fleets/fleet_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/slider.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

void fleet_method_menu(const Ui& ui, Document& document) {
  const FleetScene fleet = document.scene().map().fleet;
  lead_to(ui, "fleet_algorithm");
  if (!begin_combo(ui, "Algorithm", choice_of(fleet.method).label))
    return tooltip(ui, info_of(fleet.method).summary);
  const auto offer = [&](FleetMethod method) {
    if (selectable(ui, choice_of(method).label, method == fleet.method))
      FleetView::choose_method(document, method);
    tooltip(ui, info_of(method).summary);
  };
  std::ranges::for_each(kFleetPlanners, offer);
  if (fleet.given) offer(FleetMethod::Given);
  ImGui::EndCombo();
}

// Replaces the document's map by `map` with that many agents. If it lacks the room, the user is
// told.
void place_agents(Document& document, GridWorld map, std::span<const Query> scenario, int count) {
  try {
    choose_agents(map, scenario, count, document.scene().seed);
    if (map.fleet.method == FleetMethod::Given && scenario.empty())
      map.fleet.method = FleetScene().method;
    document.edit([&](Scene& scene) { scene.map() = map; });
  } catch (const InputError& error) {
    document.show_notes(
        {fmt::format("{} cannot be placed, as {}.", counted(count, "agent"), error.what())});
  }
}

}  // namespace

void FleetView::show_agent_count(const Ui& ui, Document& document, const std::string& name) {
  const std::vector<Query>& scenario = document.queries();
  const int room = scenario.empty() ? document.scene().map().grid.cell_count() / 2
                                    : static_cast<int>(scenario.size());
  int count = agent_count_of(document.scene().map());
  const double most = std::max(count, std::clamp(room, 2, kMostFleetAgents));
  if (slider(ui, name, count, {1, most, 0, true}, counted(count, "agent"))) {
    if (!before_count_) before_count_ = document.scene().map();
    place_agents(document, *before_count_, scenario, count);
  }
  if (!ImGui::IsAnyItemActive()) before_count_.reset();
  tooltip(ui, scenario.empty() ? "Adds agents at random places, or drops the last ones."
                               : "Takes this many rows of the scenario, from the first.");
}

void FleetView::choose_method(Document& document, FleetMethod method) {
  document.edit([&](Scene& scene) { scene.map().fleet.method = method; });
}

void FleetView::show_method(const Ui& ui, const SharedState& shared, Row& row) {
  const float width = row.share(ui.is_compact ? 2 : 3, ui.px(160));
  row.add(width);
  fleet_method_menu(ui, shared.document);
  int look = shared.layers.cube;
  row.add(width);
  if (segments(ui, {"Flat", "Cube"}, look, width)) shared.layers.cube = look != 0;
  tooltip(ui, find_parameter(layer_parameters(), "cube")->help);
  if (row.is_one_line() && row.add(width))
    show_agent_count(ui, shared.document, "Number of agents");
}

void FleetView::show_settings(const Ui& ui, const SharedState& shared) {
  Document& document = shared.document;
  heading(ui, "Agents");
  row_label(ui, "How many");
  show_agent_count(ui, document, "How many");
  document.edit([&](Scene& scene) { edit_parameter(ui, scene_parameters(), "seed", scene); });
  if (button(ui, "Place them by the seed", false, room_across())) {
    GridWorld empty = document.scene().map();
    empty.start.reset();
    place_agents(document, empty, {}, agent_count_of(document.scene().map()));
  }
  tooltip(ui, "Gives every agent a random start and goal. The same seed gives the same places.");

  heading(ui, "Planning");
  document.edit([&](Scene& scene) {
    FleetScene& fleet = scene.map().fleet;
    note(ui, fmt::format("Guarantee: {}.", lower_case(info_of(fleet.method).guarantee)));
    const auto offer = [&](const char* key, FleetMethod method) {
      edit_parameter(
          ui, fleet_parameters(), key, fleet,
          fleet.method == method ? "" : fmt::format("This is for {}.", choice_of(method).label));
    };
    offer("cardinal", FleetMethod::Cbs);
    offer("bypass", FleetMethod::Cbs);
    offer("swap", FleetMethod::Lacam);
    edit_parameters(ui, fleet_parameters(), {"time_limit", "memory_limit"}, fleet);
  });
  if (shared.layers.cube) edit_parameters(ui, layer_parameters(), {"turn", "tilt"}, shared.layers);
  if (fold(ui, "Layers"))
    edit_parameters(ui, layer_parameters(),
                    {"paths", "pushes", "tree", "grid_lines", "coordinates"}, shared.layers);
}

}  // namespace pathscope
