#pragma once

#include "base/table.hpp"
#include "draw/maps/cell_image.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/common/view.hpp"
#include "views/maps/crowds/crowd_timeline.hpp"

namespace pathscope {

class CrowdView final : public View {
 public:
  explicit CrowdView(Executor& executor);

  Job<Table> experiment;
  std::optional<Table> experiment_result;

  // Restarts the run with the present settings, and forgets the changes made on the way.
  void run_again();
  // Runs the experiment "faster is slower".
  void sweep_speed(const Scene& scene);

  void update(const FrameContext& now) override;
  bool unsettled() override;
  JobStatus* job() override {
    return first_busy(
        {{"Preparing the crowd", &beginnings_.job()}, {"Sweeping the speed", &experiment}});
  }
  void paint(const PaintContext& context, const Scene& scene, int pane) override;
  TimelinePlot plot() const override;
  int timeline_end() const override;
  Caption caption() override;
  std::string failure() override { return beginnings_.error(); }
  void begin_anew() override;
  Json results() override;
  std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) override;
  std::vector<PlotKind> plot_kinds(const Scene& scene) const override;
  void restore(const ViewState& state) override;
  void store(ViewState& state) override;
  void show_method(const Ui& ui, const SharedState& shared, Row& row) override;
  void show_settings(const Ui& ui, const SharedState& shared) override;
  void show_step(const Ui& ui, const SharedState& shared) override;
  std::vector<Handle> handles(const Scene& scene) override;
  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override;
  // Chooses the agent nearest to the point, if one is near.
  void inspect(Point at) override;
  bool names_places() const override { return false; }
  bool uses_map_scale(const Scene& scene) const override { return scene.map().crowd.to_scale; }

  // Null before the world is ready, and after an error.
  const CrowdTimeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }

  const Agent* chosen() const;
  const ForceBreakdown& breakdown() const { return breakdown_; }

 private:
  struct Beginning {
    std::shared_ptr<const CrowdWorld> world;
    CrowdState state;
  };

  void take_beginning();
  std::string notice_of_change() const;
  void follow_sweep(const FrameContext& now);

  AsyncValue<Scene, Beginning> beginnings_;
  std::optional<CrowdTimeline> timeline_;
  std::shared_ptr<const CrowdTimeline> past_;
  CrowdStepper stepper_;
  std::optional<int> chosen_id_;
  std::optional<Scene> swept_;  // the experiment's scene, without its desired speed
  ForceBreakdown breakdown_;
  CellImage cells_;
  Raster density_;
};

}  // namespace pathscope
