#include "search/heuristic.hpp"

namespace pathscope {

Heuristic::Heuristic(Metric metric, const GridGraph& graph, Cell target)
    : target_(target), euclidean_(metric == Metric::Euclidean) {
  const Cost straight = graph.least_cost(0);
  const Cost diagonal = graph.least_cost(4);
  if (metric != Metric::Zero) longer_ = straight;
  if (metric == Metric::Manhattan) shorter_ = straight;
  if (metric == Metric::Octile) shorter_ = diagonal - straight;
}

}  // namespace pathscope
