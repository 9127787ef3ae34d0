#include "state/pane.hpp"

#include "draw/map_painter.hpp"
#include "draw/search_painter.hpp"

namespace pathscope {
namespace {

SearchPicture picture_of(const Replay& replay) {
  const Run& run = replay.run();
  SearchPicture picture = {replay.cursor(),    run.planner.ordering(), replay.detail(),
                           replay.step(),      replay.moments(),       replay.moment(),
                           replay.expansion(), replay.at_end()};
  if (!picture.ended) return picture;
  using enum Verdict::Finding;
  if (run.outcome.found()) picture.path = &run.outcome.path;
  if (run.verdict.finding == Longer || run.verdict.finding == Missed)
    picture.shortest = &run.verdict.best;
  if (run.verdict.finding == Unreachable) picture.to_nearest = &run.verdict.best;
  return picture;
}

}  // namespace

Pane::Pane()
    : runs_([](const Scene& scene, Progress& progress) { return record_run(scene, &progress); }) {}

bool Pane::follow(const Scene& scene, double patience) {
  runs_.follow(scene, patience);
  if (run() == (replay_ ? &replay_->run() : nullptr)) return false;
  detail_.cancel();
  lines_owed_ = 0;
  replay_.reset();
  if (run() != nullptr) replay_.emplace(runs_.result());
  ++serial_;
  return true;
}

void Pane::seek(int step) {
  lines_owed_ = 0;
  if (replay_) replay_->seek(step);
}

void Pane::follow_detail(bool for_drawing, double patience) {
  while (replay_) {
    if (auto detail = detail_.take(patience)) replay_->use_detail(*detail);
    std::optional<int> needed;
    while (lines_owed_ != 0 && !(needed = replay_->move_line(sign(lines_owed_))))
      lines_owed_ -= sign(lines_owed_);
    const bool draws_notes = for_drawing && run()->planner.algorithm().has(kDrawsNotes);
    if (!needed && draws_notes && !replay_->detail().covers(replay_->step()))
      needed = replay_->step();
    if (!needed || detail_.busy()) return;
    detail_.start([run = runs_.result(), step = *needed](Progress& progress) {
      return detail_around(*run, step, &progress);
    });
    // One fetch a frame is all that the frame waits for.
    if (auto detail = detail_.take(patience)) replay_->use_detail(*detail);
    if (lines_owed_ == 0 || detail_.busy()) return;
  }
}

void Pane::paint(const Easel& easel, const Scene& scene) {
  // While a new run is on its way the old one stays, unless it no longer fits the map.
  const bool fits = replay_ && run()->scene.grid.same_size(scene.grid) && !cancelled();
  image_.draw(
      easel, scene.grid,
      fits ? CellStates{&replay_->cursor(), serial_, run()->footprint.highest_g} : CellStates{});
  paint_grid_lines(easel, scene.grid);
  if (fits) paint_search(easel, scene.grid, picture_of(*replay_));
  paint_endpoints(easel, scene);
}

}  // namespace pathscope
