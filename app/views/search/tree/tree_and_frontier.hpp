// What stands beside the map, graph or puzzle: the search tree, and the table of the frontier.
#pragma once

#include "analysis/runs/search_tree.hpp"
#include "explain/frontier_table.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/search/tree/attention.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

class TreeAndFrontier {
 public:
  explicit TreeAndFrontier(Executor& executor);

  // `run` is the active pane's, once it is finished.
  void follow(const FrameContext& now, const TreeLook& look, const std::shared_ptr<const Run>& run);
  JobStatus& job() { return tree_.job(); }

  bool is_wanted() const { return wants_tree_ || keeps_room_ || frontier_ != Shown::Off; }
  bool shows_tree() const { return wants_tree_; }
  bool shows_frontier() const { return frontier_box_.has_value(); }

  // Takes its room from `box`, and returns what is left for the panes. `replay` may be null.
  Box share_room(Box box, const Replay* replay, float scale);
  void paint(const PaintContext& context, Replay* replay);
  std::optional<NodeKey> node_at(Vec pixel) const { return node_among(spots_, pixel); }

 private:
  struct Grown {
    std::shared_ptr<const Run> run;
    SearchTree tree;
  };

  void paint_tree(const PaintContext& context, const Replay* replay);
  void refresh_rows(Replay& replay, int count);

  AsyncValue<std::shared_ptr<const Run>, std::shared_ptr<const Grown>> tree_;
  bool wants_tree_ = false;
  bool keeps_room_ =
      false;  // the tree has made way for the world, so nothing else may take its place
  float width_for_all_ = 0;  // from which the frontier table is shown unasked, at scale 1
  Shown frontier_ = Shown::Off;
  TreeLook look_;
  Attention attention_;
  std::optional<Box> tree_box_;
  std::optional<Box> frontier_box_;
  std::vector<NodeSpot> spots_;
  std::vector<FrontierRow> rows_;
  std::weak_ptr<const Run> rows_run_;
  std::tuple<int, EventId, int> rows_for_;  // the step, the cursor's position, the row count
};

}  // namespace pathscope
