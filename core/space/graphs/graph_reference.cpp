#include "space/graphs/graph_reference.hpp"

#include <queue>

namespace pathscope {
namespace {

constexpr double kNoWay = std::numeric_limits<double>::infinity();

// The textbook's IDA*, with the Manhattan distance kept up to date from move to move.
class SlideProver {
 public:
  SlideProver(const PuzzleWorld& puzzle, Progress* progress)
      : side_(puzzle.board.side),
        homes_(puzzle.goal.homes()),
        way_{puzzle.board},
        progress_(progress) {}

  int distance(int place, int other) const {
    return std::abs(place % side_ - other % side_) + std::abs(place / side_ - other / side_);
  }
  bool has_given_up() const { return visits_ > kMostVisits; }
  const std::vector<Board>& way() const { return way_; }

  bool solves_within(int moves, int h, int gap, int came_from) {
    if (h > moves || has_given_up()) return false;
    if (h == 0) return true;
    if (++visits_ % (1 << 16) == 0) report(progress_, 1.0 * visits_ / kMostVisits);
    for (const int place : {gap - side_, gap - 1, gap + 1, gap + side_}) {
      if (place < 0 || place >= side_ * side_ || place == came_from || distance(place, gap) != 1)
        continue;
      const int home = homes_.at(way_.back().at(place));
      way_.push_back(way_.back().with_swapped(place, gap));
      if (solves_within(moves - 1, h - distance(place, home) + distance(gap, home), place, gap))
        return true;
      way_.pop_back();
    }
    return false;
  }

 private:
  static constexpr int kMostVisits = 15'000'000;
  int side_;
  Board homes_;
  std::vector<Board> way_;
  Progress* progress_;
  int visits_ = 0;
};

}  // namespace

std::vector<double> WaysToGoal::finite_costs() const {
  double highest = 0;
  for (const double each : cost) highest = std::isfinite(each) ? std::max(highest, each) : highest;
  std::vector<double> finite = cost;
  for (double& each : finite) each = std::min(each, highest);
  return finite;
}

WaysToGoal ways_to_goal(const NamedGraph& graph, std::span<const NodeId> goals,
                        Progress* progress) {
  // The links that arrive at each node, as lists threaded through one array.
  struct Arrival {
    NodeId from;
    int earlier;
    double cost;
  };
  std::vector<Arrival> arrivals;
  std::vector<int> latest(graph.nodes.size(), -1);
  for (const auto& [from, to, cost, is_one_way] : graph.links) {
    arrivals.push_back({from, std::exchange(latest[to], static_cast<int>(arrivals.size())), cost});
    if (!is_one_way)
      arrivals.push_back(
          {to, std::exchange(latest[from], static_cast<int>(arrivals.size())), cost});
  }
  WaysToGoal ways = {std::vector(graph.nodes.size(), kNoWay),
                     std::vector(graph.nodes.size(), kNoNode)};
  using Entry = std::pair<double, NodeId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const NodeId goal : goals) queue.emplace(ways.cost[goal] = 0, goal);
  for (std::size_t taken = 0; !queue.empty(); ++taken) {
    if (taken % 16384 == 0) report(progress, 0);
    const auto [cost, node] = queue.top();
    queue.pop();
    for (int index = latest[node]; index >= 0 && cost == ways.cost[node];
         index = arrivals[index].earlier) {
      const Arrival& arrival = arrivals[index];
      if (cost + arrival.cost >= ways.cost[arrival.from]) continue;
      ways.next[arrival.from] = node;
      queue.emplace(ways.cost[arrival.from] = cost + arrival.cost, arrival.from);
    }
  }
  return ways;
}

PathCheck measure_links(const NamedGraph& graph, const GraphEnds& ends,
                        std::span<const NodeId> nodes) {
  if (nodes.empty() || graph.nodes[nodes.front()].name != ends.start)
    return {0, "The path does not begin at the start"};
  if (!ends.is_goal(graph.nodes[nodes.back()].name)) return {0, "The path does not end at a goal"};
  const auto pair_of = [](NodeId from, NodeId to) { return std::uint64_t{from} << 32 | to; };
  std::unordered_map<std::uint64_t, double> cheapest;
  for (std::size_t index = 1; index < nodes.size(); ++index)
    cheapest[pair_of(nodes[index - 1], nodes[index])] = kNoWay;
  const auto offer = [&](NodeId from, NodeId to, double cost) {
    if (const auto used = cheapest.find(pair_of(from, to)); used != cheapest.end())
      used->second = std::min(used->second, cost);
  };
  for (const auto& [from, to, cost, is_one_way] : graph.links) {
    offer(from, to, cost);
    if (!is_one_way) offer(to, from, cost);
  }
  PathCheck check;
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    check.cost += cheapest[pair_of(nodes[index - 1], nodes[index])];
    if (check.cost == kNoWay)
      return {0, fmt::format("The path goes from {} to {}, and no edge does",
                             graph.nodes[nodes[index - 1]].name, graph.nodes[nodes[index]].name)};
  }
  return check;
}

PathCheck measure_slides(const PuzzleWorld& puzzle, std::span<const Board> boards) {
  if (boards.empty() || boards.front() != puzzle.board)
    return {0, "The path does not begin at the start"};
  if (boards.back() != puzzle.goal) return {0, "The path does not end at the goal"};
  const SlideProver ruler(puzzle, nullptr);
  for (std::size_t index = 1; index < boards.size(); ++index) {
    const int gap = boards[index - 1].place_of(0);
    const int place = boards[index].place_of(0);
    if (ruler.distance(gap, place) != 1 ||
        boards[index - 1].with_swapped(gap, place) != boards[index])
      return {0,
              fmt::format("{} to {} is no move", boards[index - 1].name(), boards[index].name())};
  }
  return {static_cast<double>(boards.size() - 1), ""};
}

std::vector<Board> shortest_slides(const PuzzleWorld& puzzle, std::vector<Board> known,
                                   Progress* progress) {
  const Board& start = puzzle.board;
  SlideProver prover(puzzle, progress);
  int h = 0;
  for (int tile = 1; tile < start.places(); ++tile)
    h += prover.distance(start.place_of(tile), puzzle.goal.place_of(tile));
  // The lengths of a board's solutions are all even or all odd.
  for (int moves = h; !prover.has_given_up(); moves += 2) {
    if (moves + 1 == std::ssize(known)) return known;
    if (prover.solves_within(moves, h, start.place_of(0), -1)) return prover.way();
  }
  return {};
}

}  // namespace pathscope
