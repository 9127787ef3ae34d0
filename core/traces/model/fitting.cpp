#include "traces/model/fitting.hpp"

#include <map>

namespace pathscope {
namespace {

using Take = SearchModel::Take;
using Sum = SearchModel::Sum;
using SecondWay = SearchModel::SecondWay;

// A switch's value, and how far-fetched it is. A slip counts about 10.
template <class Value>
using Choices = std::vector<std::pair<Value, int>>;

Choices<Take> takes_for(const ObservedSearch& seen) {
  if (!seen.has_f())
    return {{Take::Oldest, 0}, {Take::Newest, 1}, {Take::LowestKey, 2}, {Take::Any, 3}};
  const bool is_best_first = seen.promise == Promise::Cheapest || seen.promise == Promise::Unknown;
  // A search that works out an h, and then goes by age, is simply out of order.
  if (is_best_first && seen.has_h()) return {{Take::LowestKey, 0}, {Take::Any, 25}};
  const int by_age = seen.promise == Promise::Cheapest ? 15 : 1;
  return {{Take::LowestKey, seen.promise == Promise::FewestMoves ? 2 : 0},
          {Take::Oldest, by_age},
          {Take::Newest, by_age + 1},
          {Take::Any, 25}};
}

// Where g does not decide the order, no way of keeping it is a slip.
Choices<SecondWay> second_ways_for(bool needs_g, bool as_printed) {
  using enum SecondWay;
  if (!needs_g) return {{Ignores, 0}, {AddsDuplicate, 0}, {Updates, 0}, {Overwrites, 0}};
  if (as_printed) return {{Updates, 0}, {UpdatesGAlone, 10}};
  return {{Updates, 0}, {Ignores, 10}, {UpdatesGAlone, 10}, {Overwrites, 12}};
}

Choices<Sum> sums_for(bool needs_g, bool is_told) {
  if (!is_told) return {{Sum::ParentsG, 0}};
  return {
      {Sum::ParentsG, 0}, {Sum::Moves, needs_g ? 10 : 0}, {Sum::Nothing, 11}, {Sum::ParentsF, 11}};
}

unsigned unused_directions(const ObservedSearch& seen, const Ground& ground) {
  unsigned used = 0;
  for (const ObservedSearch::Event& event : seen.events) {
    if (event.parent != kNoNode) used |= 1U << ground.direction(event.parent, event.node);
  }
  const bool shows_moves = used != 0 || seen.events.size() <= 2;
  return shows_moves ? ~used & ((1U << ground.direction_names.size()) - 1) : 0;
}

// By how far-fetched they are.
std::multimap<int, SearchModel> all_models(const ObservedSearch& seen, const Ground& ground,
                                           bool as_printed) {
  const unsigned unused = as_printed ? 0 : unused_directions(seen, ground);
  const bool tells_g = !as_printed && seen.has_g();
  std::multimap<int, SearchModel> models;
  for (const auto& [take, for_take] : takes_for(seen)) {
    const bool needs_g =
        seen.by != Ordering::By::H && (take == Take::LowestKey || take == Take::Any);
    Choices<SecondWay> second_ways = second_ways_for(needs_g, as_printed);
    // Out of order, the dearer of two entries may well come first.
    if (needs_g && take == Take::Any)
      second_ways.emplace_back(SecondWay::AddsDuplicate, seen.has_f() ? 1 : 13);
    for (const auto& [second_way, for_way] : second_ways) {
      for (const auto& [sum, for_sum] : sums_for(needs_g, tells_g)) {
        SearchModel model = {take, seen.by, sum, second_way};
        models.emplace(for_take + for_way + for_sum, model);
        model.skipped_directions = unused;
        if (unused != 0) models.emplace(for_take + for_way + for_sum + 11, model);
      }
    }
  }
  return models;
}

// The simplest that fits, or else the one that goes furthest.
Following best_following(const ObservedSearch& seen, const Ground& ground, bool as_printed,
                         Progress* progress) {
  std::optional<Following> best;
  int best_rank = 0;
  for (const auto& [rank, model] : all_models(seen, ground, as_printed)) {
    if (best && best->fits() && (rank > best_rank || best->oddities == 0)) break;
    Following tried =
        follow(seen, ground, model, as_printed, FollowUntil::FirstDeparture, progress);
    const auto merit = [](const Following& any) {
      return any.fits() ? std::pair(1, -any.oddities) : std::pair(0, any.departures[0].event);
    };
    if (!best || merit(tried) > merit(*best))
      std::tie(best, best_rank) = std::pair(std::move(tried), rank);
  }
  return *best;
}

}  // namespace

ModelFit fit_model(const ObservedSearch& seen, const Ground& ground, Progress* progress) {
  if (!seen.takes_all_moves) return {best_following(seen, ground, true, progress)};
  Following whole = best_following(seen, ground, false, progress);
  if (whole.fits()) return {std::move(whole), std::nullopt, true};
  return {best_following(seen, ground, true, progress), whole.departures.front()};
}

}  // namespace pathscope
