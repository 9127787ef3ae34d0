// What is particular to one kind of world in the window: its painter, its tools and its panels.
#pragma once

#include "document/editor.hpp"
#include "views/common/view.hpp"
#include "views/search/debugger.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class SearchView;

// What the check of a pane's heuristic has found.
struct HeuristicSummary {
  bool admissible;
  bool consistent;
  std::string headline;
  std::vector<std::string> paragraphs;
};

// How the search tree shows a world's nodes, and how much room it gets.
struct TreeLook {
  bool suits_tree = false;  // the tree is shown unless the user turns it off
  bool suits_frontier = false;
  bool is_all_there_is = false;  // the world itself cannot be drawn
  float world_share = 0;         // the world's share of the room; 0 to go by its shape
  bool sorts_siblings = false;   // by state, and not in the order of their opening
  // Where a state is a picture and not a name: its side in lines of text, and its painter.
  int picture_side = 0;
  std::function<void(const PaintContext&, const std::string& name, const Box&)> paint_picture = {};
};

class WorldView : public ViewTools {
 public:
  struct Look {
    Vec margin = {0, 0};     // in pixels at scale 1, for labels beyond the world's bounds
    bool fills_pane = true;  // if not, a pane's title moves down to the world's top edge
    bool grows = false;      // editing changes its bounds, so the camera must hold still
    std::optional<PlotKind> own_plot = {};
  };

  WorldView(SearchView& view, const Look& own_look) : look(own_look), view_(view) {}

  const Look look;

  // Once a frame, follow() is called on the view of the scene's world, and rest() on the others.
  virtual void follow(const FrameContext& now, bool checks_heuristic) = 0;
  virtual void rest() = 0;
  virtual JobStatus* job() { return nullptr; }
  virtual bool unsettled() { return false; }

  virtual void paint(const PaintContext& context, const Scene& scene, std::size_t pane) = 0;
  virtual void frame_node(const PaintContext& /*context*/, const Scene& /*scene*/,
                          const NodeKey& /*key*/, Colour /*colour*/) const {}
  // Paints the present tool's marks, such as the ruler. Figures leave them out.
  virtual void paint_tool(const PaintContext& /*context*/, const Scene& /*scene*/,
                          const Editor& /*editor*/) {}
  // The room for coordinates at the left of a pane and above it, and their painter.
  virtual Vec gutter(const Scene& /*scene*/, float /*scale*/) const { return Vec(0); }
  virtual void paint_gutter(const PaintContext& /*context*/, const Scene& /*scene*/,
                            std::optional<Cell> /*lit*/) const {}
  virtual TreeLook tree_look(const FrameContext& /*now*/) const { return {}; }

  // The view in which a node's numbers can be read, if the whole world is too large for that.
  virtual std::optional<CloseUp> close_up(const Scene& /*scene*/, const NodeKey& /*key*/) const {
    return std::nullopt;
  }

  // What is under the mouse, or else the world's size.
  virtual std::string status(const Scene& scene, const Editor& /*editor*/,
                             bool /*in_metres*/) const {
    return scene.world().size_in_words();
  }
  virtual std::string zoom_in_words(double /*zoom*/) const { return ""; }
  virtual std::string copied_text(const Scene& scene, const Editor& editor) const = 0;

  // The function that works out, in a job, why a run's path is too long.
  virtual Debugger::Examiner examiner() const = 0;
  virtual std::optional<HeuristicSummary> heuristic_summary() const = 0;
  // Adds what a lesson's page can state about a run in this world alone.
  virtual void add_results(Json& /*results*/, const Run& /*run*/) const {}

  // These two edit `settings`, a copy of the active pane's settings.
  virtual void show_method(const Ui& ui, const SharedState& shared, PaneSettings& settings,
                           Row& row) = 0;
  virtual void show_settings(const Ui& ui, const SharedState& shared, PaneSettings& settings) = 0;
  // The finding on h, and the tools for looking further into it.
  virtual void show_heuristic_check(const Ui& ui, const SharedState& shared) = 0;
  virtual void show_heuristic_tools(const Ui& /*ui*/, const SharedState& /*shared*/) {}
  // Replaces the step panel while the user must still do something. False if it shows nothing.
  virtual bool show_prompt(const Ui& /*ui*/, const SharedState& /*shared*/) { return false; }
  virtual void show_on_map(const Ui& /*ui*/, const SharedState& /*shared*/) {}

 protected:
  SearchView& view_;
};

std::unique_ptr<WorldView> make_map_view(SearchView& view, Executor& executor);
std::unique_ptr<WorldView> make_graph_view(SearchView& view, Executor& executor);
std::unique_ptr<WorldView> make_puzzle_view(SearchView& view, Executor& executor);

}  // namespace pathscope
