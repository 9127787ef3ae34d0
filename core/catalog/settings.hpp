// What a search's settings come to: which of them count, and whether they can serve a map.
#pragma once

#include "catalog/algorithms.hpp"
#include "world/scene.hpp"

namespace pathscope {

// The common ones, and then each algorithm's own.
const Parameters<PaneSettings>& search_parameters();

// Why a setting ("heuristic", or a key of search_parameters()) has no effect; empty if it has one.
std::string why_unused(const PaneSettings& settings, std::string_view key,
                       Features world = kTakesMaps.worlds);

// A sentence for each setting that was changed from its default to no effect.
std::vector<std::string> unused_settings(const PaneSettings& settings, const World& world);

// Why the settings cannot serve a world that holds those features; empty if they can.
std::string why_refused(const PaneSettings& settings, Features held);
// Throws that reason, if there is one.
void check_takes(const PaneSettings& settings, Features held);

// The settings as they take effect: those that the algorithm does not use are put right.
PaneSettings effective(PaneSettings settings);

// Whether it plans by true lengths, and not by the grid's moves.
bool is_any_angle(const PaneSettings& settings);
// Whether its path is straight legs, and not single moves.
bool path_has_segments(const PaneSettings& settings);

}  // namespace pathscope
