#pragma once

#include "analysis/motion/field_report.hpp"
#include "draw/maps/cell_image.hpp"
#include "motion/fields/traps.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/common/view.hpp"
#include "views/maps/fields/field_survey.hpp"
#include "views/maps/fields/landscape.hpp"

namespace pathscope {

// A run, with each agent's distance to its goal and its potential at every step.
struct FieldRecord {
  FieldRun run;
  std::string notice = {};
  std::vector<std::vector<float>> distances = {};
  std::vector<std::vector<float>> potentials = {};
};

// A scene, and the one of its agents that a result is about.
struct AgentInScene {
  Scene scene;
  std::size_t agent;

  friend bool operator==(const AgentInScene&, const AgentInScene&) = default;
};

class FieldView final : public View {
 public:
  explicit FieldView(Executor& executor);

  std::size_t agent = 0;  // the one whose forces are shown

  void update(const FrameContext& now) override;
  bool unsettled() override;
  JobStatus* job() override;
  void paint(const PaintContext& context, const Scene& scene, int pane) override;
  TimelinePlot plot() const override;
  Caption caption() override;
  std::string failure() override { return records_.error(); }
  void begin_anew() override;
  Json results() override;
  std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) override;
  std::vector<PlotKind> plot_kinds(const Scene& scene) const override;
  bool is_tilted(const Layers& layers) const override { return layers.landscape; }
  void restore(const ViewState& state) override;
  void store(ViewState& state) override;
  void show_method(const Ui& ui, const SharedState& shared, Row& row) override;
  void show_settings(const Ui& ui, const SharedState& shared) override;
  void show_step(const Ui& ui, const SharedState& shared) override;
  std::vector<Handle> handles(const Scene& scene) override;
  Gesture own_gesture(Editor& editor, Document& document, Point at, bool secondary) override;

  // Null before the first run, and after an error.
  const FieldRecord* record() const { return records_.result().get(); }

  bool current() const { return records_.current(); }

  // The starts from which the chosen agent gets stuck. Null unless a layer shows them.
  const TrapMap* traps() const { return traps_.current() ? &traps_.result() : nullptr; }
  // While it is set, the table of escape methods is made again whenever the scene changes.
  bool compares_remedies = false;
  const std::vector<RemedyResult>* remedies() const {
    return remedies_.current() ? &remedies_.result() : nullptr;
  }

 private:
  struct SurveyRequest {
    std::shared_ptr<const FieldRecord> record;
    int step;
    std::size_t agent;
    Bounds area;
    double pixel;
    const Theme* theme;

    friend bool operator==(const SurveyRequest&, const SurveyRequest&) = default;
  };

  void paint_layers(const PaintContext& context, const Scene& scene);
  void forget_landscape();
  void paint_landscape(const PaintContext& context, const Scene& scene);
  // Sources, starts, goals, agents and forces, on the flat map or on the landscape.
  void paint_marks(const PaintContext& context, const Scene& scene);

  AsyncValue<Scene, std::shared_ptr<const FieldRecord>> records_;
  AsyncValue<SurveyRequest, std::shared_ptr<const FieldSurvey>> surveys_;
  AsyncValue<SurveyRequest, std::shared_ptr<const Relief>> reliefs_;
  AsyncValue<LandscapeRequest, std::shared_ptr<const Landscape>> landscapes_;
  AsyncValue<AgentInScene, TrapMap> traps_;
  AsyncValue<AgentInScene, std::vector<RemedyResult>> remedies_;
  CellImage walls_;
  std::optional<Point> probe_;
  double flow_ = 0;
};

}  // namespace pathscope
