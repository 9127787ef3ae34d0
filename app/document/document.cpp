#include "document/document.hpp"

#include <utility>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {

std::optional<SavedScene> save_scene(const std::string& path, const Scene& scene, Mode view,
                                     const std::optional<Fingerprint>& expected) {
  Scene written = scene;
  written.mode = view;
  return naming_file(path, [&]() -> std::optional<SavedScene> {
    const std::string bytes = scene_to_json(written).dump();
    if (expected && changed_on_disk(path, *expected)) return std::nullopt;
    save_file(path, bytes);
    return SavedScene{path, scene, fingerprint_of(bytes)};
  });
}

Document::Document(Loaded loaded, std::string source)
    : scene_(std::move(loaded.scene)),
      queries_(std::move(loaded.queries)),
      source_(std::move(source)),
      fingerprint_(std::move(loaded.fingerprint)),
      notes_(std::move(loaded.notes)),
      has_other_readings_(loaded.has_symbols || loaded.has_columns) {
  if (loaded.takes_one_for_wall && !contains(notes_, kOneIsWall)) notes_.emplace_back(kOneIsWall);
  if (std::string note = settle_endpoints(scene_); !note.empty()) notes_.push_back(std::move(note));
  saved_ = scene_;
  if (loaded.format == Format::Scene) own_file_ = source_;
}

void Document::edit(const std::function<void(Scene&)>& change) {
  Scene changed = scene_;
  change(changed);
  if (changed == scene_) return;
  if (!before_gesture_) before_gesture_ = scene_;
  scene_ = std::move(changed);
}

void Document::amend(const std::function<void(Scene&)>& change) {
  const bool was_modified = modified();
  change(scene_);
  if (!was_modified) saved_ = scene_;
}

void Document::take_from_file(const std::function<void(Scene&)>& change) {
  const bool was_modified = modified();
  edit(change);
  if (!was_modified) saved_ = scene_;
}

void Document::end_gesture() {
  if (before_gesture_ && *before_gesture_ != scene_) {
    undo_.push_back(std::move(*before_gesture_));
    redo_.clear();
    forget_oldest_beyond_budget();
  }
  before_gesture_.reset();
}

void Document::forget_oldest_beyond_budget() {
  std::size_t bytes = 0;
  for (std::size_t index = undo_.size() - 1; index > 0; --index) {
    bytes += sizeof(Scene) + undo_[index - 1].world().bytes_beyond(undo_[index].world());
    if (bytes <= kHistoryBudget) continue;
    undo_.erase(undo_.begin(), undo_.begin() + static_cast<std::ptrdiff_t>(index));
    return;
  }
}

void Document::undo() {
  end_gesture();
  if (undo_.empty()) return;
  if (std::exchange(has_notes_on_edit_, false)) notes_.clear();
  redo_.push_back(std::exchange(scene_, std::move(undo_.back())));
  undo_.pop_back();
}

void Document::redo() {
  end_gesture();
  if (redo_.empty()) return;
  undo_.push_back(std::exchange(scene_, std::move(redo_.back())));
  redo_.pop_back();
}

std::string Document::name() const {
  if (own_file_.empty() && !scene_.title.empty()) return scene_.title;
  return source_.empty() ? "Untitled" : std::filesystem::path(source_).filename().string();
}

std::string Document::stem() const {
  if (source_.empty()) return "scene";
  const std::string name = std::filesystem::path(source_).filename().string();
  const std::size_t first = name.rfind(':') + 1;
  return name.substr(first, name.find('.', first + 1) - first);
}

void Document::mark_saved(const SavedScene& saved) {
  saved_ = saved.scene;
  source_ = own_file_ = saved.path;
  fingerprint_ = saved.fingerprint;
}

}  // namespace pathscope
