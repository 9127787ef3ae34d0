#include "views/search/tree/tree_and_frontier.hpp"

#include <utility>

#include <fmt/format.h>

#include "views/search/tree/frontier_painter.hpp"
#include "views/search/tree/tree_painter.hpp"

namespace pathscope {
namespace {

constexpr float kBesidePadding = 7;

std::string tree_title(const Run& run, const SearchTree& tree, int step, bool in_quiz) {
  if (step > tree.last_step)
    return fmt::format("Search tree up to step {}, where it reached its limit",
                       with_commas(tree.last_step));
  const std::string phase = run.log.annotations.phase_at(step);
  const bool adds_up = run.ordering().has_f() && run.prepared->open_list().own_values == nullptr;
  return fmt::format("Search tree{}{}", phase.empty() ? "" : ", " + phase,
                     !adds_up  ? ""
                     : in_quiz ? ": g + h"
                               : ": f = g + h");
}

}  // namespace

TreeAndFrontier::TreeAndFrontier(Executor& executor)
    : tree_(executor, [](const std::shared_ptr<const Run>& run, Progress& progress) {
        return std::make_shared<const Grown>(Grown{run, grow_search_tree(*run, &progress)});
      }) {}

void TreeAndFrontier::follow(const FrameContext& now, const TreeLook& look,
                             const std::shared_ptr<const Run>& run) {
  // The nodes must not move between two clicks that set the ends.
  const bool sets_ends = now.editor.tool == Tool::Start || now.editor.tool == Tool::Goal;
  // From the back of a room, a graph needs more width than at a desk.
  const bool is_wide_enough = now.room_width >= (now.layout == Layout::Editor ? 440 : 700);
  const bool has_room = is_wide_enough && now.scene.panes.size() == 1 && !now.layers.why &&
                        now.layers.plot == PlotKind::None && (wants_tree_ || !sets_ends);
  look_ = look;
  keeps_room_ = !is_wide_enough && now.layers.tree == Shown::Auto && look.suits_tree;
  // In the editor, the open list at the side says much the same as the frontier table.
  width_for_all_ = now.layout == Layout::Editor ? 1100 : 850;
  wants_tree_ = look.is_all_there_is || now.layers.tree == Shown::On ||
                (now.layers.tree == Shown::Auto && has_room && look.suits_tree);
  frontier_ = now.layers.in_quiz ||
                      (now.layers.frontier == Shown::Auto && !(has_room && look.suits_frontier))
                  ? Shown::Off
                  : now.layers.frontier;
  attention_ = {now.editor.selected, now.editor.lit};
  tree_.follow_if(wants_tree_ && run, run);
}

Box TreeAndFrontier::share_room(Box box, const Replay* replay, float scale) {
  const float gap = std::round(5 * scale);
  tree_box_ = frontier_box_ = std::nullopt;
  if (frontier_ == Shown::On ||
      (frontier_ == Shown::Auto && box.size().x >= width_for_all_ * scale)) {
    const float padding = 2 * kBesidePadding * scale;
    const float most = std::floor((box.size().y * 0.37F - padding) / (kFrontierRow * scale));
    const float rows = std::max(
        3.0F, std::min(most, static_cast<float>(replay != nullptr ? replay->last_step() + 2 : 0)));
    frontier_box_ = {{box.min.x, std::round(box.max.y - rows * kFrontierRow * scale - padding)},
                     box.max};
    box.max.y = frontier_box_->min.y - gap;
  }
  constexpr float kLowestTree = 190;
  if (!wants_tree_ || (box.size().y < kLowestTree * scale && !look_.is_all_there_is)) return box;
  tree_box_ = box;
  if (look_.is_all_there_is) return {box.min, box.min};
  const int axis = box.size().x > 1.6F * box.size().y ? 0 : 1;
  box.max[axis] =
      std::round(box.min[axis] + box.size()[axis] * (look_.world_share > 0 ? look_.world_share
                                                     : axis == 0           ? 0.48F
                                                                           : 0.54F));
  tree_box_->min[axis] = box.max[axis] + gap;
  return box;
}

void TreeAndFrontier::refresh_rows(Replay& replay, int count) {
  constexpr std::size_t kMostEntries = 40;
  const std::tuple wanted = {replay.step(), replay.cursor().position(), count};
  if (std::exchange(rows_for_, wanted) == wanted && rows_run_.lock() == replay.shared_run()) return;
  rows_run_ = replay.shared_run();
  rows_.clear();
  const EventId now = replay.cursor().position();
  for (int step = std::max(0, replay.step() - count + 1); step <= replay.step(); ++step)
    replay.look_back(std::min(now, replay.run().log.end_of(step)), [&](const Cursor& cursor) {
      rows_.push_back(frontier_row(replay.run(), cursor, step, kMostEntries));
    });
}

void TreeAndFrontier::paint_tree(const PaintContext& context, const Replay* replay) {
  Box inner = tree_box_->grown(-kBesidePadding * context.scale);
  const Grown* grown = tree_.result().get();
  const bool is_ready = grown != nullptr && replay != nullptr && grown->run == replay->shared_run();
  const Type type = {std::round(12 * context.scale), context.theme.muted, true};
  context.canvas.text(
      inner.min - Vec(0, 2 * context.scale),
      is_ready ? tree_title(*grown->run, grown->tree, replay->step(), context.layers.in_quiz)
               : "Search tree",
      type);
  inner = {inner.min + Vec(6 * context.scale, type.size * 0.8F), inner.max};
  if (is_ready) spots_ = paint_search_tree(context, inner, grown->tree, *replay, look_, attention_);
}

void TreeAndFrontier::paint(const PaintContext& context, Replay* replay) {
  spots_.clear();
  const auto on_plate = [&](const Box& box, const std::function<void()>& contents) {
    context.canvas.fill(box, context.theme.panel, 6 * context.scale);
    context.canvas.push_clip(box);
    contents();
    context.canvas.pop_clip();
  };
  if (tree_box_) on_plate(*tree_box_, [&] { paint_tree(context, replay); });
  if (!frontier_box_ || replay == nullptr) return;
  const Box inner = frontier_box_->grown(-kBesidePadding * context.scale);
  refresh_rows(*replay,
               static_cast<int>(std::lround(inner.size().y / (kFrontierRow * context.scale))) - 1);
  on_plate(*frontier_box_, [&] {
    std::ranges::move(paint_frontier_table(context, inner, replay->run().prepared->open_list(),
                                           rows_, attention_),
                      std::back_inserter(spots_));
  });
}

}  // namespace pathscope
