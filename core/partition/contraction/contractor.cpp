#include "partition/contraction/contractor.hpp"

#include <algorithm>
#include <queue>

#include "base/error.hpp"
#include "base/text.hpp"
#include "partition/contraction/witness_search.hpp"

namespace pathscope {

class Contractor {
 public:
  Contractor(const GraphToContract& graph, Progress* progress)
      : graph_(graph),
        witnesses_(graph_),
        progress_(progress),
        depths_(graph.node_count),
        keeps_history_(graph.node_count <= kMostWatchedContractions) {
    result_.is_symmetric_ = graph_.is_symmetric();
    result_.levels_.resize(graph.node_count);
    arcs_.resize(result_.list_of(graph.node_count, Direction::Forward));
  }

  // Contracting a node changes the importance of its neighbours. In a large graph that is worked
  // out again only when their turn comes, and they go back in the queue if it has risen.
  ContractedGraph contract_all() {
    using Entry = std::pair<double, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (NodeId node = 0; node < graph_.node_count(); ++node) queue.emplace(try_out(node), node);
    while (!queue.empty()) {
      const NodeId node = queue.top().second;
      queue.pop();
      if (result_.level(node) > 0) continue;
      const Entry entry = {try_out(node), node};
      if (!queue.empty() && entry.first > queue.top().first + (keeps_history_ ? 0 : kSlightRise)) {
        queue.push(entry);
        continue;
      }
      contract(node);
      if (!keeps_history_) continue;
      for (const NodeId other : result_.history_.back().neighbours)
        queue.emplace(try_out(other), other);
    }
    gather_arcs();
    return std::move(result_);
  }

 private:
  using Link = RemainingGraph::Link;

  // Amounts of importance.
  static constexpr double kPerDepth = 0.15;
  static constexpr double kSlightRise =
      0.2;  // in a large graph, too little to go back in the queue for

  // Finds the shortcuts that contracting the node would need now, and returns its importance. A
  // node is unimportant if it needs few shortcuts for the links that go with it, and if few
  // contractions lie under it. The latter spreads the contractions evenly over the graph.
  double try_out(NodeId node) {
    shortcuts_.clear();
    ways_.clear();
    const std::vector<Link>& out = graph_.out_of(node);
    const std::vector<Link>& in = graph_.into(node);
    for (std::size_t index = 0; index < in.size(); ++index)
      find_shortcuts(in[index], node,
                     std::span(out).subspan(graph_.is_symmetric() ? index + 1 : 0));
    double links = 0;
    double edges = 0;
    for (const auto* side : {&out, &in}) {
      links += static_cast<double>(side->size());
      for (const Link& link : *side) edges += link.edges;
    }
    double added_edges = 0;
    for (const auto& [from, link] : shortcuts_) added_edges += link.edges;
    if (links == 0) return 0;
    const double added = static_cast<double>(shortcuts_.size()) / links + added_edges / edges;
    return kPerDepth * depths_[node] + (graph_.is_symmetric() ? 2 : 1) * added;
  }

  void find_shortcuts(const Link& in, NodeId node, std::span<const Link> outs) {
    // This many expansions miss no witness in a graph that can be watched.
    constexpr int kMostExpansions = 200;
    static_assert(kMostExpansions >= kMostWatchedContractions);
    targets_.clear();
    for (const Link& out : outs) targets_.push_back({out.to, graph_.sum(in.cost, out.cost)});
    witnesses_.run(in.to, node, targets_, kMostExpansions);
    check_work();
    for (std::size_t index = 0; index < outs.size(); ++index) {
      const auto [to, through] = targets_[index];
      if (to == in.to) continue;
      const Cost witness =
          witnesses_.cost_to(to) <= through ? witnesses_.cost_to(to) : kInfiniteCost;
      if (keeps_history_) ways_.push_back({in.to, to, through, witness});
      if (witness == kInfiniteCost)
        shortcuts_.push_back({in.to, {to, node, through, in.edges + outs[index].edges}});
    }
  }

  void check_work() {
    constexpr double kBetweenReports = 1e5;
    constexpr double kMostWork = 2e10;
    if (witnesses_.work() < next_report_) return;
    next_report_ = witnesses_.work() + kBetweenReports;
    report(progress_, 1.0 * level_ / graph_.node_count());
    if (witnesses_.work() > kMostWork)
      throw InputError("this graph is too densely joined for a contraction hierarchy");
  }

  // Follows try_out() of the same node.
  void contract(NodeId node) {
    result_.levels_[node] = ++level_;
    std::vector<NodeId> neighbours;
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
      auto& arcs = arcs_[result_.list_of(node, direction)];
      if (!arcs.empty()) continue;
      for (const Link& link :
           direction == Direction::Forward ? graph_.out_of(node) : graph_.into(node)) {
        arcs.push_back({link.to, link.middle, link.cost});
        depths_[link.to] = std::max(depths_[link.to], depths_[node] + 1);
        if (keeps_history_ && !contains(neighbours, link.to)) neighbours.push_back(link.to);
      }
    }
    if (keeps_history_) result_.history_.push_back({node, std::move(neighbours), ways_});
    graph_.remove(node);
    for (const auto& [from, link] : shortcuts_) {
      if (link.cost > kInfiniteCost / 4)
        throw InputError(
            "a shortcut costs more than 400,000,000, which is too much to hold: use a larger unit "
            "of cost");
      graph_.add(from, link);
    }
  }

  void gather_arcs() {
    result_.first_ = {0};
    for (const auto& arcs : arcs_) {
      result_.arcs_.insert(result_.arcs_.end(), arcs.begin(), arcs.end());
      result_.first_.push_back(static_cast<std::uint32_t>(result_.arcs_.size()));
    }
    result_.has_free_edges_ = std::ranges::count(result_.arcs_, 0, &ContractedGraph::Arc::cost) > 0;
    result_.find_halves();
  }

  RemainingGraph graph_;
  WitnessSearch witnesses_;
  Progress* progress_;
  std::vector<int> depths_;  // the longest chain of contracted neighbours under each node
  bool keeps_history_;
  NodeId level_ = 0;
  double next_report_ = 0;
  std::vector<std::vector<ContractedGraph::Arc>> arcs_;
  ContractedGraph result_;

  // Of the last call of try_out().
  std::vector<WitnessSearch::Target> targets_;
  std::vector<std::pair<NodeId, Link>> shortcuts_;
  std::vector<Contraction::Way> ways_;
};

ContractedGraph contract(const GraphToContract& graph, Progress* progress) {
  return Contractor(graph, progress).contract_all();
}

}  // namespace pathscope
