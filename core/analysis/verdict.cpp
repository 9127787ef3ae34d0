#include "analysis/verdict.hpp"

#include "base/text.hpp"

namespace pathscope {

void Verdict::take(const PathCheck& check) {
  fault = check.fault;
  if (check.valid()) cost = check.cost;
}

void Verdict::conclude(const Outcome& outcome, const SearchSettings& settings, double slack) {
  using enum Finding;
  // Far above the rounding of a long sum, and far below the gap between two real lengths.
  constexpr double kSameLength = 1e-9;
  if (outcome.status == Status::Limit) {
    finding = Stopped;
    which_limit = !outcome.which_limit.empty() || settings.max_expansions == 0
                      ? outcome.which_limit
                      : "Its limit is " + counted(settings.max_expansions, "expansion") + ".";
  } else if (!outcome.found()) {
    finding = shortest || is_too_hard ? Missed : Unreachable;
  } else if (!cost || !shortest) {
    finding = cost && is_too_hard ? Unproven : Illegal;
  } else if (*cost > *shortest * (1 + kSameLength) + slack) {
    finding = Longer;
  } else {
    finding = any_angle && !by_taut ? MatchesGrid : Shortest;
  }
}

}  // namespace pathscope
