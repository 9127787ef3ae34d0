#pragma once

#include "draw/paint_context.hpp"
#include "partition/partition_graph.hpp"

namespace pathscope {

// Its construction up to the stage that the layers ask for.
void paint_partition(const PaintContext& context, const PartitionGraph& partition_graph);

// Counted from 0.
int shown_stage(const Layers& layers, const PartitionGraph& partition_graph);

}  // namespace pathscope
