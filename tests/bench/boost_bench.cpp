// Our A* against Boost.Graph's astar_search, on its fastest graph type, with the same exact integer
// costs and the same heuristic.
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "bench/benchmarks.hpp"
#include "catalog/maps/prepared_map.hpp"

namespace pathscope {
namespace {

struct Weight {
  Cost cost;
};
using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                                      boost::no_property, NodeId, NodeId>;

struct GoalReached {};

struct StopAtGoal : boost::default_astar_visitor {
  NodeId goal;
  void examine_vertex(NodeId vertex, const BoostGraph& /*graph*/) const {
    if (vertex == goal) throw GoalReached{};
  }
};

class BoostAStar {
 public:
  // Only free cells become vertices, so that Boost does not clear the walls for every query.
  explicit BoostAStar(const GridGraph& grid) : grid_(grid), vertex_of_(grid.node_count()) {
    for (NodeId node = 0; node < grid.node_count(); ++node) {
      vertex_of_[node] = static_cast<NodeId>(cells_.size());
      if (grid.grid().is_free(grid.cell(node))) cells_.push_back(grid.cell(node));
    }
    std::vector<std::pair<NodeId, NodeId>> ends;
    std::vector<Weight> weights;
    for (NodeId node = 0; node < grid.node_count(); ++node) {
      for (const Edge edge : grid.edges(node)) {
        ends.emplace_back(vertex_of_[node], vertex_of_[edge.to]);
        weights.push_back({edge.cost});
      }
    }
    graph_ = BoostGraph(boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(),
                        cells_.size());
    parents_.resize(cells_.size());
    g_.resize(cells_.size());
    f_.resize(cells_.size());
    colours_.resize(cells_.size());
  }

  double solve(const Query& query) {
    const Heuristic octile(Metric::Octile, grid_, query.goal);
    const NodeId goal = vertex_of_[grid_.node(query.goal)];
    try {
      boost::astar_search(
          graph_, vertex_of_[grid_.node(query.start)],
          [&](NodeId vertex) { return octile(cells_[vertex]); },
          boost::weight_map(boost::get(&Weight::cost, graph_))
              .predecessor_map(parents_.data())
              .distance_map(g_.data())
              .rank_map(f_.data())
              .color_map(colours_.data())
              .visitor(StopAtGoal{{}, goal}));
    } catch (const GoalReached&) {
      return to_real(g_[goal]);
    }
    return 0;
  }

 private:
  const GridGraph& grid_;
  std::vector<NodeId> vertex_of_;
  std::vector<Cell> cells_;
  BoostGraph graph_;
  std::vector<NodeId> parents_;
  std::vector<Cost> g_;
  std::vector<Cost> f_;
  std::vector<boost::default_color_type> colours_;
};

}  // namespace

void bench_against_boost() {
  std::vector<double> ratios;
  for (const BenchMap& map : bench_maps(50)) {
    const PreparedMap planner(map.grid, {});

    BoostAStar boost_astar(planner.graph());
    const auto answer_all = [&] {
      for (const Query& query : map.queries) {
        if (std::abs(boost_astar.solve(query) - *query.expected) > 0.01)
          throw InputError("Boost.Graph gave a wrong length");
      }
    };
    const auto [theirs, ours] = race([&] { return best_seconds(answer_all, 1); },
                                     [&] { return solving_seconds(planner, map.queries, 2); });
    ratios.push_back(theirs / ours);
  }
  fmt::print("Our speed over Boost.Graph's: {}.\n", mean_and_range(ratios));
}

}  // namespace pathscope
