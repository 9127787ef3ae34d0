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

// Where the picture is seen, which decides what stands beside the map.
enum class Layout {
  Editor,       // the side panels have the open list, the pseudocode and the forces
  Figure,       // a figure, or a lesson's page in a hall: only what has been chosen
  Presentation  // without a page: the usual things too, if nothing else has been chosen
};

// What a view follows from frame to frame.
struct FrameContext {
  const Scene& scene;
  const Layers& layers;
  const Theme& theme;
  const std::vector<Query>& queries;
  double seconds = 0;  // since the last frame
  const Editor& editor;
  SightDevice* device = nullptr;
};

// What all views have in common. Each hands its panels only the parts that they show.
struct SharedState {
  Document& document;
  Editor& editor;
  Layers& layers;
};

// In the place of a plot that is not there yet.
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
  virtual Caption caption() = 0;

  // Why it cannot run the scene, or nothing.
  virtual std::string failure() = 0;

  // For a new scene, which it plays from the beginning.
  virtual void begin_anew() = 0;

  // What a lesson's page can state about it, once it has settled.
  virtual Json results() = 0;

  // Takes over its own part of a view state, whether or not it is on show.
  virtual void restore(const ViewState& state) = 0;
  // For the view on show: pauses at the state's step, as soon as its run is there.
  virtual void await(const ViewState& state) { playback.await(state.step); }
  // For the view on show: notes its step, and whatever else is its own.
  virtual void store(ViewState& state) = 0;

  // Whether it runs on cells, so that one can be selected and shapes cover them.
  virtual bool works_on_cells() const { return false; }
  // Whether its sentences name places by column and row.
  virtual bool names_places() const { return true; }

  // Whether lengths follow the map's own scale.
  virtual bool uses_map_scale(const Scene& /*scene*/) const { return true; }
  // Whether it is seen from the side, so that the mouse turns it and cannot edit it.
  virtual bool is_tilted(const Layers& /*layers*/) const { return false; }
  virtual void activate_pane(std::size_t /*pane*/) {}

  // A view may show more beside the map. It takes room for that from `box`, and gives the rest.
  virtual bool shows_more() const { return false; }
  virtual Box share_room(const Box& box, float /*scale*/) { return box; }
  virtual void paint_more(const PaintContext& /*context*/) {}
  virtual std::optional<NodeKey> node_in_more(Vec /*pixel*/) const { return std::nullopt; }
  // Those that the layers ask for. What is `Auto` in them is left out.
  virtual std::vector<Exhibit> exhibits(const Layers& layers, const Theme& theme) = 0;

  // The plots that it can show of this scene.
  virtual std::vector<PlotKind> plot_kinds(const Scene& scene) const = 0;

  // Controls that lie on the map itself.
  virtual void show_on_map(const Ui& /*ui*/, const SharedState& /*shared*/) {}

  // At the left, at the right, and under the map.
  virtual void show_settings(const Ui& ui, const SharedState& shared) = 0;
  virtual void show_step(const Ui& ui, const SharedState& shared) = 0;
  virtual void show_tables(const Ui& /*ui*/, const SharedState& /*shared*/) {}
  // At scale 1, and 0 while there are none.
  virtual float tables_height() const { return 0; }

  // These pause.
  virtual void seek(int step) {
    playback.pause();
    playback.seek(step);
  }
  virtual void move_step(int steps) { seek(playback.step() + steps); }
};

}  // namespace pathscope
