// The painters of what lies over or under the nodes of a search on a map.
#pragma once

#include "draw/paint_context.hpp"
#include "partition/partition_graph.hpp"
#include "views/search/maps/painters/search_painter.hpp"

namespace pathscope {

// Paints corridors, funnels, and a walking agent's planned path and its walk so far.
void paint_annotations(const PaintContext& context, const SearchPicture& picture);

// This step's scans, jumps and cut-off neighbours, and earlier steps' scans and jumps, fading.
void paint_notes(const PaintContext& context, const SearchPicture& picture);

// Marks the node and the edge of the highlighted line of pseudocode, when going line by line.
void paint_sub_step(const PaintContext& context, const SearchPicture& picture);

// Paints the partition's construction, up to shown_stage().
void paint_partition(const PaintContext& context, const PartitionGraph& partition_graph);

// The stage of construction that `layers` ask for, counted from 0.
int shown_stage(const Layers& layers, const PartitionGraph& partition_graph);

void paint_sampling(const PaintContext& context, const SearchPicture& picture);

// The latest checks, the older ones fading, and the cells of the one on show.
void paint_checks(const PaintContext& context, const GridGraph& graph,
                  const SearchPicture& picture);

// Marks a check's two candidate parents with their g, and repaired parents. It covers the paths.
void paint_parent_choice(const PaintContext& context, const SearchPicture& picture);

// `settings` must be a result of effective(), and `grid` the map as the pane's search sees it.
void paint_ruler(const PaintContext& context, const Grid& grid, const PaneSettings& settings,
                 Scale scale, Cell from, Cell to);

}  // namespace pathscope
