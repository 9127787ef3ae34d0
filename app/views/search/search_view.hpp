#pragma once

#include <deque>

#include "explain/difference.hpp"
#include "explain/narration.hpp"
#include "views/search/comparer.hpp"
#include "views/search/maps/python_heuristic.hpp"
#include "views/search/pane.hpp"
#include "views/search/traces/program_runner.hpp"
#include "views/search/tree/tree_and_frontier.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {

// What the side panel says about one place in a run.
struct StepReport {
  int step = 0;
  Narration narration;
  Log::CheckCount checks;
  std::array<std::vector<EventId>, kLanes> open;

  std::size_t open_count() const { return open[kForward].size() + open[kBackward].size(); }
};

// "12 of 340", or "12 of 340 so far".
std::string step_among_all(const Replay& replay, int step);

// ", limit 7.00" in a search that has rounds, and otherwise nothing.
std::string and_phase(const Replay& replay, int step);

class SearchView final : public View {
 public:
  explicit SearchView(Executor& executor);

  std::size_t active = 0;  // the pane that the side panels are about
  Debugger debugger;
  Comparer comparer;
  Comparer plotted;  // computes the table behind a plot beside the map
  ProgramRunner runner;
  PythonHeuristic python_heuristic;
  TreeAndFrontier tree_and_frontier;

  // The view of that scene's world.
  WorldView& world(const Scene& scene) const {
    return *scene.by_world(worlds_[0], worlds_[1], worlds_[2]);
  }

  void update(const FrameContext& now) override;
  void paint(const PaintContext& context, const Scene& scene, int pane) override {
    world(scene).paint(context, scene, pane);
  }
  void show_on_map(const Ui& ui, const SharedState& shared) override {
    world(shared.document.scene()).show_on_map(ui, shared);
  }
  bool unsettled() override;
  JobStatus* job() override;
  int pane_count() const override { return static_cast<int>(panes_.size()); }
  TimelinePlot plot() const override;
  Caption caption() override;
  std::string failure() override;
  void begin_anew() override;
  Json results() override;
  std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) override;
  std::vector<PlotKind> plot_kinds(const Scene& scene) const override;
  void restore(const ViewState& state) override;
  void await(const ViewState& state) override;
  void store(ViewState& state) override;
  void show_method(const Ui& ui, const SharedState& shared, Row& row) override;
  void show_settings(const Ui& ui, const SharedState& shared) override;
  void show_step(const Ui& ui, const SharedState& shared) override;
  void show_tables(const Ui& ui, const SharedState& shared) override;
  float tables_height() const override;
  bool shows_more() const override { return tree_and_frontier.is_wanted(); }
  Box share_room(const Box& box, float scale) override {
    return tree_and_frontier.share_room(box, pane().replay(), scale);
  }
  void paint_more(const PaintContext& context) override {
    tree_and_frontier.paint(context, pane().replay());
  }
  std::optional<NodeKey> node_in_more(Vec pixel) const override {
    return tree_and_frontier.node_at(pixel);
  }
  bool works_on_cells() const override { return true; }
  void activate_pane(std::size_t pane) override { active = pane; }

  void seek(int step) override;
  void move_step(int steps) override;

  void move_line(int direction, bool to_sight_check = false);
  // Like move_line(), and the camera goes to a sight check that it lands on.
  void step_by_line(int direction, bool to_sight_check = false) {
    move_line(direction, to_sight_check);
    follows_check_ = true;
  }
  // Goes to a step, selects its node, and zooms in until the node's numbers show.
  void go_to(int step, const std::optional<NodeKey>& node, const SharedState& shared);
  std::optional<CloseUp> take_close_up() override { return std::exchange(close_up_, std::nullopt); }
  ShortTable pane_summary() override;

  Pane& pane() { return panes_[std::min(active, panes_.size() - 1)]; }
  Pane& pane(std::size_t index) { return panes_[index]; }
  const std::deque<Pane>& panes() const { return panes_; }
  // The first pane is compared with the second, and every other with the first.
  Pane* counterpart(std::size_t index) {
    return panes_.size() < 2 ? nullptr : &panes_[index == 0 ? 1 : 0];
  }

  const StepReport& report();  // of the active pane

  // The first step at which the active pane's run differs from that of its counterpart().
  const std::optional<Difference>& difference();

 private:
  void follow_scene(const FrameContext& now);
  void follow_world(const FrameContext& now);
  // `scene` with the program's latest trace in each pane that runs the program, so that exports and
  // comparisons need not run it.
  Scene with_answers(Scene scene) const;
  void play(double seconds);
  void follow_sight_check();
  void mark_lines_in_editor(const Layers& layers);
  void refresh_report();

  Executor& executor_;
  std::shared_ptr<KnownReferences> references_ = std::make_shared<KnownReferences>();
  std::deque<Pane> panes_;
  std::array<std::unique_ptr<WorldView>, 3> worlds_;  // in the order of Scene::AnyWorld
  std::array<std::weak_ptr<const Run>, 2> compared_;
  std::optional<Difference> difference_;
  std::optional<CloseUp> close_up_;
  bool follows_check_ = false;
  int shown_step_ = -1;
  int lines_back_ = 0;  // a view state's lines_back, applied once its run is ready
  StepReport report_;
  std::optional<std::tuple<std::size_t, int, const SubStep*>> reported_;
  Stopwatch since_report_;
  double report_cost_ = 0;
};

}  // namespace pathscope
