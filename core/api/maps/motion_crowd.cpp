#include <algorithm>

#include <fmt/format.h>

#include "analysis/motion/routing.hpp"
#include "api/access.hpp"
#include "api/maps/motion_input.hpp"
#include "base/text.hpp"
#include "events/outcome.hpp"
#include "motion/crowds/crowd_step.hpp"
#include "motion/crowds/spawning.hpp"

namespace pathscope {

struct CrowdSession::State {
  explicit State(const MapScene& scene) : world(scene, router_for(scene)), now(first_state(world)) {
    if (scene.crowd.groups.empty()) throw InputError("a crowd needs at least one group");
  }

  CrowdWorld world;
  CrowdState now;
  int threads = 1;
};

CrowdSession::CrowdSession(const Map& map, const CrowdSetup& setup, const Settings& settings)
    : state_(with_public_errors([&] {
        return std::make_unique<State>(
            with_motion_settings(scene_from_setup(map, setup), settings));
      })) {
  // In a scene a wall may have been painted over them. Here it is a mistake, and would shift the
  // ids.
  if (const int lost = state_->now.in_walls; lost > 0)
    throw Error(fmt::format("{} would start within an obstacle", counted(lost, "placed agent")));
}

CrowdSession Access::crowd_session(const MapScene& scene) {
  return CrowdSession(std::make_unique<CrowdSession::State>(scene));
}

CrowdSession::CrowdSession(std::unique_ptr<State> state) : state_(std::move(state)) {}
CrowdSession::CrowdSession(CrowdSession&& other) noexcept = default;
CrowdSession& CrowdSession::operator=(CrowdSession&& other) noexcept = default;
CrowdSession::~CrowdSession() = default;

bool CrowdSession::step() {
  if (done()) return false;
  step_crowd(state_->world, state_->now, {}, state_->threads);
  return true;
}

void CrowdSession::set_threads(int threads) {
  if (threads < 1) throw Error("a crowd needs at least one thread");
  state_->threads = threads;
}

bool CrowdSession::done() const {
  return status() != Status::Running;
}

CrowdSession::Status CrowdSession::status() const {
  switch (status_of(state_->world, state_->now)) {
    case CrowdStatus::Running: break;
    case CrowdStatus::Done: return Status::Done;
    case CrowdStatus::Blocked: return Status::Blocked;
    case CrowdStatus::Limit: return Status::Limit;
  }
  return Status::Running;
}

double CrowdSession::seconds() const {
  return state_->now.seconds();
}

std::vector<CrowdMember> CrowdSession::members() const {
  const double cells_a_metre = state_->world.cells_a_metre;
  std::vector<CrowdMember> members;
  members.reserve(state_->now.agents.size());
  for (const Agent& agent : state_->now.agents) {
    members.push_back({.id = agent.id,
                       .group = agent.group,
                       .at = {agent.at.x * cells_a_metre, agent.at.y * cells_a_metre},
                       .velocity = {agent.velocity.x, agent.velocity.y},
                       .radius = agent.radius,
                       .injured = agent.injured});
  }
  return members;
}

std::vector<NamedForce> CrowdSession::forces(int id) const {
  const CrowdState& now = state_->now;
  const auto agent = std::ranges::find(now.agents, id, &Agent::id);
  if (agent == now.agents.end()) throw Error(fmt::format("the crowd has no member {}", id));
  const ForceBreakdown breakdown = explain_agent(state_->world, now, *agent);
  std::vector<NamedForce> forces;
  forces.reserve(breakdown.pushes.size());
  for (const Push& push : breakdown.pushes)
    forces.push_back({push.name, push.force.x, push.force.y});
  return forces;
}

std::vector<double> CrowdSession::exit_times() const {
  return {state_->now.exit_times.begin(), state_->now.exit_times.end()};
}

}  // namespace pathscope
