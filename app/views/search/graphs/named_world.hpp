// A graph or a puzzle in the search view: how its panes are painted, and what the mouse does there.
#pragma once

#include <deque>

#include "analysis/runs/replay.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/common/view.hpp"
#include "views/search/beside/attention.hpp"
#include "views/search/graphs/graph_tools.hpp"

namespace pathscope {

class NamedWorld {
 public:
  explicit NamedWorld(Executor& executor);

  GraphTools tools;

  // A puzzle's heuristic is checked only when that is `asked_for`.
  void follow(const FrameContext& now, std::size_t active_pane, bool asked_for);
  Busy& job() { return check_.job(); }
  // Of the active pane's heuristic. Null until it is known.
  const EstimateCheck* check() const { return check_.current() ? check_.result().get() : nullptr; }

  // `replay` may be null, or of an earlier scene.
  void paint(const PaintContext& context, const Scene& scene, std::size_t pane,
             const Replay* replay, bool with_scores);
  std::optional<NodeKey> node_at(const Scene& scene, Point at) const;
  Gesture press(const Editor& editor, Document& document, Point at, bool secondary);

 private:
  void mark_estimates(GraphMarks& marks, const Scene& scene, std::size_t pane,
                      const Layers& layers) const;

  AsyncValue<Scene, std::shared_ptr<const EstimateCheck>> check_;
  std::deque<GraphPainter> painters_;
  std::size_t active_ = 0;
  bool is_drawing_ = false;
  Attention attention_;
  std::vector<NodeSpot> moves_;  // of a puzzle
};

}  // namespace pathscope
