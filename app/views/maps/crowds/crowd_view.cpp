#include "views/maps/crowds/crowd_view.hpp"

#include <utility>

#include <fmt/format.h>

#include "analysis/motion/crowd_report.hpp"
#include "analysis/motion/routing.hpp"
#include "base/text.hpp"
#include "document/editor.hpp"
#include "draw/maps/map_painter.hpp"
#include "draw/maps/shape_painter.hpp"
#include "draw/strokes.hpp"
#include "motion/crowds/spawning.hpp"

namespace pathscope {
namespace {

// All that a sweep of the speed depends on.
Scene without_speed(Scene scene) {
  scene.map().crowd.desired_speed = 0;
  return scene;
}

}  // namespace

CrowdView::CrowdView(Executor& executor)
    : experiment(executor),
      beginnings_(
          executor,
          [](const Scene& whole, Progress& progress) {
            const MapScene scene = map_scene(whole);
            auto world =
                std::make_shared<const CrowdWorld>(scene, router_for(scene, &progress), &progress);
            return Beginning{world, first_state(*world)};
          },
          OnFailure::OwnerShows),
      stepper_(executor) {
  playback.speed = 1 / kFrameSeconds;
}

// A change of settings or of walls acts on the running crowd. Other agents need a new run, and so
// does a crowd whose run is over.
void CrowdView::take_beginning() {
  const Beginning& beginning = beginnings_.result();
  if (!beginning.world) {
    timeline_.reset();
  } else if (timeline_ && timeline_->state().frame > 0 && !timeline_->has_ended() &&
             has_same_agents(timeline_->world().scene, beginning.world->scene)) {
    timeline_->change_world(beginning.world);
    playback.seek(timeline_->state().frame);
  } else {
    timeline_ =
        past_ ? *std::exchange(past_, nullptr) : CrowdTimeline(beginning.world, beginning.state);
    playback.set_last(timeline_->last_frame());
    if (!playback.awaits()) playback.seek(0);
  }
  playback.leave_end();
}

void CrowdView::run_again() {
  const Beginning& beginning = beginnings_.result();
  if (!beginning.world) return;
  timeline_ = CrowdTimeline(beginning.world, beginning.state);
  playback.set_last(timeline_->last_frame());
  playback.seek(0);
  playback.play();
}

void CrowdView::sweep_speed(const Scene& scene) {
  swept_ = without_speed(scene);
  experiment_result.reset();
  experiment.start(
      [map = map_scene(scene)](Progress& progress) { return sweep_desired_speed(map, &progress); });
}

// The experiment's result is dropped when its scene changes.
void CrowdView::follow_sweep(const FrameContext& now) {
  if (swept_ && *swept_ != without_speed(now.scene)) {
    swept_.reset();
    experiment.cancel();
    experiment_result.reset();
  }
  if (!swept_ && now.layers.plot == PlotKind::SpeedSweep && !now.scene.map().crowd.exits.empty())
    sweep_speed(now.scene);
  if (auto table = experiment.take()) experiment_result = std::move(table);
}

void CrowdView::update(const FrameContext& now) {
  if (beginnings_.follow(now.scene)) take_beginning();
  follow_sweep(now);
  if (!timeline_) {
    if (!beginnings_.job().busy()) playback.pause();
    return;
  }
  if (timeline_->state().agents.empty() && now.scene.map().crowd.groups.empty()) playback.pause();
  // To play from the beginning is to ask for a run under the settings that are on screen.
  if (playback.playing() && playback.step() == 0 && timeline_->latest_change() > 0) run_again();
  playback.set_last(timeline_->last_frame());
  playback.advance(now.seconds);
  const bool is_led = playback.playing() && now.editor.tool == Tool::Lead;
  std::optional<Point> lead;
  if (is_led && now.editor.pointer) lead = *now.editor.pointer * now.scene.map().crowd_cell();
  timeline_->go_to(playback.step(), stepper_, lead);
  playback.set_last(timeline_->last_frame());
  if (stepper_.has_failed()) seek(timeline_->state().frame);
  // Playing slows down to what can be worked out, and does not run ahead of it.
  if (playback.playing() && timeline_->state().frame < playback.step())
    playback.seek(timeline_->state().frame);
  breakdown_ = chosen() != nullptr ? explain_agent(timeline_->world(), timeline_->state(),
                                                   *chosen(), timeline_->lead())
                                   : ForceBreakdown();
}

bool CrowdView::unsettled() {
  return playback.playing() || job() != nullptr || !cells_.finished() ||
         (timeline_ && timeline_->state().frame != playback.step());
}

void CrowdView::paint(const PaintContext& context, const Scene& scene, int /*pane*/) {
  const Box ground = context.viewport.box_of(scene.map().grid);
  context.canvas.fill(ground, context.theme.ground);
  draw_outline(context.canvas, ground.grown(0.5F), context.theme.border, 1);
  // In the past, the walls are those that the agents met.
  const GridWorld& then =
      timeline_ && beginnings_.current() ? timeline_->world().scene : scene.map();
  cells_.follow(then);
  cells_.draw(context, then.grid);
  name_terrain(context, then.grid, then.decor);
  context.canvas.push_clip(ground);
  if (timeline_ && context.layers.crowd == CrowdLayer::Density)
    paint_density(context, timeline_->world().scene, timeline_->state(), density_);
  paint_crowd_places(context, then.crowd);
  context.canvas.pop_clip();
  paint_shapes(context, then.shapes, true);
  if (!timeline_) return;
  PaintContext in_metres = context;
  const double side = timeline_->world().scene.crowd_cell();
  in_metres.viewport.camera = {context.viewport.camera.middle * side,
                               context.viewport.camera.zoom / side};
  paint_agents(in_metres, timeline_->world().crowd(), timeline_->state(),
               context.layers.trails ? timeline_->trails() : Trails());
  if (const Agent* agent = chosen())
    paint_insight(in_metres, timeline_->world().group(agent->group), *agent, breakdown_);
}

TimelinePlot CrowdView::plot() const {
  if (!timeline_ || timeline_->world().crowd().exits.empty()) return {};
  return {
      "number of people out", timeline_->out_by_second(),
      static_cast<int>(static_cast<double>(timeline_->out_by_second().size() - 1) / kFrameSeconds)};
}

// The time limit is usually far beyond the end of the run.
int CrowdView::timeline_end() const {
  constexpr int kLeastFrames = 100;
  return std::min(playback.last(),
                  std::max(kLeastFrames, timeline_ ? timeline_->furthest_frame() : 0));
}

void CrowdView::begin_anew() {
  beginnings_.reset();
  timeline_.reset();
  past_.reset();
  chosen_id_.reset();
  playback.restart();
}

void CrowdView::inspect(Point at) {
  chosen_id_.reset();
  if (!timeline_ || timeline_->state().agents.empty()) return;
  at *= timeline_->world().scene.crowd_cell();
  const Agent& nearest =
      *std::ranges::min_element(timeline_->state().agents, {},
                                [&](const Agent& agent) { return glm::distance(agent.at, at); });
  if (glm::distance(nearest.at, at) < 2) chosen_id_ = nearest.id;
}

void CrowdView::restore(const ViewState& state) {
  // A running crowd would keep its past under the new settings.
  begin_anew();
  past_ = state.crowd;
  chosen_id_ = state.agent;
}

void CrowdView::store(ViewState& state) {
  state.step = playback.step();
  if (chosen() != nullptr) state.agent = chosen()->id;
  if (timeline_) state.crowd = std::make_shared<CrowdTimeline>(*timeline_);
}

const Agent* CrowdView::chosen() const {
  if (!timeline_ || !chosen_id_) return nullptr;
  const auto found = std::ranges::find(timeline_->state().agents, *chosen_id_, &Agent::id);
  return found == timeline_->state().agents.end() ? nullptr : &*found;
}

std::string CrowdView::notice_of_change() const {
  const int frame = timeline_->latest_change();
  if (frame == 0) return "";
  return fmt::format(
      timeline_->state().frame < frame
          ? fmt::runtime("This is the past: the settings on screen hold from {:.2f} s.")
          : fmt::runtime("The scene was changed on the way, at {:.2f} s."),
      frame * kFrameSeconds);
}

Caption CrowdView::caption() {
  if (!timeline_) return {};
  const CrowdState& state = timeline_->state();
  const CrowdStatus status = status_of(timeline_->world(), state);
  const char* lead_in = state.frame != playback.step()                      ? "Catching up, "
                        : status == CrowdStatus::Done && state.is_all_out() ? "All out after "
                        : status == CrowdStatus::Blocked                    ? "Blocked at "
                        : status == CrowdStatus::Limit ? "Stopped at the limit, "
                                                       : "";
  std::string counts = counted(state.agents.size(), "agent");
  const auto running = static_cast<int>(std::ranges::count_if(state.agents, &Agent::is_running));
  for (const auto& [count, words] : {std::pair{static_cast<int>(state.exit_times.size()), "out"},
                                     {running, "running"},
                                     {state.caught, "caught"},
                                     {state.injured, "injured"}}) {
    if (count > 0) counts += fmt::format(", {} {}", with_commas(count), words);
  }
  for (const std::string& notice : {crowd_notices(timeline_->world(), state), notice_of_change()}) {
    if (!notice.empty()) counts += (counts.ends_with('.') ? " " : ". ") + notice;
  }
  return {fmt::format("{}{:.2f} s", lead_in, state.seconds()), counts};
}

}  // namespace pathscope
