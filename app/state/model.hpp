// The whole state of the program, without a window.
#pragma once

#include "state/crowd_view.hpp"
#include "state/editor.hpp"
#include "state/field_view.hpp"
#include "state/preferences.hpp"
#include "state/search_view.hpp"

namespace pathscope {

enum class Dialog {
  None,
  Open,
  Save,
  Export,
  New,
  Resize,
  Generate,
  Describe,
  Unsaved,
  Shortcuts,
  About
};

class Model {
 public:
  Preferences preferences;
  Document document;
  Editor editor;
  Layers layers;
  SearchView search;
  FieldView fields;
  CrowdView crowds;

  SightDevice* sight_device = nullptr;

  Camera camera;
  bool keeps_fitted = true;  // until the user pans or zooms
  double zoom_wanted = 1;    // a factor, which the map applies at its next frame

  Dialog dialog = Dialog::None;
  std::string error;  // shown over any dialog until it is dismissed
  bool quitting = false;
  struct OfferedFile {
    std::string name;
    std::string bytes;
  } offered;

  View& view() {
    return *std::array<View*, 3>{&search, &fields, &crowds}[static_cast<int>(editor.mode)];
  }
  const Scene& scene() const { return document.scene(); }
  const Theme& theme() const { return preferences.dark ? dark_theme() : light_theme(); }

  void update(double seconds, double patience = kFramePatience);
  bool unsettled() { return keep_drawing_ || opening_.busy() || view().unsettled(); }
  // Asks for one more frame.
  void keep_drawing() { keep_drawing_ = true; }
  Busy* job() { return opening_.busy() ? &opening_ : view().job(); }

  // Replaces the document without asking.
  void show(Loaded loaded, const std::string& source);

  // Reads on another thread. A bad file gives an error, and leaves the document as it is.
  void open(const std::string& name);

  // Does `next` at once, or after the user has saved or given up the unsaved work.
  void guard_unsaved(std::function<void()> next);
  void discard_and_go_on();
  void close_dialog();

  // Asks for a name if the scene has no file of its own.
  void save();
  void save_as(const std::string& path);

  // Asks where to save it.
  void offer_file(std::string name, std::string bytes);

  // Shows what `work` throws as an error, and says whether it went through.
  bool attempt(const std::function<void()>& work);

 private:
  Job<std::pair<Loaded, std::string>> opening_;
  std::function<void()> after_unsaved_;
  bool keep_drawing_ = false;
  bool device_timed_ = false;
};

}  // namespace pathscope
