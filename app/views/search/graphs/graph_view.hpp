// A graph in the search view.
#pragma once

#include <deque>

#include "analysis/graphs/named_search.hpp"
#include "views/search/graphs/graph_tools.hpp"
#include "views/search/graphs/named_view.hpp"

namespace pathscope {

class GraphView final : public NamedView {
 public:
  GraphView(SearchView& view, Executor& executor)
      : NamedView(view, executor, {.margin = {34, 24}, .grows = true}, check_graph_heuristic) {}

  GraphTools tools;

  void follow(const FrameContext& now, bool checks_heuristic) override;
  void rest() override;
  void paint(const PaintContext& context, const Scene& scene, std::size_t pane) override;
  void frame_node(const PaintContext& context, const Scene& scene, const NodeKey& key,
                  Colour colour) const override {
    paint_node_ring(context, *scene.as<GraphWorld>().graph, key, colour);
  }
  TreeLook tree_look(const FrameContext& now) const override;
  std::optional<CloseUp> close_up(const Scene& scene, const NodeKey& key) const override;
  std::string copied_text(const Scene& scene, const Editor& editor) const override;
  void add_results(Json& results, const Run& run) const override;

  Tool usual_tool(const Scene& scene) const override;
  std::optional<NodeKey> node_at(const Scene& scene, Point at) override;
  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override {
    return tools.press(editor, document, at, secondary);
  }

  // In graph_panel.cpp.
  void show_settings(const Ui& ui, const SharedState& shared, PaneSettings& settings) override;
  bool show_prompt(const Ui& ui, const SharedState& shared) override;
  void show_on_map(const Ui& ui, const SharedState& shared) override;

 private:
  void show_own_settings(const Ui& ui, Document& document, bool under_trace) override;
  void mark_estimates(GraphMarks& marks, const Scene& scene, std::size_t pane,
                      const Layers& layers) const;

  std::deque<GraphPainter> painters_;
  bool is_drawing_ = false;
};

}  // namespace pathscope
