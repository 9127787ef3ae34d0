#pragma once

#include "draw/paint_context.hpp"
#include "partition/partition_graph.hpp"

namespace pathscope {

// Paints the partition's construction, up to shown_stage().
void paint_partition(const PaintContext& context, const PartitionGraph& partition_graph);

// The stage of construction that `layers` ask for, counted from 0.
int shown_stage(const Layers& layers, const PartitionGraph& partition_graph);

}  // namespace pathscope
