// The settings of a graph or a puzzle itself, and the check of its heuristic.
#include "catalog/algorithms.hpp"
#include "catalog/heuristics.hpp"
#include "document/document.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/widgets.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

void direction_settings(const Ui& ui, Scene& scene) {
  const NamedGraph& graph = *scene.graph;
  const auto one_way = std::ranges::count_if(graph.links, &NamedGraph::Link::is_one_way);
  int chosen = one_way == 0 ? 0 : one_way == std::ssize(graph.links) ? 1 : -1;
  row_label(ui, "All edges");
  if (segments(ui, {"Two-way", "One-way"}, chosen)) set_all_one_way(scene, chosen == 1);
}

void graph_settings(const Ui& ui, Scene& scene) {
  const NamedGraph& graph = *scene.graph;
  if (graph.nodes.size() > kMostEditedNodes)
    note(ui, fmt::format("A graph of more than {} nodes cannot be redrawn.",
                         with_commas(kMostEditedNodes)));
  double follows = graph.costs_follow_length;
  const ParameterInfo info = {.key = "follow",
                              .label = "Costs follow the drawn length",
                              .help = "This replaces the typed costs. Typing a cost turns it off.",
                              .type = ParameterInfo::Type::Switch};
  if (edit_value(ui, info, follows)) return set_costs_follow_length(scene, follows != 0);
  direction_settings(ui, scene);
}

struct Scramble {
  int moves = 30;
};

void puzzle_settings(const Ui& ui, Scene& scene) {
  static const Parameters<Scramble> settings = {parameter<Scramble>(
      &Scramble::moves,
      {"moves", "Moves", "How many random moves scramble the goal.", 1, 1000, 100})};
  // A reference into the storage would dangle once a control below adds to it.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  Scramble scramble = {storage.GetInt(ImGui::GetID("scramble"), Scramble().moves)};
  int larger = scene.puzzle->side - 3;
  row_label(ui, "Tiles");
  bool changed = segments(ui, {"8", "15"}, larger);
  changed |= edit_parameter(ui, settings, "moves", scramble);
  storage.SetInt(ImGui::GetID("scramble"), scramble.moves);
  changed |= edit_parameter(ui, scene_parameters(), "seed", scene);
  if (button(ui, "Scramble with the next seed", false, room_across())) {
    scene.seed = scene.seed % 2'000'000'000 + 1;
    changed = true;
  }
  if (changed) scene.puzzle = Board::scrambled(3 + larger, scramble.moves, scene.seed);
}

}  // namespace

void graph_panel(const Ui& ui, Document& document) {
  const bool is_graph = static_cast<bool>(document.scene().graph);
  if (!fold(ui, is_graph ? "Graph" : "Puzzle", true)) return;
  document.edit(
      [&](Scene& scene) { is_graph ? graph_settings(ui, scene) : puzzle_settings(ui, scene); });
  action_button(ui, is_graph ? "tidy" : "dominance");
}

void traced_graph_panel(const Ui& ui, Document& document) {
  if (document.scene().graph && !lacks_graph(document.scene()))
    document.edit([&](Scene& scene) { direction_settings(ui, scene); });
}

void own_heuristic_panel(const Ui& ui, SearchView& view, const Scene& scene,
                         std::optional<NodeKey>& selected) {
  constexpr std::size_t kMostListed = 40;
  const EstimateCheck* check = view.world.check();
  if (check == nullptr) return;
  const NamedHeuristic& heuristic = heuristic_in(scene, view.active);
  const SearchSettings& plan = scene.plan_of(view.active);
  const Colour colour = !check->admissible() ? ui.theme.bad
                        : check->is_clean()  ? ui.theme.good
                                             : ui.theme.warning;
  card(ui, check->is_clean() ? "check" : "alert", colour, check->headline(), check->explanation());
  if (check->is_printed) {
    note(ui, "Its h is its f less its g, at the nodes that it has printed.");
  } else {
    note(ui, fmt::format("{}: {}", heuristic.label, heuristic.summary));
    if (!algorithm_of(plan).uses_heuristic())
      note(ui, fmt::format("{} does not use it.", algorithm_of(plan).label));
  }
  if (plan.weight != 1 && algorithm_of(plan).uses("weight"))
    note(ui, "All of this is about h times the weight.");
  const auto list = [&](const char* title, const auto& faults, auto node) {
    if (!faults.empty()) heading(ui, title);
    for (const auto& fault : std::span(faults).first(std::min(kMostListed, faults.size()))) {
      text(ui, check->sentence(fault), ui.theme.text, kSmallType);
      if (ImGui::IsItemClicked()) selected = check->names.name(fault.*node);
    }
  };
  list("Overestimates", check->overestimates, &EstimateCheck::Overestimate::node);
  list("Inconsistent edges", check->inconsistencies, &EstimateCheck::Inconsistency::from);
}

}  // namespace pathscope
