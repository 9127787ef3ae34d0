#pragma once

// Tables that one algorithm precomputes for a map, and uses for all queries on it.

#include <array>
#include <memory>
#include <optional>

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// The tables never change, so threads can share them.
class AlgorithmTables {
 public:
  virtual ~AlgorithmTables() = default;

  virtual std::size_t bytes() const = 0;

  // For display, a cell's entry in each of kDirections. A value n > 0 means a jump point n steps
  // away, and n ≤ 0 means a wall after −n steps. Nothing if the tables hold no such entries.
  virtual std::optional<std::array<int, 8>> steps_from(NodeId /*cell*/) const {
    return std::nullopt;
  }
};

using MapPreparer = std::shared_ptr<const AlgorithmTables> (*)(const GridGraph&, Progress*);

template <class Tables>
std::shared_ptr<const AlgorithmTables> prepare(const GridGraph& graph, Progress* progress) {
  return std::make_shared<const Tables>(graph, progress);
}

}  // namespace pathscope
