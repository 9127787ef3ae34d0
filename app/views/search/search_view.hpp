#pragma once

#include <deque>

#include "document/maps/items.hpp"
#include "explain/difference.hpp"
#include "explain/narration.hpp"
#include "views/common/view.hpp"
#include "views/search/beside/beside.hpp"
#include "views/search/comparer.hpp"
#include "views/search/debugger.hpp"
#include "views/search/graphs/named_world.hpp"
#include "views/search/pane.hpp"
#include "views/search/programs/program_runner.hpp"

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
  Comparer plotted;  // for a plot beside the map
  ProgramRunner runner;
  NamedWorld world;  // where the scene is no map
  Beside beside;

  void update(const FrameContext& now) override;
  bool unsettled() override;
  Busy* job() override;
  int pane_count() const override { return static_cast<int>(panes_.size()); }
  void paint(const PaintContext& context, const Scene& scene, int pane) override;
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
  void show_settings(const Ui& ui, const SharedState& shared) override;
  void show_step(const Ui& ui, const SharedState& shared) override;
  std::vector<Handle> handles(const Scene& scene) override;
  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override;
  Gesture shape_gesture(const Scene& scene, Gesture drawing) override;
  Gesture paint_gesture(const Editor& editor, const Scene& scene, Cell first,
                        Terrain material) override;
  void show_tables(const Ui& ui, const SharedState& shared) override;
  float tables_height() const override;
  std::optional<NodeKey> node_at(const Scene& scene, Point at) override {
    return scene.is_map() ? View::node_at(scene, at) : world.node_at(scene, at);
  }
  bool shows_more() const override { return beside.is_wanted(); }
  Box share_room(const Box& box, const Scene& scene, float scale) override {
    return beside.share_room(box, scene, pane().replay(), scale);
  }
  void paint_more(const PaintContext& context, const Scene& /*scene*/) override {
    beside.paint(context, pane().replay());
  }
  std::optional<NodeKey> node_in_more(Vec pixel) const override { return beside.node_at(pixel); }
  void show_on_map(const Ui& ui, const SharedState& shared) override;
  bool works_on_cells() const override { return true; }
  void activate_pane(std::size_t pane) override { active = pane; }

  void seek(int step) override;
  void move_step(int steps) override;

  void move_line(int direction, bool to_sight_check = false);

  Pane& pane() { return panes_[std::min(active, panes_.size() - 1)]; }
  Pane& pane(std::size_t index) { return panes_[index]; }
  const std::deque<Pane>& panes() const { return panes_; }
  const StepReport& report();  // of the active pane
  bool has_terrain() const { return terrain_.result(); }

  // Between the active pane and the one that it is compared with.
  const std::optional<Difference>& difference();

 private:
  // The first pane is compared with the second, and every other with the first.
  Pane* counterpart(std::size_t index) {
    return panes_.size() < 2 ? nullptr : &panes_[index == 0 ? 1 : 0];
  }

  void follow_scene(const FrameContext& now);
  RunOrder order_for(const Scene& scene, std::size_t pane) const;
  // With the program's latest trace in its place, for whatever runs the scene by itself.
  Scene with_answers(Scene scene) const;
  void play(double seconds);
  // Playing on would pass breakpoints whose steps are not known yet.
  bool awaits_breakpoints();
  // While the active pane's agent is under way or stuck: when paint would take effect.
  std::optional<int> tick();
  std::vector<Handle> landmark_handles(const Scene& scene);
  void refresh_report();

  Executor& executor_;
  std::shared_ptr<KnownReferences> references_ = std::make_shared<KnownReferences>();
  std::deque<Pane> panes_;
  AsyncValue<Grid, bool> terrain_;
  std::array<std::weak_ptr<const Run>, 2> compared_;
  std::optional<Difference> difference_;
  int shown_step_ = -1;
  int lines_back_ = 0;  // owed to a view state, once its run is there
  StepReport report_;
  std::optional<std::tuple<std::size_t, int, const SubStep*>> reported_;
  Stopwatch since_report_;
  double report_cost_ = 0;
};

}  // namespace pathscope
