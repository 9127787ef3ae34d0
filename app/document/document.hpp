// The open scene, its file, and its history.
#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "io/load.hpp"

namespace pathscope {

struct SavedScene {
  std::string path;
  Scene scene;
  Fingerprint fingerprint;
};

// Writes the scene to `path`, to open in `view`. If `expected` is given and the file on disk
// differs from that fingerprint, saves nothing and returns nullopt. Throws InputError.
std::optional<SavedScene> save_scene(const std::string& path, const Scene& scene, Mode view,
                                     const std::optional<Fingerprint>& expected);

class Document {
 public:
  Document() = default;
  // `source` is what was opened: a path, "example:NAME", or nothing.
  Document(Loaded loaded, std::string source);

  const Scene& scene() const { return scene_; }
  const std::vector<Query>& queries() const { return queries_; }

  // All edits until end_gesture() are undone together.
  void edit(const std::function<void(Scene&)>& change);
  void end_gesture();
  // Takes back the edits since the last end_gesture(), and leaves no step of undo or redo for them.
  void cancel_gesture() {
    if (before_gesture_) scene_ = *std::exchange(before_gesture_, std::nullopt);
  }
  // For a change that was read from the document's file. A document that was saved stays saved.
  void take_from_file(const std::function<void(Scene&)>& change);

  // For a part of the scene that follows from the rest: it makes no step of undo, and no unsaved
  // work.
  void amend(const std::function<void(Scene&)>& change);

  bool can_undo() const { return !undo_.empty() || before_gesture_; }
  bool can_redo() const { return !redo_.empty() && !before_gesture_; }
  void undo();
  void redo();

  // The scene as it was opened or last saved. Nothing if it is in no file.
  const std::optional<Scene>& saved() const { return saved_; }
  bool modified() const { return saved_ != scene_; }
  std::string name() const;
  std::string stem() const;  // the source's name without its extensions, for naming exports
  const std::string& source() const { return source_; }

  // Whether the imported file or pasted text has symbols or columns that could be read another way.
  bool has_other_readings() const { return has_other_readings_ && own_file_.empty(); }

  // Empty unless the scene has a file in our own format. An imported map is never written over.
  const std::string& own_file() const { return own_file_; }
  // Of own_file(), when last read or saved.
  const Fingerprint& fingerprint() const { return fingerprint_; }

  // The file reader's warnings. They are kept until the user has seen them.
  const std::vector<std::string>& notes() const { return notes_; }
  void dismiss_notes() { notes_.clear(); }
  // Notes on the latest edit, which go away when it is undone.
  void show_notes(std::vector<std::string> notes) {
    notes_ = std::move(notes);
    has_notes_on_edit_ = true;
  }

  void mark_saved(const SavedScene& saved);
  void mark_unsaved() { saved_.reset(); }
  // For a scene that is kept elsewhere, so that leaving it loses nothing.
  void mark_kept() { saved_ = scene_; }

 private:
  void forget_oldest_beyond_budget();

  Scene scene_;
  std::optional<Scene> saved_ = Scene();
  std::optional<Scene> before_gesture_;
  std::deque<Scene> undo_;  // whole scenes, which share their unchanged rows of cells
  std::vector<Scene> redo_;
  std::vector<Query> queries_;
  std::string source_;
  std::string own_file_;
  Fingerprint fingerprint_;
  std::vector<std::string> notes_;
  bool has_notes_on_edit_ = false;
  bool has_other_readings_ = false;
};

}  // namespace pathscope
