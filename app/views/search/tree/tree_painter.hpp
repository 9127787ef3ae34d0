// The search tree at one place on the timeline.
#pragma once

#include "analysis/runs/search_tree.hpp"
#include "draw/paint_context.hpp"
#include "views/search/tree/attention.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

// A tree that does not fit folds round the selected node, or else round the current one.
std::vector<NodeSpot> paint_search_tree(const PaintContext& context, const Box& box,
                                        const SearchTree& tree, const Replay& replay,
                                        const TreeLook& look, const Attention& attention);

}  // namespace pathscope
