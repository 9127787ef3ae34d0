#include "views/maps/crowds/crowd_stepper.hpp"

namespace pathscope {

std::optional<CrowdStepper::Stepped> CrowdStepper::step(
    const std::shared_ptr<const CrowdWorld>& world, const CrowdState& state,
    std::optional<Point> lead, double seconds) {
  const auto advance = [threads = executor().threads()](const CrowdWorld& within, Stepped stepped) {
    step_crowd(within, stepped.state, stepped.lead, threads);
    return stepped;
  };
  executor().give_way();
  if (state.agents.size() <= 1000 && world->scene.grid.cell_count() <= 4096)
    return advance(*world, {state, lead});
  if (!job_.busy() || world != world_ || state.frame != frame_) {
    std::tie(world_, frame_) = std::tie(world, state.frame);
    job_.start([advance, world, before = Stepped{state, lead}](Progress&) {
      return advance(*world, before);
    });
  }
  return job_.take_within(seconds);
}

}  // namespace pathscope
