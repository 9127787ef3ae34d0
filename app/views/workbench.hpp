// The open document and the views of it: all that decides what the map shows.
#pragma once

#include "document/editor.hpp"
#include "views/common/view.hpp"
#include "views/map_camera.hpp"

namespace pathscope {

class CrowdView;
class FieldView;
class FleetView;
class SearchView;
class WorldView;

class Workbench {
 public:
  // `on_replaced` is called whenever another document takes the place of the last.
  explicit Workbench(Executor& executor, std::function<void()> on_replaced = {});
  Workbench(const Workbench&) = delete;
  ~Workbench();

  Document document;
  Editor editor;
  Layers layers;
  MapCamera camera;
  Layout layout = Layout::Figure;
  float room_width = 1200;  // for the maps and all that stands with them, at scale 1

  const Scene& scene() const { return document.scene(); }
  Executor& executor() const { return executor_; }
  SharedState shared() { return {document, editor, layers}; }

  // The view on show.
  View& view() { return *views_[shows_search() ? 0 : static_cast<int>(editor.mode)]; }
  // The mode alone does not tell, as an undo can bring back another world within a frame.
  bool shows_search() const {
    return editor.mode == Mode::Search || !can_take(view_takes(editor.mode), scene().world());
  }
  WorldView& world();
  // The other views are seen from above, even on an isometric map.
  Lattice lattice() const { return shows_search() ? scene().world().lattice() : Lattice(); }
  // The world's area, in the camera's coordinates.
  Bounds bounds() const {
    return shows_search() ? scene().world().drawn_bounds() : scene().world().bounds();
  }
  Viewport viewport(const Box& box) const { return {camera.now, box, nullptr, lattice()}; }
  // What the mouse does in the view on show.
  ViewTools& tools();
  SearchView& search();
  FieldView& fields();
  CrowdView& crowds();
  FleetView& fleets();

  // What stands beside the map in this layout, except the search tree and the frontier table.
  std::vector<Exhibit> exhibits(const Theme& theme) {
    return view().exhibits(layers_as_seen(), theme);
  }

  // The layers, with the open list, the pseudocode and the table of forces either on or off.
  Layers layers_as_seen();

  // The device finds visible cells if it proves quicker than the processor's threads.
  void offer_sight_device(SightDevice* device) { sight_device_ = device; }

  void update(double seconds, const Theme& theme);
  bool unsettled() { return editor.job().busy() || view().unsettled(); }
  JobStatus* job() {
    return editor.job().busy() ? first_busy({{"Filling", &editor.job()}}) : view().job();
  }

  void fit() { camera.fit(scene().world().first_view()); }
  // These replace the document without asking.
  void show(Loaded loaded, const std::string& source);
  void show(const ViewState& state);
  // Applies all of `state` except its scene.
  void look_as(const ViewState& state);
  ViewState view_state();

 private:
  void take_counterexample();
  void take_own_scene();

  Executor& executor_;
  std::function<void()> on_replaced_;
  std::array<std::unique_ptr<View>, kModes.size()> views_;  // in the order of Mode
  SightDevice* sight_device_ = nullptr;
  bool device_timed_ = false;
};

}  // namespace pathscope
