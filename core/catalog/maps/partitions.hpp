// The table of ways to divide a map into a graph.
#pragma once

#include <span>
#include <string_view>

#include "partition/builders.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

struct Partition {
  const char* id;
  const char* label;
  const char* summary;
  PartitionBuilder build;
  bool has_funnel = false;
  bool is_exact = false;  // its graph holds a true shortest path
};

std::span<const Partition> partitions();

// Throws InputError for an unknown id, with a list of the known ones.
const Partition& find_partition(std::string_view id);

// Whether the search runs on something other than the map's own cells.
inline bool is_partitioned(const PaneSettings& settings) {
  return settings.partition != "grid" || settings.cell_size > 1;
}

}  // namespace pathscope
