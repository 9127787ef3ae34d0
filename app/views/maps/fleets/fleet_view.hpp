// The planning for many agents. `playback` has the steps of the planning, and clock() the time of
// the paths that the present step shows.
#pragma once

#include "analysis/motion/fleet_moment.hpp"
#include "draw/maps/cell_image.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/common/view.hpp"
#include "views/maps/fleets/constraint_tree_painter.hpp"

namespace pathscope {

class FleetView final : public View {
 public:
  explicit FleetView(Executor& executor);

  std::optional<int> agent;  // the one that the user has chosen

  void update(const FrameContext& now) override;
  bool unsettled() override;
  JobStatus* job() override;
  void paint(const PaintContext& context, const Scene& scene, int pane) override;
  TimelinePlot plot() const override { return {planning_label_.c_str()}; }
  Playback* clock() override { return &clock_; }
  TimelinePlot clock_plot() const override;
  Caption caption() override;
  std::string failure() override { return runs_.current() ? runs_.error() : ""; }
  void begin_anew() override;
  Json results() override;
  void restore(const ViewState& state) override;
  void await(const ViewState& state) override;
  void store(ViewState& state) override;
  bool uses_map_scale(const Scene& /*scene*/) const override { return false; }
  bool is_tilted(const Layers& layers) const override { return layers.cube; }

  std::optional<CloseUp> take_close_up() override { return std::exchange(close_up_, std::nullopt); }

  bool shows_more() const override { return wants_tree_; }
  Box share_room(const Box& box, float scale) override;
  void paint_more(const PaintContext& context) override;
  std::optional<NodeKey> node_in_more(Vec pixel) const override;
  void click_in_more(Vec pixel) override;
  std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) override;
  std::vector<PlotKind> plot_kinds(const Scene& /*scene*/) const override { return {}; }
  std::vector<const char*> exhibit_keys() const override { return {"pseudocode", "tree", "why"}; }

  void show_method(const Ui& ui, const SharedState& shared, Row& row) override;
  void show_settings(const Ui& ui, const SharedState& shared) override;
  void show_step(const Ui& ui, const SharedState& shared) override;
  void move_step(int steps) override;

  std::vector<Handle> handles(const Scene& scene) override;
  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override;
  void inspect(Point at) override;

  static void choose_method(Document& document, FleetMethod method);

  // Null while the scene on screen is being planned, and after an error.
  const FleetRun* run() const { return shown_.run.get(); }
  const FleetMoment& moment() const { return moment_; }
  bool shows_result() const { return run() != nullptr && playback.at_end() && !node_; }
  const std::vector<TreeSpot>& tree_spots() const { return spots_; }

 private:
  // What moment_ was made from.
  struct MomentKey {
    std::shared_ptr<const FleetRun> run;
    int step = 0;
    std::optional<int> node = {};

    friend bool operator==(const MomentKey&, const MomentKey&) = default;
  };

  std::string headline() const;
  double shown_time() const;
  std::optional<int> tree_node_at(Vec pixel) const;
  void follow_choice(const Editor& editor);
  void choose_agent(Editor& editor, std::optional<int> wanted);
  void follow_planning(double seconds);
  void take_moment(const MomentKey& wanted);
  void show_agent_count(const Ui& ui, Document& document, const std::string& name);
  void show_agents(const Ui& ui, const SharedState& shared);
  void show_conflicts(const Ui& ui);

  AsyncValue<MapScene, std::shared_ptr<const FleetRun>> runs_;
  MomentKey shown_;
  FleetMoment moment_;
  Playback clock_;

  std::optional<int> awaited_time_;
  std::vector<int> conflict_times_;
  std::string planning_label_;
  std::string time_label_;

  std::optional<int> node_;   // of the tree, that the user has chosen
  bool is_restored_ = false;  // node_ belongs to a run that is still to come
  bool wants_tree_ = false;
  Box tree_box_;
  std::vector<TreeSpot> spots_;

  std::optional<int> held_;     // the agent that the editor had chosen in the last frame
  std::optional<int> dragged_;  // the agent whose row is being dragged
  // While the number of agents is being dragged or typed, each value starts from this map. So the
  // "1" of "12" drops nobody for good.
  std::optional<GridWorld> before_count_;
  std::optional<CloseUp> close_up_;
  CellImage cells_;
};

}  // namespace pathscope
