#include "state/search_view.hpp"

#include <utility>

#include "trace/open_order.hpp"

namespace pathscope {

void SearchView::update(const Occasion& now) {
  terrain_.follow(now.scene.grid, now.patience);
  if (pane_.follow(now.scene, now.patience)) {
    shown_step_ = -1;
    reported_.reset();
    report_ = {};
  }
  Replay* replay = pane_.replay();
  if (replay == nullptr) {
    if (!pane_.job().busy()) playback.pause();
    return;
  }
  playback.set_last(replay->last_step());
  playback.suit_speed(2);
  playback.advance(now.seconds);
  if (playback.step() != shown_step_) pane_.seek(playback.step());
  constexpr double kFastestWithDetail = 2000;
  pane_.follow_detail(!playback.playing() || playback.speed < kFastestWithDetail, now.patience);
  // Going line by line can lead into another step.
  if (replay->step() != playback.step()) playback.seek(replay->step());
  shown_step_ = playback.step();
  pane_.follow_overlay(now.layers.overlay, now.theme, now.focus, now.device, now.patience);
  refresh_report();
}

void SearchView::refresh_report() {
  Replay& replay = *pane_.replay();
  const std::tuple place = {replay.step(), replay.moment()};
  // A long open list is slow to sort, so while playing it gets a small share of the time.
  const bool too_soon = playback.playing() && since_report_.seconds() < 300 * report_cost_ &&
                        since_report_.seconds() < 1;
  if (reported_ == place || (reported_ && too_soon)) return;
  const Stopwatch stopwatch;
  report_ = {replay.step(), narrate(replay), replay.checks(), {}};
  for (Lane lane = 0; lane < kLanes; ++lane)
    report_.open[lane] = open_in_order(replay.cursor(), replay.run().planner.ordering(), lane);
  reported_ = place;
  report_cost_ = stopwatch.seconds();
  since_report_ = {};
}

bool SearchView::unsettled() {
  return playback.playing() || pane_.unsettled() || terrain_.job().busy();
}

Busy* SearchView::job() {
  return pane_.job().busy() ? &pane_.job() : nullptr;
}

void SearchView::paint(const Easel& easel, const Scene& scene, int /*pane*/) {
  pane_.paint(easel, scene);
}

TimelinePlot SearchView::plot() const {
  if (pane_.run() == nullptr) return {};
  return {"size of the open list", pane_.run()->open_sizes, pane_.run()->log.last_step()};
}

void SearchView::seek(int step) {
  View::seek(step);
  shown_step_ = -1;
}

void SearchView::move_step(int steps) {
  // From the middle of a step, the first move forward completes it.
  const bool mid_step =
      shown_step_ >= 0 && pane_.replay() != nullptr && pane_.replay()->is_mid_step();
  seek(playback.step() + steps - (mid_step && steps > 0 ? 1 : 0));
}

void SearchView::move_line(int direction, bool to_sight_check) {
  playback.pause();
  if (playback.step() != shown_step_) pane_.seek(shown_step_ = playback.step());
  pane_.move_line(direction, to_sight_check);
}

void SearchView::begin_anew() {
  pane_.retry();
  playback.restart();
}

}  // namespace pathscope
