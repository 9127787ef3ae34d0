#include "traces/model/mending.hpp"

namespace pathscope {

ToldEstimates told_estimates(const ObservedSearch& seen) {
  const bool f_holds_g = seen.by == Ordering::By::F;
  ToldEstimates estimates;
  int step = 0;
  for (const ObservedSearch::Event& event : seen.events) {
    step += event.type == CellEvent::Type::Expanded;
    if (!event.f || (f_holds_g && !event.g)) continue;
    const double h = *event.f - (f_holds_g ? *event.g : 0);
    // Many programs give their start an f of 0, as nothing is compared with it. Of other nodes only
    // the first f counts: a stale entry of a heap may print an old f beside a new g.
    if (h != 0 || event.node != seen.events.front().node)
      estimates.try_emplace(event.node, ToldEstimate{h, step});
  }
  return estimates;
}

ModelRunner::ModelRunner(const ObservedSearch& seen, const Ground& ground, Progress* progress)
    : seen_(seen), ground_(ground), progress_(progress), estimates_(told_estimates(seen)) {
  for (const ObservedSearch::Event& event : seen.events) {
    if (event.type == CellEvent::Type::Expanded)
      expanded_at_.try_emplace(event.node, static_cast<int>(expanded_at_.size()));
  }
}

std::optional<double> ModelRunner::known_h(NodeId node) const {
  const auto found = estimates_.find(node);
  if (found != estimates_.end()) return found->second.h;
  return ground_.space.is_goal(node) ? std::optional(0.0) : ground_.formula(node);
}

double ModelRunner::safe_h_factor() const {
  double factor = 1;
  std::vector<Edge> edges;
  for (const auto& [node, told] : estimates_) {
    if (const auto truth = ground_.to_goal(node); truth && told.h > *truth)
      factor = std::min(factor, *truth / told.h);
    edges.clear();
    ground_.space.list_edges(node, Direction::Forward, edges);
    for (const Edge& edge : edges) {
      const double fall = told.h - known_h(edge.to).value_or(told.h);
      if (fall > 0) factor = std::min(factor, to_real(edge.cost) / fall);
    }
  }
  return factor;
}

bool ModelRunner::finds(const SearchModel& model, double shortest) const {
  const int most_steps = std::max(50'000, 4 * static_cast<int>(expanded_at_.size()));
  const auto rank = [&](NodeId node) {
    const auto found = expanded_at_.find(node);
    if (found != expanded_at_.end()) return found->second;
    // A program that ends without expanding its goal has let that win its ties.
    return ground_.space.is_goal(node) ? static_cast<int>(expanded_at_.size()) : most_steps;
  };
  // Where the program's h is not known, the lowest that is consistent with the parent's stands in.
  std::unordered_map<NodeId, double> h;
  ModelSearch search(model, [&](NodeId node) { return h.at(node); }, seen_.rounding, rank);
  const auto is_shortest = [&](NodeId goal) {
    return search.way_to(goal).cost <= shortest * (1 + 1e-9) + 1e-5;
  };

  const NodeId start = seen_.events.front().node;
  h[start] = known_h(start).value_or(0);
  search.offer(search.first_way(start));
  std::vector<Edge> edges;
  while (!search.is_exhausted() && search.step() < most_steps) {
    if (search.step() % 4096 == 0) report(progress_, 1.0 * search.step() / most_steps);
    const NodeId node = search.next();
    if (ground_.space.is_goal(node)) return is_shortest(node);
    const int from = search.find(node)->way;
    search.close(from);
    edges.clear();
    ground_.space.list_edges(node, Direction::Forward, edges);
    for (const Edge& edge : edges) {
      if ((model.skipped_directions >> ground_.direction(node, edge.to) & 1) != 0) continue;
      const double cost = to_real(edge.cost);
      if (!h.contains(edge.to))
        h[edge.to] = known_h(edge.to).value_or(std::max(0.0, h[node] - cost));
      search.offer(search.way_over(from, edge.to, cost));
      if (model.goal_test == GoalTest::OnGenerating && ground_.space.is_goal(edge.to))
        return is_shortest(edge.to);
    }
  }
  return false;
}

}  // namespace pathscope
