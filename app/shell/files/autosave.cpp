#include "shell/files/autosave.hpp"

#include <chrono>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/scene/examples.hpp"
#include "shell/model.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// The next run may start in another folder.
std::string from_anywhere(const std::string& path) {
  std::error_code ignored;
  return path.empty() || is_built_in(path) ? path
                                           : std::filesystem::absolute(path, ignored).string();
}

std::vector<QuizProgress> quizzes_under_way(const Model& model) {
  std::vector<QuizProgress> quizzes = model.waiting_quizzes;
  if (model.quiz && model.quiz->asked() > 0) quizzes.push_back(model.quiz->progress());
  return quizzes;
}

bool has_work_to_keep(const Model& model) {
  return has_unsaved_work(model) || !quizzes_under_way(model).empty();
}

UnsavedWork unsaved_work_of(Model& model) {
  const Document& document = model.document();
  const LessonPlayer& lesson_player = model.lesson_player;
  UnsavedWork work = {
      document.name(),  from_anywhere(document.source()), !document.own_file().empty(),
      document.scene(), document.fingerprint(),           document.modified()};
  work.scene.mode = model.editor().mode;
  work.typed = model.typed;
  work.quizzes = quizzes_under_way(model);
  work.pane = model.search().active;
  work.kept_at =
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
  if (lesson_player.lesson() == nullptr) return work;
  work.lesson = *lesson_player.lesson();
  work.lesson_file = {from_anywhere(lesson_player.file()), lesson_player.fingerprint(),
                      lesson_player.built_in()};
  work.lesson_is_unsaved = lesson_player.modified();
  work.page = lesson_player.index();
  work.on_page = lesson_player.page() != nullptr;
  work.experiments = lesson_player.experiments();
  if (work.on_page || work.lesson_is_unsaved || !work.scene_is_unsaved)
    work.name = lesson_player.lesson()->title;
  return work;
}

void restore_work(Model& model, UnsavedWork work) {
  model.typed = work.typed;
  model.waiting_quizzes = work.quizzes;
  if (work.lesson) {
    if (work.on_page && work.scene_is_unsaved) work.experiments[work.page] = work.scene;
    model.lesson_player.open(*work.lesson, work.lesson_file, work.lesson_is_unsaved);
    model.lesson_player.restore(work.experiments, work.page);
    if (work.on_page) return;
  }
  Loaded loaded = {work.is_own_file ? Format::Scene : Format::Example, work.scene};
  loaded.fingerprint = work.fingerprint;
  model.show(std::move(loaded), work.source);
  if (work.scene_is_unsaved) model.document().mark_unsaved();
}

}  // namespace

bool has_unsaved_work(const Model& model) {
  return model.document().modified() || model.lesson_player.modified() || !model.typed.empty() ||
         !model.lesson_player.experiments().empty();
}

Autosave::Autosave(Model& model, const std::filesystem::path& folder)
    : model_(model), recovery_(model.executor, folder) {
  for (const std::filesystem::path& file : recovery_.abandoned()) {
    try {
      offers_.push_back({file, unsaved_from_json(Json::parse(read_file(file)))});
    } catch (const InputError&) {
      continue;  // it stays where it is: a newer version may be able to read it
    }
  }
  // A browser's files are all as old as the page, so the time is kept within them.
  std::ranges::stable_sort(offers_, std::greater(),
                           [](const Copy& copy) { return copy.work.kept_at; });
  if (!offers_.empty()) model_.dialogs.open(Dialog::Recover);
}

void Autosave::follow() {
  if (recovery_.is_writing()) return;
  if (std::string failure = recovery_.take_failure(); !failure.empty())
    model_.messages.announce(std::move(failure));
  // Only writes are spaced out. A copy that outlasted a save would be offered back as unsaved work.
  if (recovery_.has_rested() || !has_work_to_keep(model_)) keep_changes();
}

void Autosave::keep_now() {
  recovery_.wait();
  keep_changes();
  recovery_.wait();
}

void Autosave::keep_changes() {
  if (!has_work_to_keep(model_)) {
    if (std::exchange(kept_, std::nullopt)) recovery_.clear();
  } else if (Stamp now = stamp(); kept_ != now) {
    kept_ = std::move(now);
    recovery_.keep([work = unsaved_work_of(model_)] { return unsaved_to_json(work); });
  }
}

Autosave::Stamp Autosave::stamp() const {
  const LessonPlayer& lesson_player = model_.lesson_player;
  return {model_.scene(),           model_.document().fingerprint(), lesson_player.fingerprint(),
          lesson_player.revision(), lesson_player.turns(),           model_.typed,
          quizzes_under_way(model_)};
}

void Autosave::restore(std::size_t offer) {
  const Copy copy = std::exchange(offers_, {}).at(offer);
  model_.dialogs.close();
  restore_work(model_, copy.work);
  model_.search().active = copy.work.pane;
  if (!copy.work.typed.empty())
    model_.messages.announce("Your text is back. Open its dialog again to finish it.");
  recovery_.adopt(copy.file);
  kept_ = stamp();
}

void Autosave::discard(std::size_t offer) {
  Recovery::discard(offers_.at(offer).file);
  offers_.erase(offers_.begin() + static_cast<std::ptrdiff_t>(offer));
  if (offers_.empty()) model_.dialogs.close();
}

}  // namespace pathscope
