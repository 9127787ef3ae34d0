#include "teaching/lessons/lesson_player.hpp"

#include <utility>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/scene/examples.hpp"
#include "views/workbench.hpp"

namespace pathscope {

void LessonPlayer::open(Lesson lesson, LessonFile file, bool unsaved) {
  close();
  experiments_.resize(lesson.pages.size());
  lesson_ = std::move(lesson);
  file_ = std::move(file);
  revision_ += unsaved;
  const LessonRecord* record = remembers_ ? course.find(course_key()) : nullptr;
  if (record != nullptr && (record->is_open || !record->is_done()))
    index_ = std::min(record->page, lesson_->pages.size() - 1);
  show_page();
}

// A page may have switched layers off, or put a plot beside the map, which the next scene must not
// inherit.
void LessonPlayer::leave_page() {
  if (page() == nullptr) return;
  workbench_.layers = {};
  if (const LessonRecord* record = course.find(course_key())) {
    LessonRecord left = *record;
    left.is_open = false;
    course.keep(course_key(), std::move(left));
  }
  on_page_ = false;
}

void LessonPlayer::close() {
  leave_page();
  lesson_.reset();
  experiments_.clear();
  file_ = {};
  ++turns_;
  index_ = 0;
  saved_revision_ = revision_;
}

void LessonPlayer::set_remembering(bool remembers) {
  if (std::exchange(remembers_, remembers) == remembers || remembers) return;
  progress_.shows_answer = false;
  progress_.choice.reset();
}

void LessonPlayer::remember(const std::function<void(PageRecord&)>& change) {
  // A lesson that is being written is not being taken.
  if (!remembers_ || modified()) return;
  const LessonRecord* known = course.find(course_key());
  LessonRecord record = known != nullptr ? *known : LessonRecord();
  std::error_code ignored;
  record.source =
      file_.path.empty() ? file_.built_in : std::filesystem::absolute(file_.path, ignored).string();
  record.title = lesson_->title;
  record.page = index_;
  record.page_count = lesson_->pages.size();
  record.is_open = true;
  change(record.pages[key_of(*page())]);
  record.pages_done = std::ranges::count_if(lesson_->pages, [&](const Page& each) {
    const auto seen = record.pages.find(key_of(each));
    return seen != record.pages.end() && (!each.question || seen->second.choice) &&
           (!each.task || seen->second.solution);
  });
  course.keep(course_key(), std::move(record));
}

void LessonPlayer::recall_page() {
  remember([&](const PageRecord& record) {
    if (record.choice)
      std::tie(progress_.shows_answer, progress_.choice) = std::pair(true, record.choice);
    if (!record.solution || !page()->task) return;
    workbench_.document.edit([&](Scene& scene) { scene = *record.solution; });
    workbench_.document.end_gesture();
    workbench_.document.mark_kept();
  });
}

// The course keeps a solution, so leaving it asks nothing. One that was shown is not the student's.
void LessonPlayer::keep_solution() {
  if (!workbench_.document.modified() || workbench_.editor.dragging()) return;
  if (!has_seen_solution_)
    remember([&](PageRecord& record) { record.solution = workbench_.scene(); });
  // A teacher who writes the lesson may want the scene for it.
  if (!modified()) workbench_.document.mark_kept();
}

void LessonPlayer::show_solution() {
  replace_scene(page()->task->solution);
  has_seen_solution_ = true;
}

void LessonPlayer::show_page() {
  on_page_ = true;
  progress_ = {};
  judged_.reset();
  workbench_.show(page()->view_state);
  untouched_ = workbench_.scene();
  has_seen_solution_ = false;
  recall_page();
  ++turns_;
  const auto experiment = std::exchange(experiments_[index_], std::nullopt);
  if (!experiment) return;
  workbench_.document.edit([&](Scene& scene) { scene = *experiment; });
  workbench_.document.end_gesture();
}

void LessonPlayer::turn_to(std::size_t index) {
  if (on_page_)
    experiments_[index_] = page_is_changed() && workbench_.document.modified()
                               ? std::optional(workbench_.scene())
                               : std::nullopt;
  index_ = std::min(index, lesson_->pages.size() - 1);
  show_page();
}

// As an edit, so that undo brings the experiment back.
void LessonPlayer::replace_scene(const Scene& replacement) {
  workbench_.document.edit([&](Scene& scene) {
    scene = replacement;
    settle_endpoints(scene);
  });
  workbench_.look_as(page()->view_state);
}

void LessonPlayer::reset_page() {
  replace_scene(page()->view_state.scene);
  workbench_.document.mark_kept();
  progress_ = {};
  has_seen_solution_ = false;
  remember([](PageRecord& record) { record = {}; });
}

void LessonPlayer::follow() {
  using enum TaskStatus::Kind;
  progress_.is_changed = page_is_changed();
  progress_.has_tool = !only_points(workbench_.editor.tool);
  if (page() == nullptr || !page()->task || workbench_.job() != nullptr) return;
  if (!progress_.is_changed || workbench_.editor.mode != page()->view_state.scene.mode) {
    progress_.task = {};
    return;
  }
  if (!judged_ || judged_->first != workbench_.scene())
    judged_ = {workbench_.scene(), why_against_rules(*page(), workbench_.scene())};
  const std::string why = judged_->second.empty()
                              ? why_unsolved(*page()->task, workbench_.view().results())
                              : judged_->second;
  progress_.task = {why.empty() ? Solved : NotYet, why};
  if (why.empty()) keep_solution();
}

void LessonPlayer::answer(std::optional<std::size_t> choice) {
  progress_.shows_answer = true;
  progress_.choice = choice;
  remember([&](PageRecord& record) { record.choice = choice; });
}

bool LessonPlayer::page_is_changed() const {
  return page() != nullptr && workbench_.scene() != untouched_;
}

Experiments LessonPlayer::experiments() const {
  Experiments found;
  for (std::size_t index = 0; index < experiments_.size(); ++index) {
    if (experiments_[index]) found.emplace(index, *experiments_[index]);
  }
  return found;
}

void LessonPlayer::restore(const Experiments& experiments, std::size_t index) {
  for (const auto& [page, scene] : experiments) experiments_.at(page) = scene;
  index_ = index;
  show_page();
}

void LessonPlayer::step_aside() {
  leave_page();
  ++turns_;
  if (file().empty() && !modified() && experiments().empty()) close();
}

void LessonPlayer::add_page(Page page) {
  if (!lesson_) lesson_ = {"My lesson", "", {}};
  index_ += !lesson_->pages.empty();
  lesson_->pages.emplace(lesson_->pages.begin() + static_cast<std::ptrdiff_t>(index_));
  experiments_.emplace(experiments_.begin() + static_cast<std::ptrdiff_t>(index_));
  replace_page(std::move(page));
}

void LessonPlayer::replace_page(Page page) {
  lesson_->pages[index_] = std::move(page);
  experiments_[index_].reset();
  ++revision_;
  show_page();
}

void LessonPlayer::remove_page() {
  lesson_->pages.erase(lesson_->pages.begin() + static_cast<std::ptrdiff_t>(index_));
  experiments_.erase(experiments_.begin() + static_cast<std::ptrdiff_t>(index_));
  ++revision_;
  index_ = std::min(index_, lesson_->pages.size() - 1);
  show_page();
}

void LessonPlayer::move_page(int places) {
  const std::size_t from = std::exchange(index_, index_ + places);
  std::swap(lesson_->pages[from], lesson_->pages[index_]);
  std::swap(experiments_[from], experiments_[index_]);
  ++revision_;
}

void LessonPlayer::describe(std::string title, std::string summary) {
  revision_ += title != lesson_->title || summary != lesson_->summary;
  std::tie(lesson_->title, lesson_->summary) = std::pair(std::move(title), std::move(summary));
}

std::string LessonPlayer::next_in_course() const {
  const auto name_of = [](const Example& row) { return std::string(kLessonPrefix) + row.id; };
  const auto own = std::ranges::find(lessons(), file_.built_in, name_of);
  return lessons().end() - own > 1 ? name_of(own[1]) : "";
}

void LessonPlayer::save_as(const std::string& path) {
  const std::string bytes = lesson_to_json(*lesson_).dump();
  naming_file(path, [&] { save_file(path, bytes); });
  file_ = {path, fingerprint_of(bytes)};
  saved_revision_ = revision_;
}

}  // namespace pathscope
