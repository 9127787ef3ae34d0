// What a search can show beside the map. The side panels share its tables.
#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/exhibit.hpp"
#include "explain/narration.hpp"

namespace pathscope {

Listing listing_of(const Narration& narration);

// The columns are the node's name, and whichever of the key, g and h the algorithm has.
std::vector<std::string> open_list_headings(const OpenListInfo& list);
std::vector<std::string> open_list_row(const Run& run, const Event& event);
const char* open_list_title(const Replay& replay);

// The open nodes of a quiz, without their order or their keys.
ShortTable candidate_table(const Replay& replay, std::span<const Event> open);

}  // namespace pathscope
