#include "partition/contraction/contractor.hpp"

#include <algorithm>
#include <limits>
#include <queue>

#include <fmt/format.h>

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
        keeps_history_(graph.node_count <= kMostWatchedContractions),
        most_work_(std::max(kLeastWork, kWorkPerNode * graph.world_size)) {
    result_.is_symmetric_ = graph_.is_symmetric();
    result_.levels_.resize(graph.node_count);
    arcs_.resize(result_.list_of(graph.node_count, Direction::Forward));
  }

  ContractedGraph run() {
    contract_in_order();
    leave_the_rest_on_top();
    gather_arcs();
    return std::move(result_);
  }

 private:
  using Link = RemainingGraph::Link;

  // Amounts of importance.
  static constexpr double kPerDepth = 0.15;
  // In a large graph, too little to go back in the queue for.
  static constexpr double kSlightRise = 0.2;
  // That of a node with so many ways through it that they are not tried.
  static constexpr double kHub = std::numeric_limits<double>::infinity();

  // In links looked at. On a map it takes about as long as 2,000 of Dijkstra's searches.
  static constexpr double kWorkPerNode = 3000;
  static constexpr double kLeastWork = 5e7;

  // Contracting a node changes the importance of its neighbours. In a large graph that is worked
  // out again only when their turn comes, and they go back in the queue if it has risen.
  void contract_in_order() {
    using Entry = std::pair<double, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (NodeId node = 0; node < graph_.node_count() && may_go_on(); ++node)
      queue.emplace(try_out(node), node);
    while (!queue.empty() && may_go_on()) {
      const NodeId node = queue.top().second;
      queue.pop();
      if (result_.level(node) > 0) continue;
      const Entry entry = {try_out(node), node};
      if (!queue.empty() && entry.first > queue.top().first + (keeps_history_ ? 0 : kSlightRise)) {
        queue.push(entry);
        continue;
      }
      if (entry.first != kHub) contract(node);
      if (!keeps_history_) continue;
      for (const NodeId other : result_.history_.back().neighbours)
        queue.emplace(try_out(other), other);
    }
  }

  double work() const { return witnesses_.work() + graph_.work(); }
  bool may_go_on() const { return keeps_history_ || work() < most_work_; }

  // Finds the shortcuts that contracting the node would need now, and returns its importance. A
  // node is unimportant if it needs few shortcuts for the links that go with it, and if few
  // contractions lie under it. The latter spreads the contractions evenly over the graph.
  double try_out(NodeId node) {
    constexpr std::size_t kMostWays = 1 << 20;
    shortcuts_.clear();
    ways_.clear();
    const std::vector<Link>& out = graph_.out_of(node);
    const std::vector<Link>& in = graph_.into(node);
    if (std::uint64_t{in.size()} * out.size() > kMostWays) return kHub;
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
    report_progress();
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

  void report_progress() {
    constexpr double kBetweenReports = 1e5;
    if (work() < next_report_) return;
    next_report_ = work() + kBetweenReports;
    report(progress_, std::clamp(work() / most_work_, 1.0 * level_ / graph_.node_count(), 1.0));
  }

  // Its links to the nodes that are left become its arcs.
  void give_level(NodeId node, NodeId level) {
    result_.levels_[node] = level;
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
  }

  // Follows try_out() of the same node.
  void contract(NodeId node) {
    give_level(node, ++level_);
    graph_.remove(node);
    for (const auto& [from, link] : shortcuts_) {
      if (link.cost > kInfiniteCost / 4)
        throw InputError(
            "a shortcut costs more than 400,000,000, which is too much to hold: use a larger unit "
            "of cost");
      graph_.add(from, link);
    }
  }

  void leave_the_rest_on_top() {
    result_.left_on_top_ = graph_.node_count() - level_;
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      if (result_.level(node) == 0) give_level(node, level_ + 1);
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
  double most_work_;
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
  return Contractor(graph, progress).run();
}

std::string left_on_top_sentence(const ContractedGraph& hierarchy) {
  return fmt::format("Taking out every node would take too long, so the top level is left with {}.",
                     counted(hierarchy.left_on_top(), "node"));
}

}  // namespace pathscope
