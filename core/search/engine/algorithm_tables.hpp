#pragma once

// Tables that one algorithm precomputes for a map or a graph, and uses for all queries on it.

#include <array>
#include <memory>
#include <optional>

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// Threads can share the tables, as only their sole owner may change them.
class AlgorithmTables {
 public:
  virtual ~AlgorithmTables() = default;

  virtual std::size_t bytes() const = 0;

  // Follows GridGraph::set(). False if the tables must be built again instead.
  virtual bool update(const GridGraph& /*graph*/, Cell /*changed*/) { return false; }

  // For display, a cell's entry in each of kDirections. A value n > 0 means a jump point n steps
  // away, and n ≤ 0 means a wall after −n steps. Nothing if the tables hold no such entries.
  virtual std::optional<std::array<int, 8>> steps_from(NodeId /*cell*/) const {
    return std::nullopt;
  }
};

using MapPreparer = std::shared_ptr<AlgorithmTables> (*)(const GridGraph&, Progress*);
using GraphPreparer = std::shared_ptr<const AlgorithmTables> (*)(Space&, Progress*);

template <class Tables>
std::shared_ptr<AlgorithmTables> prepare(const GridGraph& graph, Progress* progress) {
  return std::make_shared<Tables>(graph, progress);
}

}  // namespace pathscope
