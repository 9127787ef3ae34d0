#include "analysis/motion/routing.hpp"
#include "base/error.hpp"
#include "motion/crowds/spawning.hpp"
#include "views/common/long_csv.hpp"
#include "views/maps/crowds/crowd_tables.hpp"
#include "views/maps/crowds/crowd_timeline.hpp"

namespace pathscope {
namespace {

CrowdTimeline timeline_of(const ViewState& view_state, Progress* progress) {
  if (view_state.crowd) return *view_state.crowd;
  MapScene scene = map_scene(view_state.scene);
  settle_endpoints(scene);
  const auto world =
      std::make_shared<const CrowdWorld>(scene, router_for(scene, progress), progress);
  return {world, first_state(*world)};
}

}  // namespace

int usual_crowd_step(const Scene& scene, bool is_animation) {
  const CrowdScene& crowd = scene.map().crowd;
  if (is_animation && !crowd.exits.empty()) return ViewState::kEnd;
  return static_cast<int>(std::min(is_animation ? 15.0 : 5.0, crowd.duration) / kFrameSeconds);
}

Contents crowd_csv(const ViewState& view_state, Progress* progress) {
  const auto timeline = std::make_shared<CrowdTimeline>(timeline_of(view_state, progress));
  const auto rows = [timeline, progress](const RowSink& sink) {
    constexpr int kEveryFrames = 10;
    Executor executor(ExecutorSetup::at_once(progress));
    CrowdStepper stepper(executor);
    for (int frame = 0; frame <= timeline->last_frame(); frame += kEveryFrames) {
      report(progress, 1.0 * frame / (timeline->last_frame() + 1));
      timeline->go_to(frame, stepper);
      for (const Notice& failure : executor.take_notices()) throw InputError(failure.text);
      crowd_rows(timeline->world().scene, timeline->state(), sink);
    }
  };
  return long_csv(crowd_columns(timeline->world().scene), rows);
}

}  // namespace pathscope
