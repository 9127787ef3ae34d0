// The probabilistic roadmap (Kavraki and others, 1996): random points are joined to their
// neighbours, and the graph that they make is searched.
#include <queue>
#include <utility>

#include "search/each_algorithm.hpp"
#include "search/sampling/point_buckets.hpp"
#include "search/sampling/sampler.hpp"

namespace pathscope {
namespace {

OwnSetting neighbours_setting() {
  return {{.key = "neighbours",
           .label = "Neighbours",
           .help = "A new node tries edges to this many of the nearest nodes within the radius.",
           .min = 1,
           .max = 50,
           .slider_max = 30,
           .type = ParameterInfo::Type::Whole},
          10};
}

class Prm final : public Sampler {
 public:
  explicit Prm(const Problem& problem)
      : Sampler(problem),
        neighbours_(static_cast<std::size_t>(neighbours_setting().in(problem.settings))) {
    enter(start());
    enter(goal());
    report_.change(
        {.kind = EventKind::Started, .node = goal_, .g = start_ == goal_ ? 0 : kInfiniteCost});
  }

 private:
  struct Road {
    int to;
    int earlier;  // from the same node, or -1
    double length;
  };

  static constexpr int kStart = 0;
  static constexpr int kGoal = 1;

  void grow() override {
    if (!has_samples_left()) return search_roadmap();
    const Spot sample = draw();
    if (!free_.fits(sample.at)) return report_.note({.kind = sampling::kNoRoom, .node = sample.id});
    find_neighbours(sample);
    const int node = enter(sample);
    // Its cost is not known until the roadmap is searched.
    report_added({.kind = EventKind::Opened, .node = sample.id, .g = kInfiniteCost});
    for (const auto& [other, distance] : near_) {
      if (!check_edge(spots_[other], sample)) continue;
      join(node, other, distance);
      join(other, node, distance);
    }
  }

  void join(int from, int to, double length) {
    const auto index = static_cast<int>(roads_.size());
    roads_.push_back({to, std::exchange(last_roads_[from], index), length});
  }

  int enter(const Spot& spot) {
    buckets_.add(spot.at);
    spots_.push_back(spot);
    last_roads_.push_back(-1);
    return static_cast<int>(spots_.size()) - 1;
  }

  void find_neighbours(const Spot& sample) {
    const double radius =
        near_radius(spots_.size(), glm::distance(free_.extent().min, free_.extent().max));
    near_ = buckets_.within(sample.at, radius);
    report_.note(
        {sampling::kNear, kForward, sample.id, kNoNode, length_note(radius), 0, std::ssize(near_)});
    const auto kept = std::min(neighbours_, near_.size());
    std::ranges::partial_sort(
        near_, near_.begin() + static_cast<std::ptrdiff_t>(kept), {},
        [](const PointBuckets::Found& one) { return std::pair(one.distance, one.index); });
    near_ = near_.first(kept);
  }

  // By Dijkstra's algorithm, in one step.
  void search_roadmap() {
    using Waiting = std::pair<double, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> open;
    std::vector<double> lengths(spots_.size(), 1e300);
    std::vector<int> parents(spots_.size(), -1);
    Cost reached = 0;
    lengths[kStart] = 0;
    for (open.emplace(0, kStart); !open.empty();) {
      const auto [length, node] = open.top();
      open.pop();
      if (length > lengths[node]) continue;
      ++reached;
      if (node != kStart)
        report_.change_in_bulk({EventKind::Updated, kForward, spots_[node].id,
                                spots_[parents[node]].id, cost_of(length)});
      for (int road = last_roads_[node]; road >= 0; road = roads_[road].earlier) {
        const auto [next, earlier, distance] = roads_[road];
        if (length + distance >= lengths[next]) continue;
        parents[next] = node;
        lengths[next] = length + distance;
        open.emplace(lengths[next], next);
      }
    }
    report_.note({.kind = sampling::kSearched, .against = reached});
    if (parents[kGoal] < 0) return run_out();
    std::vector<NodeId> route;
    for (int node = kGoal; node >= 0; node = parents[node]) route.push_back(spots_[node].id);
    succeed({route.rbegin(), route.rend()});
  }

  std::size_t neighbours_;
  PointBuckets buckets_;
  std::vector<Spot> spots_;
  std::vector<Road> roads_;
  std::vector<int> last_roads_;  // of each node
  std::span<PointBuckets::Found> near_;
};

}  // namespace

AlgorithmInfo prm_info() {
  using enum EventKind;
  using namespace sampling;
  return like_a_sampler(
      {.id = "prm",
       .label = "PRM",
       .summary =
           "A roadmap of random points, each joined to its neighbours, which is then searched.",
       .start = make_search<Prm>,
       .guarantee =
           [](const GuaranteeContext&) {
             return incomplete_because(
                 "More samples make a path more likely. It is the shortest in the roadmap only.");
           },
       .own_settings = {near_radius_setting(), neighbours_setting()},
       .draws_roadmap = true,
       .pseudocode = {
           {"the roadmap is the start and the goal", {Started}},
           {"for each sample q:", {kSampled}},
           {"  if q collides: skip it", {kNoRoom}},
           {"  find the nodes near q", {kNear}},
           {"  add q", {Opened}},
           {"  join the nearest to q, where clear", {kClear, kBlocked}},
           {"search the roadmap, as Dijkstra does", {kSearched}},
           {"return the goal's path, or give up", {Found, Stopped}},
       }});
}

}  // namespace pathscope
