// The whole window: its layout, one frame of it, and the loop that draws frames when needed.
#pragma once

#include "platform/host.hpp"
#include "render/gl_sight.hpp"
#include "shell/actions/actions.hpp"
#include "shell/files/autosave.hpp"
#include "shell/layouts/layouts.hpp"
#include "shell/model.hpp"

namespace pathscope {

class Dialogs;

class Window {
 public:
  // Throws InputError where no window can be opened.
  explicit Window(Model& model, Probe* probe = nullptr);
  ~Window();

  void frame(double seconds);

  // Starts autosaving to `folder`, after offering any unsaved work that an earlier run left there.
  Autosave& keep_unsaved_work_in(const std::filesystem::path& folder) {
    return autosave_.emplace(model_, folder);
  }

  // One turn of the main loop, which never waits: it draws a frame if one is needed, and runs a
  // slice of any background work. False once the user has quit.
  bool tick();
  // How soon the next tick is wanted.
  Pace pace() const;

  // The time that the last frame took, without OpenGL's drawing.
  double own_seconds() const { return own_seconds_; }

  Display& display() { return display_; }

 private:
  float scale() const;
  void take_requests(const Ui& ui);
  float usual_scale() const;
  void lay_out(const Ui& ui);
  void follow_sought_setting(const Ui& ui);

  Model& model_;
  ModelCommands commands_{model_};
  Probe* probe_;
  Display display_;
  GlSight sight_;

  float natural_scale_;
  double own_seconds_ = 0;
  Stopwatch since_frame_;
  Stopwatch since_change_;
  int frames_since_change_ = 0;
  bool resting_ = false;  // nothing changes until the next event
  std::map<std::string, Draft> drafts_;
  std::vector<std::string> named_;
  WindowParts parts_;
  SheetLayout sheets_;
  std::unique_ptr<Dialogs> dialogs_;
  std::optional<Autosave> autosave_;
};

}  // namespace pathscope
