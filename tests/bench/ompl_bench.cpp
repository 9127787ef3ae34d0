// Our RRT* against OMPL's, with the same samples, step, goal bias, radius and test of an edge.

#include "bench/benchmarks.hpp"

#ifdef PATHSCOPE_HAS_OMPL

#include <ompl/base/objectives/PathLengthOptimizationObjective.h>
#include <ompl/base/spaces/RealVectorStateSpace.h>
#include <ompl/geometric/planners/rrt/RRTstar.h>

#include "base/stopwatch.hpp"
#include "space/maps/free_space.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

using OmplPlane = ompl::base::RealVectorStateSpace;

constexpr double kOmplStep = 5;

Point point_of_state(const ompl::base::State* state) {
  return {state->as<OmplPlane::StateType>()->values[0],
          state->as<OmplPlane::StateType>()->values[1]};
}

// OMPL's own test takes points along an edge, and would cross thin walls.
class ExactMotions final : public ompl::base::MotionValidator {
 public:
  ExactMotions(ompl::base::SpaceInformation* information, const FreeSpace& free)
      : MotionValidator(information), free_(free) {}

  bool checkMotion(const ompl::base::State* from, const ompl::base::State* to) const override {
    return free_.fits_along(point_of_state(from), point_of_state(to));
  }
  bool checkMotion(const ompl::base::State* from, const ompl::base::State* to,
                   std::pair<ompl::base::State*, double>& /*last_valid*/) const override {
    return checkMotion(from, to);
  }

 private:
  const FreeSpace& free_;
};

ompl::base::SpaceInformationPtr ompl_space(const FreeSpace& free) {
  const auto plane = std::make_shared<OmplPlane>();
  plane->addDimension(free.extent().min.x, free.extent().max.x);
  plane->addDimension(free.extent().min.y, free.extent().max.y);
  auto space = std::make_shared<ompl::base::SpaceInformation>(plane);
  space->setStateValidityChecker(
      [&free](const ompl::base::State* state) { return free.fits(point_of_state(state)); });
  space->setMotionValidator(std::make_shared<ExactMotions>(space.get(), free));
  space->setup();
  return space;
}

// The seconds that it takes, and the length of its path.
std::pair<double, double> run_ompl(const MapScene& scene, const FreeSpace& free, unsigned samples) {
  const auto space = ompl_space(free);
  const auto state_at = [&](Cell cell) {
    ompl::base::ScopedState<> state(space);
    state = std::vector<double>{1.0 * cell.x, 1.0 * cell.y};
    return state;
  };
  const auto problem = std::make_shared<ompl::base::ProblemDefinition>(space);
  problem->setStartAndGoalStates(state_at(*scene.start), state_at(*scene.goal));
  problem->setOptimizationObjective(
      std::make_shared<ompl::base::PathLengthOptimizationObjective>(space));

  ompl::geometric::RRTstar planner(space);
  planner.setProblemDefinition(problem);
  planner.setRange(kOmplStep);
  planner.setKNearest(false);
  // Its formula for the radius has the whole box for the free area.
  planner.setRewireFactor(1.1 * std::sqrt(free.area() / space->getSpaceMeasure()));
  planner.setup();
  const Stopwatch stopwatch;
  planner.solve(
      ompl::base::PlannerTerminationCondition([&] { return planner.numIterations() >= samples; }));
  return {stopwatch.seconds(), planner.bestCost().value()};
}

void race_ompl(int samples) {
  constexpr int kMaps = 8;
  double their_seconds = 0;
  double our_seconds = 0;
  double their_length = 0;
  double our_length = 0;
  for (int seed = 1; seed <= kMaps; ++seed) {
    MapScene scene = cluttered_scene(seed);
    scene.settings.choose("rrt-star");
    scene.settings.own = {{"samples", samples}, {"step_length", kOmplStep}};
    const PreparedMap planner(scene);
    std::pair<double, double> theirs;
    const auto seconds = race(
        [&] {
          theirs = run_ompl(scene, *planner.graph().free_space(), samples);
          return theirs.first;
        },
        [&] { return solving_seconds(planner, {{*scene.start, *scene.goal}}, 1); });
    their_seconds += seconds.first / kMaps;
    our_seconds += seconds.second / kMaps;
    their_length += theirs.second / kMaps;
    our_length += solve(scene).cost() / kMaps;
  }
  fmt::print("| {} | {:.1f} | {:.1f} | {} | {:.2f} | {:.2f} |\n", with_commas(samples),
             their_seconds * 1e3, our_seconds * 1e3, in_bold(their_seconds / our_seconds),
             their_length, our_length);
}

}  // namespace

void bench_against_ompl() {
  ompl::msg::noOutputHandler();
  ompl::RNG::setSeed(1);
  fmt::print(
      "| Samples | OMPL, ms | `rrt-star`, ms | Ratio | OMPL's length | Ours "
      "|\n|--:|--:|--:|--:|--:|--:|\n");
  for (const int samples : {2000, 5000, 20'000}) race_ompl(samples);
}

}  // namespace pathscope

#else

void pathscope::bench_against_ompl() {
  throw InputError("install libompl-dev, and configure again");
}

#endif
