#pragma once

// Tables that one algorithm makes of a map, once for all its queries. No other pays for them.

#include <array>
#include <memory>
#include <optional>

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// It never changes, so threads can share it.
class AlgorithmTables {
 public:
  virtual ~AlgorithmTables() = default;

  virtual std::size_t bytes() const = 0;

  // What the table holds for a cell in each of kDirections, if that is worth showing: the steps to
  // a place where the search stops or, from 0 down, those to a wall.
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
