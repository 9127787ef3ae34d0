// The table of the frontier.
#pragma once

#include "draw/paint_context.hpp"
#include "explain/frontier_table.hpp"
#include "views/search/tree/attention.hpp"

namespace pathscope {

// The height of a row, in pixels at scale 1.
constexpr float kFrontierRow = 16;

// Paints `rows` under a row of headings. The last row is that of the present step.
std::vector<NodeSpot> paint_frontier_table(const PaintContext& context, const Box& box,
                                           const OpenListInfo& list,
                                           std::span<const FrontierRow> rows,
                                           const Attention& attention);

}  // namespace pathscope
