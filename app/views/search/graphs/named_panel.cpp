// The panels that graphs and puzzles share.

#include <fmt/format.h>

#include "analysis/graphs/named_search.hpp"
#include "views/search/graphs/named_view.hpp"
#include "views/search/panels/search_panels.hpp"

namespace pathscope {
namespace {

void own_heuristic_combo(const Ui& ui, Row& row, const Scene& scene, std::size_t pane,
                         PaneSettings& settings) {
  const std::string unused = why_unused(settings, "heuristic", scene.world().kind());
  const NamedHeuristic& chosen = heuristic_in(scene, pane);
  const bool automatic = settings.heuristic == kAutoHeuristic;
  ImGui::BeginDisabled(!unused.empty());
  row.add(method_menu_width(ui, row));
  if (begin_combo(ui, "Heuristic", unused.empty() ? chosen.label : "No heuristic")) {
    if (selectable(ui, "Automatic", automatic)) settings.heuristic = kAutoHeuristic;
    for (const NamedHeuristic& heuristic : rules_of(scene).heuristics) {
      if (selectable(ui, heuristic.label, settings.heuristic == heuristic.id))
        settings.heuristic = heuristic.id;
      tooltip(ui, heuristic.summary);
    }
    ImGui::EndCombo();
  }
  ImGui::EndDisabled();
  tooltip(ui, unused.empty() ? chosen.summary : unused);
}

}  // namespace

void NamedView::show_method(const Ui& ui, const SharedState& shared, PaneSettings& settings,
                            Row& row) {
  const Scene& scene = shared.document.scene();
  algorithm_combo(ui, row, settings,
                  scene.world().features(feature::kAnyWorld | feature::kSeveralGoals));
  if (algorithm_of(settings).shows(Panel::Command) && row.add_button("Program and test ▸") &&
      button(ui, "Program and test ▸"))
    ui.commands.show_setting("Command");
  if (settings.source != PaneSource::Algorithm) return;
  own_heuristic_combo(ui, row, scene, view_.active, settings);
  weight_slider(ui, row, settings, scene.world().kind());
  if (const Run* run = view_.pane().run()) guarantee_chip(ui, row, run->prepared->guarantee());
}

void NamedView::show_settings(const Ui& ui, const SharedState& shared, PaneSettings& settings) {
  const Features world = shared.document.scene().world().kind();
  const bool under_trace = played_trace(settings) != nullptr;
  if (settings.source == PaneSource::Program) program_panel(ui, view_, shared.document, settings);
  if (settings.source == PaneSource::Algorithm) {
    own_settings(ui, settings, world);
    edit_settings(ui, settings, {"search", "goal_test", "tie_break", "reopen"}, world);
    if (const Run* run = view_.pane().run()) guarantee_card(ui, run->prepared->guarantee());
  }
  beside_buttons(ui);
  show_own_settings(ui, shared.document, under_trace);
  if (settings.source != PaneSource::Program && fold(ui, "Weight and limit"))
    edit_settings(ui, settings, {"weight", "max_expansions"}, world);
}

void NamedView::show_heuristic_check(const Ui& ui, const SharedState& shared) {
  const Scene& scene = shared.document.scene();
  constexpr std::size_t kMostListed = 40;
  const EstimateCheck* check = this->check();
  if (check == nullptr) return;
  const NamedHeuristic& heuristic = heuristic_in(scene, view_.active);
  const PaneSettings& settings = scene.pane(view_.active);
  const Colour colour = !check->admissible() ? ui.theme.bad
                        : check->is_clean()  ? ui.theme.good
                                             : ui.theme.warning;
  card(ui, check->is_clean() ? "check" : "alert", colour, check->headline(), check->explanation());
  if (check->is_printed) {
    note(ui, "Its h is its f less its g, at the nodes that it has printed.");
  } else {
    note(ui, fmt::format("{}: {}", heuristic.label, heuristic.summary));
    if (!algorithm_of(settings).uses_heuristic())
      note(ui, fmt::format("{} does not use it.", algorithm_of(settings).label));
  }
  if (settings.weight != 1 && algorithm_of(settings).uses("weight"))
    note(ui, "All of this is about h times the weight.");
  const auto list = [&](const char* title, const auto& faults, auto node) {
    if (!faults.empty()) heading(ui, title);
    for (const auto& fault : std::span(faults).first(std::min(kMostListed, faults.size()))) {
      text(ui, check->sentence(fault), ui.theme.text, kSmallType);
      if (ImGui::IsItemClicked()) shared.editor.selected = check->names.name(fault.*node);
    }
  };
  list("Overestimates", check->overestimates, &EstimateCheck::Overestimate::node);
  list("Inconsistent edges", check->inconsistencies, &EstimateCheck::Inconsistency::from);
}

}  // namespace pathscope
