#include <fmt/format.h>

#include "base/text.hpp"
#include "catalog/guarantee.hpp"
#include "catalog/heuristics.hpp"
#include "document/document.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/text/expression_field.hpp"

namespace pathscope {
namespace {

void algorithm_entry(const Ui& ui, const AlgorithmInfo& algorithm, SearchSettings& plan,
                     const std::string& refusal) {
  ImGui::BeginDisabled(!refusal.empty());
  if (selectable(ui, algorithm.label, plan.algorithm == algorithm.id)) {
    plan.algorithm = algorithm.id;
    // What runs only on the grid brings the grid with it.
    if (!algorithm.runs_on_any_graph())
      std::tie(plan.partition, plan.cell_size) = std::pair("grid", 1);
  }
  ImGui::EndDisabled();
  tooltip(ui, refusal.empty() ? algorithm.summary : refusal + ".");
}

// In two columns, so that a low window shows them all without scrolling.
void algorithms_by_family(const Ui& ui, SearchSettings& plan, bool has_terrain, bool is_map) {
  if (!ImGui::BeginTable("families", 2)) return;
  for (const char* column : {"left", "right"})
    ImGui::TableSetupColumn(column, ImGuiTableColumnFlags_WidthFixed, ui.px(190));
  ImGui::TableNextColumn();
  std::optional<Family> family;
  for (std::size_t index = 0; const AlgorithmInfo& algorithm : algorithms()) {
    if (!is_map && !algorithm.runs_on_any_graph()) continue;
    if (std::exchange(family, algorithm.family) != algorithm.family) {
      if (ImGui::TableGetColumnIndex() == 0 &&
          (is_map ? 2 * index >= algorithms().size() : index > 0))
        ImGui::TableNextColumn();
      ImGui::Spacing();
      heading(ui, family_label(algorithm.family));
    }
    algorithm_entry(ui, algorithm, plan, why_refused({{}, algorithm.id}, has_terrain));
    ++index;
  }
  ImGui::Spacing();
  if (is_map || plan.graph_trace) heading(ui, "Your own");
  if (is_map) algorithm_entry(ui, find_algorithm(kProgramId), plan, "");
  if (plan.graph_trace) algorithm_entry(ui, find_algorithm(kGraphTraceId), plan, "");
  if (plan.imported) algorithm_entry(ui, find_algorithm(kImportedId), plan, "");
  ImGui::EndTable();
}

void algorithm_combo(const Ui& ui, SearchSettings& plan, bool has_terrain, bool is_map) {
  heading(ui, "Algorithm");
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (begin_combo(ui, "Algorithm", find_algorithm(plan.algorithm).label)) {
    algorithms_by_family(ui, plan, has_terrain, is_map);
    ImGui::EndCombo();
  }
  tooltip(ui, find_algorithm(plan.algorithm).summary);
}

void heuristic_combo(const Ui& ui, SearchSettings& plan) {
  const std::string unused = why_unused(plan, "heuristic");
  const bool automatic = plan.heuristic == kAutoHeuristic;
  const SearchSettings in_force = effective(plan);
  const NamedHeuristic& chosen = heuristic_of(in_force);
  heading(ui, "Heuristic");
  ImGui::BeginDisabled(!unused.empty());
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (begin_combo(
          ui, "Heuristic",
          fmt::format("{}{}", chosen.label, automatic && unused.empty() ? " (automatic)" : ""))) {
    if (selectable(ui, "Automatic", automatic)) plan.heuristic = kAutoHeuristic;
    tooltip(ui, "The highest named heuristic that never overestimates under the present rules.");
    for (const NamedHeuristic& heuristic : heuristics()) {
      if (selectable(ui, heuristic.label, plan.heuristic == heuristic.id))
        plan.heuristic = heuristic.id;
      tooltip(ui, heuristic.summary);
    }
    if (selectable(ui, "From a table…", false)) ui.commands.perform("open-table");
    tooltip(ui, "Opens a matrix or CSV file with a value of h for every cell.");
    ImGui::EndCombo();
  }
  tooltip(ui, unused.empty() ? chosen.summary : unused);
  // A name that was typed stays in the field, as it may be the beginning of an expression.
  std::string typed =
      chosen.metric == Metric::Typed || ui.drafts["Expression"].stands_for == plan.heuristic
          ? plan.heuristic
          : "";
  if (expression_field(ui, "Expression", typed, "Or type one: dx + dy",
                       [](const std::string& text) { check_typed_heuristic(text); })) {
    plan.heuristic = typed.empty() ? kAutoHeuristic : typed;
  }
  tooltip(ui, unused.empty()
                  ? "dx and dy are the distances to the goal. There are also x, y, sx, sy, gx, gy, "
                    "the cell's cost and clearance, and the named heuristics."
                  : unused);
  ImGui::EndDisabled();
}

void plan_settings(const Ui& ui, SearchSettings& plan, std::initializer_list<const char*> keys) {
  for (const char* key : keys)
    edit_parameter(ui, search_parameters(), key, plan, why_unused(plan, key));
}

void guarantee_card(const Ui& ui, const Guarantee& guarantee) {
  const std::string headline = guarantee.shortest() ? "Guaranteed shortest" : guarantee.headline;
  card(ui, guarantee.factor ? "check" : "alert",
       guarantee.shortest() ? ui.theme.good : ui.theme.warning, headline, guarantee.reason);
}

void own_settings(const Ui& ui, SearchSettings& plan) {
  for (const OwnSetting& own : algorithm_of(plan).own_settings)
    edit_parameter(ui, search_parameters(), own.info.key, plan, why_unused(plan, own.info.key));
}

void sampling_settings(const Ui& ui, Comparer& comparer, Document& document, SearchSettings& plan) {
  own_settings(ui, plan);
  const float half = (room_across() - ImGui::GetStyle().ItemSpacing.x) / 2;
  document.edit([&](Scene& scene) {
    edit_parameter(ui, scene_parameters(), "seed", scene);
    if (button(ui, "Next seed", false, half)) scene.seed = scene.seed % 2'000'000'000 + 1;
  });
  ImGui::SameLine();
  const bool is_shown = comparer.shown && comparer.tab == Comparer::Tab::ManySeeds;
  if (button(ui, "Try many", is_shown, half))
    std::tie(comparer.shown, comparer.tab) = std::pair(!is_shown, Comparer::Tab::ManySeeds);
  tooltip(ui, "A table of success and cost over many seeds");
  guarantee_card(ui, guarantee_of(plan, false));
}

void robot_settings(const Ui& ui, SearchSettings& plan) {
  plan_settings(ui, plan, {"radius", "tolerance", "inflation"});
  if (plan.inflation > 0) plan_settings(ui, plan, {"cost_scaling_factor", "inflation_weight"});
}

void search_settings(const Ui& ui, SearchView& view, Layers& layers, SearchSettings& plan,
                     bool has_terrain) {
  space_panel(ui, view, layers, plan);
  heuristic_combo(ui, plan);
  if (why_unused(plan, "landmark_count").empty() &&
      edit_parameter(ui, search_parameters(), "landmark_count", plan))
    plan.landmarks.clear();
  if (!plan.landmarks.empty() && uses_landmarks(plan) &&
      button(ui, "Place landmarks automatically", false, room_across()))
    plan.landmarks.clear();
  plan_settings(ui, plan, {"weight"});
  own_settings(ui, plan);
  plan_settings(ui, plan, {"smooth"});
  guarantee_card(ui, guarantee_of(plan, has_terrain));
}

void trace_source(const Ui& ui, const ImportedSearch& trace) {
  note(ui,
       fmt::format("{}{}{}", trace.name, trace.name.empty() ? "" : ": ", trace.size_in_words()));
  if (!trace.has_map)
    card(ui, "alert", ui.theme.warning, "Its map is missing",
         "A trace has no walls, so it is shown on an empty map.");
  if (button(ui, trace.has_map ? "Choose another map…" : "Choose its map…", !trace.has_map,
             room_across()))
    ui.commands.perform("open-trace-map");
}

// The controls show what was inferred from its latest run, until the user sets them.
void program_movement(const Ui& ui, SearchView& view, SearchSettings& plan) {
  StatedRules& stated = view.runner.program.stated;
  SearchSettings shown = plan;
  if (const Run* run = view.pane().run())
    static_cast<Movement&>(shown) = with_stated(run->scene.plan, plan, stated);
  shown.corners = plan.corners;
  const Movement before = shown;
  plan_settings(ui, shown, {"moves", "corners", "diagonal", "move_cost"});
  if (shown.movement() == before) return;
  stated = {stated.moves || shown.moves != before.moves,
            stated.diagonal || shown.diagonal != before.diagonal,
            stated.move_cost || shown.move_cost != before.move_cost};
  static_cast<Movement&>(plan) = shown;
}

void movement_settings(const Ui& ui, SearchSettings& plan) {
  plan_settings(ui, plan, {"moves", "corners"});
  if (effective(plan).corners != plan.corners && plan.corners != SearchSettings().corners)
    text(ui, why_unused(plan, "corners"), ui.theme.warning, kSmallType);
  plan_settings(ui, plan, {"diagonal", "move_cost", "cell_size"});
}

void own_heuristic_combo(const Ui& ui, const Scene& scene, std::size_t pane, SearchSettings& plan) {
  const std::string unused = why_unused(plan, "heuristic", scene.world());
  const NamedHeuristic& chosen = heuristic_in(scene, pane);
  const bool automatic = plan.heuristic == kAutoHeuristic;
  ImGui::BeginDisabled(!unused.empty());
  row_label(ui, "Heuristic");
  if (begin_combo(ui, "Heuristic", unused.empty() ? chosen.label : "None")) {
    if (selectable(ui, "Automatic", automatic)) plan.heuristic = kAutoHeuristic;
    for (const NamedHeuristic& heuristic : heuristics(scene.world())) {
      if (selectable(ui, heuristic.label, plan.heuristic == heuristic.id))
        plan.heuristic = heuristic.id;
      tooltip(ui, heuristic.summary);
    }
    ImGui::EndCombo();
  }
  ImGui::EndDisabled();
  tooltip(ui, unused.empty() ? chosen.summary : unused);
  if (automatic && unused.empty() && scene.graph && !scene.ends.h_is_for_goals() &&
      !scene.ends.goals.empty())
    note(ui, fmt::format("The nodes' own h is for {}, so it is not used.",
                         join(scene.ends.goals_of_h, " and ")));
}

void beside_buttons(const Ui& ui) {
  const float width = (room_across() - ImGui::GetStyle().ItemSpacing.x) / 2;
  for (const char* id : {"tree", "frontier"}) {
    const ActionLook action = ui.commands.look_of(id);
    if (button(ui, action.label, action.checked, width)) ui.commands.perform(id);
    tooltip(ui, "Show or hide it", action.shortcut);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

// Of a graph or a puzzle.
void named_settings(const Ui& ui, SearchView& view, Document& document, Layers& layers,
                    SearchSettings& plan) {
  const World world = document.scene().world();
  const auto edit = [&](std::string_view key) {
    edit_parameter(ui, search_parameters(), key, plan, why_unused(plan, key, world));
  };
  if (lacks_graph(document.scene()) && button(ui, "Choose its graph…", true, room_across()))
    ui.commands.perform("open-trace-map");
  if (!plays_graph_trace(plan)) {
    own_heuristic_combo(ui, document.scene(), view.active, plan);
    for (const OwnSetting& own : algorithm_of(plan).own_settings) edit(own.info.key);
    for (const char* key : {"search", "goal_test", "tie_break", "reopen"}) edit(key);
    if (const Run* run = view.pane().run()) guarantee_card(ui, run->planner.guarantee());
  }
  beside_buttons(ui);
  plays_graph_trace(plan) ? traced_graph_panel(ui, document) : graph_panel(ui, document);
  if (fold(ui, "Weight and limit")) {
    edit("weight");
    edit("max_expansions");
  }
  if (world == World::Graph && fold(ui, "Layers"))
    edit_parameters(ui, layer_parameters(),
                    {"open", "closed", "parents", "numbers", "faults", "shortest"}, layers);
}

}  // namespace

void plan_panel(const Ui& ui, SearchView& view, Document& document, Layers& layers) {
  const std::size_t pane = view.active;
  SearchSettings plan = document.scene().plan_of(pane);
  if (!document.scene().compared_settings.empty())
    text(ui, fmt::format("Pane {}", pane + 1), ui.theme.accent, kBodyType, true);
  const bool has_terrain = view.has_terrain();
  algorithm_combo(ui, plan, has_terrain, document.scene().is_map());
  if (!document.scene().is_map()) {
    named_settings(ui, view, document, layers, plan);
    return document.edit([&](Scene& scene) { scene.plan_of(pane) = plan; });
  }
  const bool runs_program = plan.algorithm == kProgramId;
  if (runs_program) {
    program_panel(ui, view, plan, document.scene().seed);
  } else if (is_imported(plan)) {
    trace_source(ui, *plan.imported);
  } else if (algorithm_of(plan).samples()) {
    sampling_settings(ui, view.comparer, document, plan);
  } else {
    search_settings(ui, view, layers, plan, has_terrain);
  }
  if (document.scene().unknown)
    document.edit([&](Scene& scene) { edit_parameter(ui, scene_parameters(), "unknown", scene); });
  if (!document.queries().empty() && fold(ui, "Queries", true)) query_panel(ui, document);
  const bool is_a_robot = document.scene().frame || plan.radius > 0 || plan.inflation > 0;
  if (!runs_program && fold(ui, "Robot", is_a_robot)) robot_settings(ui, plan);
  if (fold(ui, "Movement", is_imported(plan) || runs_program))
    runs_program ? program_movement(ui, view, plan) : movement_settings(ui, plan);
  if (fold(ui, "Open list"))
    plan_settings(ui, plan, {"search", "goal_test", "tie_break", "reopen", "max_expansions"});
  if (fold(ui, "Layers")) {
    edit_parameters(ui, layer_parameters(),
                    {"overlay", "open", "closed", "shade", "parents", "numbers", "scans",
                     "earlier_checks", "shortest", "grid_lines", "coordinates"},
                    layers);
    beside_buttons(ui);
  }
  document.edit([&](Scene& scene) { scene.plan_of(pane) = plan; });
}

}  // namespace pathscope
