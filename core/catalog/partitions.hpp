// The table of ways to divide a map into a graph.
#pragma once

#include <span>
#include <string_view>

namespace pathscope {

struct Partition {
  const char* id;
  const char* label;
  const char* summary;
};

std::span<const Partition> partitions();

// Throws InputError, listing the ids.
const Partition& find_partition(std::string_view id);

}  // namespace pathscope
