// Keeps the model's unsaved work in a Recovery, and offers what an earlier run left there.
#pragma once

#include "document/recovery.hpp"
#include "shell/files/unsaved_work.hpp"

namespace pathscope {

class Model;

bool has_unsaved_work(const Model& model);

class Autosave {
 public:
  // Opens the Recover dialog if `folder` holds unsaved work from an earlier run.
  Autosave(Model& model, const std::filesystem::path& folder);

  // Call it in every turn of the main loop, also while nothing is drawn.
  void follow();

  // Writes the unsaved work at once, and waits until the write has finished.
  void keep_now();

  // Deletes the copy. Call it once the user has saved the work or discarded it.
  void clear() { recovery_.clear(); }

  // Unsaved work that an earlier run has left. offers() lists the newest first.
  struct Copy {
    std::filesystem::path file;
    UnsavedWork work;
  };
  const std::vector<Copy>& offers() const { return offers_; }
  // Opens one of offers(). The other copies stay on disk for the next start.
  void restore(std::size_t offer);
  void discard(std::size_t offer);

 private:
  // Detects changes cheaply: while the stamp stays the same, so does the unsaved work.
  struct Stamp {
    Scene scene;
    Fingerprint scene_file;
    Fingerprint lesson_file;
    int lesson_revision;
    int page_turns;
    TypedTexts typed;
    std::vector<QuizProgress> quizzes;

    friend bool operator==(const Stamp&, const Stamp&) = default;
  };

  Stamp stamp() const;

  void keep_changes();

  Model& model_;
  Recovery recovery_;
  std::vector<Copy> offers_;
  std::optional<Stamp> kept_;
};

}  // namespace pathscope
