#pragma once

#include "analysis/narration.hpp"
#include "state/pane.hpp"
#include "state/view.hpp"

namespace pathscope {

// What the side panel says about one place in a run.
struct StepReport {
  int step = 0;
  Narration narration;
  Log::CheckCount checks;
  std::array<std::vector<EventId>, kLanes> open;

  std::size_t open_count() const { return open[kForward].size() + open[kBackward].size(); }
};

class SearchView final : public View {
 public:
  void update(const Occasion& now) override;
  bool unsettled() override;
  Busy* job() override;
  void paint(const Easel& easel, const Scene& scene, int pane) override;
  TimelinePlot plot() const override;
  void seek(int step) override;
  void move_step(int steps) override;

  void move_line(int direction, bool to_sight_check = false);

  void begin_anew() override;

  Pane& pane() { return pane_; }
  bool has_terrain() const { return terrain_.result(); }
  const StepReport& report() const { return report_; }

 private:
  void refresh_report();

  Pane pane_;
  Derived<Grid, bool> terrain_{
      [](const Grid& grid, Progress&) { return terrain_range(grid).is_mixed(); }};

  int shown_step_ = -1;
  StepReport report_;
  std::optional<std::tuple<int, const Moment*>> reported_;
  Stopwatch since_report_;
  double report_cost_ = 0;
};

}  // namespace pathscope
