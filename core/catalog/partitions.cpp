#include "catalog/partitions.hpp"

#include "base/lookup.hpp"

namespace pathscope {

std::span<const Partition> partitions() {
  static const std::vector<Partition> table = {
      {"grid", "Grid", "A node for every free cell."},
  };
  return table;
}

const Partition& find_partition(std::string_view id) {
  return find_row(partitions(), id, "partition");
}

}  // namespace pathscope
