#include "motion/fleets/fleet_search.hpp"

#include "base/memory/memory_limits.hpp"

namespace pathscope {
namespace {

struct PlanningStopped {
  FleetEnd end;
};

void stop_if_shared(const std::vector<Place>& places, int floor_size, FleetEnd::Kind kind) {
  std::vector<int> owners(floor_size, -1);
  for (int agent = 0; agent < std::ssize(places); ++agent) {
    const int owner = std::exchange(owners[places[agent]], agent);
    if (owner >= 0) FleetSearch::stop({kind, owner, agent});
  }
}

}  // namespace

bool FleetSearch::step(std::uint64_t most, Progress* progress) {
  if (end_.kind != FleetEnd::Kind::Running) return false;
  progress_ = progress;
  stopwatch_ = {};
  try {
    if (!has_begun_) prepare();
    for (; most > 0; --most) {
      if (!advance()) {
        end_ = {FleetEnd::Kind::Found};
        break;
      }
      count_step();
    }
  } catch (const PlanningStopped& stopped) {
    end_ = stopped.end;
  } catch (const std::bad_alloc&) {
    end_ = {FleetEnd::Kind::OutOfMemory};
  }
  seconds_ += stopwatch_.seconds();
  return end_.kind == FleetEnd::Kind::Running;
}

void FleetSearch::prepare() {
  using enum FleetEnd::Kind;
  stop_if_shared(problem_.starts, floor().size(), SharedStart);
  stop_if_shared(problem_.goals, floor().size(), SharedGoal);
  for (int agent = 0; agent < problem_.agents(); ++agent) {
    if (floor().part(problem_.starts[agent]) != floor().part(problem_.goals[agent]))
      stop({CutOff, agent});
  }
  for (int agent = 0; agent < problem_.agents(); ++agent)
    take_memory(floor().size() * sizeof(std::uint16_t));
  distances_.reserve(problem_.agents());
  for (int agent = 0; agent < problem_.agents(); ++agent) {
    distances_.emplace_back(floor(), problem_.goals[agent]);
    if (distances(agent)(problem_.starts[agent]) > kLongestPlan) stop({TooLong, agent});
    spend(floor().size() / 16);
  }
  begin();
  has_begun_ = true;
}

void FleetSearch::count_step() {
  ++steps_;
  if (log_ != nullptr) {
    ++log_->steps;
    log_->is_cut_short = log_->bytes > kHistoryBudget / 2;
    if (log_->is_cut_short) log_ = nullptr;
  }
  spend(1);
}

void FleetSearch::check_time() {
  work_ = 0;
  const double share = (seconds_ + stopwatch_.seconds()) / problem_.settings.time_limit;
  if (share > 1) stop({FleetEnd::Kind::OutOfTime});
  report(progress_, share);
}

void FleetSearch::take_memory(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > memory_limit_of(problem_.settings)) stop({FleetEnd::Kind::OutOfMemory});
}

void FleetSearch::stop(FleetEnd end) {
  throw PlanningStopped{end};
}

FleetPlan FleetSearch::paths() const {
  FleetPlan plan;
  if (has_begun_) {
    for (const Route& route : routes()) plan.push_back(floor().cells(route));
  }
  plan.resize(problem_.agents());
  return plan;
}

const FleetMethodInfo& info_of(FleetMethod method) {
  static const std::array<FleetMethodInfo, 5> methods = {
      independent_info(),
      prioritized_info(),
      cbs_info(),
      lacam_info(),
      {"Another program's plan, played and checked.", "None", {}, nullptr}};
  return methods[static_cast<int>(method)];
}

std::size_t memory_limit_of(const FleetScene& settings) {
  constexpr int kMostInABrowser = 512;
  const int limit = settings.memory_limit;
  return static_cast<std::size_t>(kHasLittleMemory ? std::min(limit, kMostInABrowser) : limit)
         << 20;
}

}  // namespace pathscope
