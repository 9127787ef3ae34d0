#include "views/search/pane.hpp"

#include <bit>
#include <utility>

#include "draw/maps/map_painter.hpp"
#include "draw/maps/shape_painter.hpp"
#include "views/common/large_map_budget.hpp"
#include "views/search/maps/painters/partition_painter.hpp"
#include "views/search/maps/painters/picture.hpp"
#include "views/search/maps/painters/search_painter.hpp"
#include "views/search/maps/walk.hpp"

namespace pathscope {

Pane::Pane(Executor& executor, std::shared_ptr<KnownReferences> known)
    : runs_(executor, recording_work(expected_step_, std::move(known)), OnFailure::OwnerShows),
      notes_(executor, OnFailure::Mention),
      overlay_(executor) {}

Pane::~Pane() {
  retry();
}

bool Pane::follow(const RunOrder& order) {
  runs_.follow(order, job_kind_for(order.scene.grid));
  return take_replay();
}

bool Pane::take_replay() {
  const auto& [replay, latest] = runs_.result();
  const bool is_another = replay != replay_;
  if (is_another) replace_replay(replay);
  if (latest == shared_run()) return is_another;
  extend_replay(latest);
  return is_another || latest->is_finished;
}

void Pane::extend_replay(std::shared_ptr<const Run> longer) {
  seeking_ |=
      wanted_step_ > replay_->last_step() && lines_owed_ == 0 && replay_->sub_step() == nullptr;
  auto old = shared_run();
  replay_->follow(std::move(longer));
  if (is_huge(old->scene.grid)) free_elsewhere(job().executor(), std::move(old));
}

void Pane::replace_replay(std::shared_ptr<Replay> replay) {
  notes_.cancel();
  notes_failed_ = false;
  lines_owed_ = 0;
  seeking_ = false;
  if (auto old = std::exchange(replay_, std::move(replay)); old && is_huge(old->run().scene.grid))
    free_elsewhere(job().executor(), std::move(old));
  ++serial_;
}

void Pane::seek(int step) {
  lines_owed_ = 0;
  wanted_step_ = step;
  seeking_ = replay_ != nullptr;
  go_on_seeking(0);
}

void Pane::go_on_seeking(double seconds) {
  constexpr int kStride = 40'000;
  for (const Stopwatch stopwatch; seeking_;) {
    const int wanted = std::min(wanted_step_, replay_->last_step());
    replay_->seek(std::clamp(wanted, replay_->step() - kStride, replay_->step() + kStride));
    seeking_ = replay_->step() != wanted;
    if (stopwatch.seconds() >= seconds) return;
  }
}

void Pane::follow_notes(bool for_drawing) {
  while (replay_ && !seeking_) {
    if (auto notes = notes_.take()) replay_->use_notes(*notes);
    std::optional<int> needed;
    while (lines_owed_ != 0 && !needed) {
      const SubStep* before = replay_->sub_step();
      needed = replay_->move_line(sign(lines_owed_));
      const SubStep* now = replay_->sub_step();
      if (!needed && (!seeks_check_ || now == before || is_sight_check(now->event.kind)))
        lines_owed_ -= sign(lines_owed_);
    }
    const bool draws_notes =
        for_drawing && (run()->planner.algorithm().draws_notes ||
                        (run()->outcome.sight_checks > 0 && !replay_->at_end()));
    if (!needed && draws_notes && !replay_->notes().covers(replay_->step()))
      needed = replay_->step();
    notes_failed_ |= notes_.take_failure().has_value();
    if (notes_failed_) lines_owed_ = 0;
    if (!needed || notes_.busy() || notes_failed_) return;
    notes_.start([run = shared_run(), step = *needed](
                     Progress& progress) { return notes_around(*run, step, &progress); },
                 job_kind_for(run()->scene.grid));
    // One fetch a frame is all that the frame waits for.
    if (auto notes = notes_.take()) replay_->use_notes(*notes);
    if (lines_owed_ == 0 || notes_.busy()) return;
  }
}

void Pane::follow_overlay(OverlayOrder order, std::optional<Cell> eye, SightDevice* device) {
  if (!finished_run() || !run()->planner.has_map()) {
    overlay_.clear();
    return;
  }
  const Overlay overlay = order.overlay;
  order.run = shared_run();
  const bool follows_walk = overlay == Overlay::None && run()->planner.algorithm().replans;
  if (!follows_walk && (overlay < Overlay::Reopened || overlay > Overlay::CheckHeat))
    order.step = 0;
  if (overlay != Overlay::OnlyHere) order.step = std::min(order.step, replay_->last_step());
  if (overlay != Overlay::OnlyHere ||
      (order.other &&
       (!order.other->scene.is_map() || !order.other->scene.grid.same_size(run()->scene.grid))))
    order.other = nullptr;
  if (overlay == Overlay::Visible) {
    const EventId current = replay_->expansion();
    const NodePositions& positions = run()->log.positions();
    order.eye = current != kNoEvent && positions.is_cell(run()->log.record(current).node)
                    ? positions.cell(run()->log.record(current).node)
                    : *run()->scene.start;
    if (eye && run()->scene.grid.contains(*eye)) order.eye = *eye;
  }
  overlay_.follow(order, device);
}

std::vector<Cell> Pane::landmarks(const SearchSettings& plan) const {
  if (run() == nullptr || !run()->planner.has_map() || !run()->planner.map().estimate().landmarks)
    return {};
  return plan.landmarks.empty() ? run()->planner.map().estimate().landmarks->cells()
                                : plan.landmarks;
}

const Grid& Pane::believed() {
  const auto& learned = run()->log.annotations.learned;
  const std::pair<std::uint64_t, std::ptrdiff_t> known = {
      serial_, std::ranges::upper_bound(learned, replay_->step(), {}, &Annotations::Learned::step) -
                   learned.begin()};
  if (std::exchange(believed_for_, known) != known)
    believed_ = believed_at(*run(), replay_->step());
  return believed_;
}

// The run has the cells that shapes cover. Covering them here would hold up every frame.
const Grid& Pane::shown_cells(const Scene& scene) {
  if (!replay_ || !run()->planner.has_map() || run()->scene.grid != scene.grid) return scene.grid;
  if (run()->planner.algorithm().replans) return believed();
  return scene.shapes.empty() ? scene.grid : run()->planner.map().ground();
}

CellStates Pane::cell_states() const {
  const Log& log = run()->log;
  if (run()->is_finished) return {&replay_->cursor(), serial_, log.size(), log.highest_g};
  // Every change of scale shades all cells again, so it only doubles while the log grows.
  return {&replay_->cursor(), serial_, std::bit_ceil(log.size()),
          static_cast<Cost>(std::bit_ceil(static_cast<std::uint64_t>(log.highest_g)))};
}

void Pane::paint(const PaintContext& chosen, const Scene& scene, const SearchSettings& plan,
                 std::span<const NodeKey> breakpoints, bool playing) {
  // While a new run is on its way the old one stays, unless it no longer fits the map.
  const bool fits = replay_ && run()->planner.has_map() &&
                    run()->scene.grid.same_size(scene.grid) && !is_abandoned();
  const std::shared_ptr<const CellOverlay> cell_overlay = fits ? overlay_.cell_overlay() : nullptr;
  Layers layers = chosen.layers;
  if (cell_overlay && cell_overlay->hides_closed)
    layers.open = layers.closed = layers.parents = false;
  const PaintContext context = {
      chosen.canvas,   chosen.legend, chosen.theme,      layers,
      chosen.viewport, chosen.scale,  chosen.time_limit, chosen.terrain_first};
  const bool same_cells = fits && run()->scene.grid == scene.grid;
  const bool samples = fits && run()->planner.algorithm().samples();
  const bool covered = same_cells && !scene.shapes.empty() && !samples;

  image_.follow(scene);
  image_.draw(context, fits ? shown_cells(scene) : scene.grid,
              fits && !samples ? cell_states() : CellStates{}, cell_overlay);
  paint_grid_lines(context, scene.grid, scene.decor);
  paint_shapes(context, scene.shapes, !covered);
  const PartitionGraph* partition_graph = fits ? run()->planner.map().partition_graph() : nullptr;
  if (partition_graph != nullptr) paint_partition(context, *partition_graph);
  if (fits && (partition_graph == nullptr || layers.stages_back == 0)) {
    SearchPicture picture = picture_of(*replay_);
    // On a huge map it would be another path in every frame, and take longer than all the rest.
    picture.with_path_to_current = !playing || !is_huge(scene.grid);
    paint_search(context, run()->planner.map().graph(), picture);
  }
  if (cell_overlay && cell_overlay->size == Cell{scene.grid.width(), scene.grid.height()})
    paint_moves(context, scene.grid, cell_overlay->moves, context.theme.bad);
  for (const NodeKey& key : breakpoints) {
    if (key.cell) paint_breakpoint(context, *key.cell);
  }
  for (const Cell cell : landmarks(plan)) paint_landmark(context, cell);
  if (scene.start) paint_agent_outline(context, centre(*scene.start), plan.radius);
  paint_endpoints(context, scene);
}

}  // namespace pathscope
