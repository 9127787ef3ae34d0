// One way to look at the scene, with a timeline of its own.
#pragma once

#include "document/view_tools.hpp"
#include "draw/exhibit.hpp"
#include "draw/maps/sight_device.hpp"
#include "draw/paint_context.hpp"
#include "platform/jobs/job.hpp"
#include "views/common/playback.hpp"
#include "views/common/view_state.hpp"
#include "world/maps/query.hpp"
#include "world/scene.hpp"

namespace pathscope {

class Json;
class Row;
struct Ui;

// The small plot under the timeline.
struct TimelinePlot {
  const char* label = "";
  std::span<const float> values = {};  // evenly spaced from the first step to `last_step`
  int last_step = 0;
  std::span<const int> marks = {};  // steps, in order
};

// The present step in words.
struct Caption {
  std::string headline;
  std::string sentence;
};

// Where the picture is shown. This decides which exhibits stand beside the map.
enum class Layout {
  Editor,       // the side panels have the open list, the pseudocode and the forces
  Figure,       // a figure, or a presented lesson page: only the chosen exhibits
  Presentation  // without a lesson page: the default exhibits too, if none is chosen
};

// The inputs of View::update() in one frame.
struct FrameContext {
  const Scene& scene;
  const Layers& layers;
  const Theme& theme;
  const std::vector<Query>& queries;
  double seconds = 0;  // since the last frame
  const Editor& editor;
  SightDevice* device = nullptr;
  Layout layout = Layout::Figure;
  float room_width = 0;
};

// The state that all views share, which their panels may edit.
struct SharedState {
  Document& document;
  Editor& editor;
  Layers& layers;
};

// A place that the camera should show, and the side that a cell should have there, at scale 1.
struct CloseUp {
  Bounds region;
  double cell;
};

// A placeholder for a plot that `job` has not computed yet.
inline Plot waiting_plot(const JobStatus& job) {
  return {job.busy() ? "Measuring… " + std::to_string(std::lround(100 * job.share())) + "%"
                     : "Not measured"};
}

class View : public ViewTools {
 public:
  Playback playback;

  // Catches up with the scene and the clock.
  virtual void update(const FrameContext& now) = 0;

  // Whether the next frame may differ though the user does nothing.
  virtual bool unsettled() = 0;

  // Work that the user may want to cancel, or null.
  virtual JobStatus* job() = 0;

  virtual int pane_count() const { return 1; }
  virtual void paint(const PaintContext& context, const Scene& scene, int pane) = 0;
  virtual TimelinePlot plot() const = 0;
  // The step at the right end of the timeline.
  virtual int timeline_end() const { return playback.last(); }
  // A second timeline, for the time that passes within the present step. Null if there is none.
  virtual Playback* clock() { return nullptr; }
  virtual TimelinePlot clock_plot() const { return {}; }
  virtual Caption caption() = 0;

  // Why the view cannot run the scene. Empty if it can.
  virtual std::string failure() = 0;

  // Forgets the last scene's run, and plays the new scene from the beginning.
  virtual void begin_anew() = 0;

  // The results that a lesson page can quote. They are complete once unsettled() is false.
  virtual Json results() = 0;

  // Applies this view's part of `state`. It is called on every view, shown or not.
  virtual void restore(const ViewState& state) = 0;
  // For the view on show: pauses at `state.step`, as soon as the run is ready.
  virtual void await(const ViewState& state) { playback.await(state.step); }
  // For the view on show: writes its step and its own fields into `state`.
  virtual void store(ViewState& state) = 0;

  // Whether the view runs on cells. Then a cell can be selected, and shapes count as wall cells.
  virtual bool works_on_cells() const { return false; }
  // Whether its sentences name places by column and row.
  virtual bool names_places() const { return true; }

  // Whether lengths follow the map's own scale.
  virtual bool uses_map_scale(const Scene& /*scene*/) const { return true; }
  // Whether the map is seen from the side. The mouse then turns the map, and cannot edit it.
  virtual bool is_tilted(const Layers& /*layers*/) const { return false; }
  virtual void activate_pane(std::size_t /*pane*/) {}
  // Where the camera should go, once.
  virtual std::optional<CloseUp> take_close_up() { return std::nullopt; }
  // The panes' results side by side, for the quarter that three panes leave free.
  virtual ShortTable pane_summary() { return {}; }

  // A view may paint more beside the map, such as the search tree. share_room() takes the room for
  // it from `box`, and returns the rest.
  virtual bool shows_more() const { return false; }
  virtual Box share_room(const Box& box, float /*scale*/) { return box; }
  virtual void paint_more(const PaintContext& /*context*/) {}
  virtual std::optional<NodeKey> node_in_more(Vec /*pixel*/) const { return std::nullopt; }
  virtual void click_in_more(Vec /*pixel*/) {}
  // The exhibits that `layers` turn on. A layer that is `Auto` counts as off.
  virtual std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) = 0;

  // The keys of the layers that turn its exhibits on, besides the plot.
  virtual std::vector<const char*> exhibit_keys() const { return {"force_table"}; }
  // The plots that it can show of this scene.
  virtual std::vector<PlotKind> plot_kinds(const Scene& scene) const = 0;

  // Controls that lie on the map itself.
  virtual void show_on_map(const Ui& /*ui*/, const SharedState& /*shared*/) {}

  // The main choices, in the bar above the map.
  virtual void show_method(const Ui& ui, const SharedState& shared, Row& row) = 0;
  // The other settings, the panel of the result and the step, and the tables under the map.
  virtual void show_settings(const Ui& ui, const SharedState& shared) = 0;
  virtual void show_step(const Ui& ui, const SharedState& shared) = 0;
  virtual void show_tables(const Ui& /*ui*/, const SharedState& /*shared*/) {}
  // In pixels at scale 1, or 0 while no table is shown.
  virtual float tables_height() const { return 0; }

  // Both pause the playback.
  virtual void seek(int step) {
    playback.pause();
    playback.seek(step);
  }
  virtual void move_step(int steps) { seek(playback.step() + steps); }
  // Pauses both timelines. The view must have a clock.
  void seek_time(int time) {
    playback.pause();
    clock()->pause();
    clock()->seek(time);
  }
};

}  // namespace pathscope
