#include "analysis/prepared_world.hpp"

#include "catalog/maps/partitions.hpp"

namespace pathscope {

std::string heuristic_label(const Scene& scene, std::size_t pane) {
  const NamedHeuristic& heuristic = heuristic_in(scene, pane);
  return heuristic.metric == Metric::Typed ? scene.pane(pane).heuristic : heuristic.label;
}

void check_names(Scene& scene) {
  for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
    PaneSettings& settings = scene.panes[pane];
    settings.algorithm = find_algorithm(settings.algorithm).id;
    settings.partition = find_partition(settings.partition).id;
    if (const NamedHeuristic& named = heuristic_in(scene, pane); named.metric != Metric::Typed) {
      settings.heuristic =
          lower_case(settings.heuristic) == kAutoHeuristic ? kAutoHeuristic : named.id;
      continue;
    }
    try {
      uses_landmarks(settings);
    } catch (const InputError& error) {
      throw input_error("in the heuristic {}: {}", in_quotes(settings.heuristic), error.what());
    }
  }
}

}  // namespace pathscope
