// The open lesson: turning its pages, experimenting on them, and writing new ones.
#pragma once

#include <map>

#include "io/fingerprint.hpp"
#include "teaching/lessons/course_progress.hpp"
#include "teaching/lessons/task.hpp"

namespace pathscope {

class Workbench;

struct LessonFile {
  std::string path;  // empty for a built-in or unsaved lesson
  Fingerprint fingerprint = {};
  std::string built_in = {};  // a built-in lesson's name, as "lesson:terrain"
};

// The scenes that the user has changed, by the index of their page.
using Experiments = std::map<std::size_t, Scene>;

// What a student has done on the page on show.
struct PageProgress {
  bool is_changed = false;
  bool shows_answer = false;
  std::optional<std::size_t> choice = {};  // none if the teacher has shown the answer
  TaskStatus task = {};
  bool has_tool = true;  // false while the tool is the pointer or the pen
};

class LessonPlayer {
 public:
  explicit LessonPlayer(Workbench& workbench) : workbench_(workbench) {}

  CourseProgress course;
  // False while presenting: a class must see the questions unanswered, and makes no progress.
  void set_remembering(bool remembers);

  // Null when no lesson is open.
  const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }

  // Null when no lesson is open, or while another scene is shown, which may become the next page.
  const Page* page() const { return lesson_ && on_page_ ? &lesson_->pages[index_] : nullptr; }
  std::size_t index() const { return index_; }

  // An unfinished lesson opens at the page that the student had reached.
  void open(Lesson lesson, LessonFile file, bool unsaved = false);
  void close();

  // Changes to the scene of the page that is left are kept until the user comes back to it.
  void turn_to(std::size_t index);
  void reset_page();
  bool page_is_changed() const;

  // Once a frame, after the workbench: checks the page's task.
  void follow();
  const PageProgress& progress() const { return progress_; }
  bool awaits_answer() const {
    return page() != nullptr && page()->question && !progress_.shows_answer;
  }
  void answer(std::optional<std::size_t> choice);
  void show_solution();

  // The changed scenes of the other pages. The current page's scene is in the document.
  Experiments experiments() const;
  void restore(const Experiments& experiments, std::size_t index);

  // Call it before showing another scene. A lesson closes if it has no file and no changes.
  void step_aside();

  // Inserts the page after the current one. If no lesson is open, it begins a new lesson.
  void add_page(Page page);
  void replace_page(Page page);
  void remove_page();
  void move_page(int places);
  void describe(std::string title, std::string summary);

  bool modified() const { return revision_ != saved_revision_; }
  int revision() const { return revision_; }
  int turns() const { return turns_; }  // grows whenever a page comes or goes
  const std::string& file() const { return file_.path; }
  const Fingerprint& fingerprint() const { return file_.fingerprint; }

  const std::string& built_in() const { return file_.built_in; }
  // The name of the built-in lesson after this one, or "".
  std::string next_in_course() const;

  // Throws InputError.
  void save_as(const std::string& path);

 private:
  std::string course_key() const {
    return file_.built_in.empty() ? lesson_->title : file_.built_in;
  }
  // Calls `change` on the record of the page on show, and brings the lesson's record up to date.
  void remember(const std::function<void(PageRecord&)>& change);
  void recall_page();
  void keep_solution();
  void show_page();
  void leave_page();
  void replace_scene(const Scene& replacement);

  Workbench& workbench_;
  std::optional<Lesson> lesson_;
  std::vector<std::optional<Scene>> experiments_;  // for each page
  std::size_t index_ = 0;
  bool on_page_ = false;
  LessonFile file_;
  PageProgress progress_;
  std::optional<std::pair<Scene, std::string>> judged_;  // an attempt, and why it breaks the rules
  Scene untouched_;  // the page's scene, as the document first had it
  bool remembers_ = true;
  bool has_seen_solution_ = false;
  int turns_ = 0;
  int revision_ = 0;
  int saved_revision_ = 0;
};

}  // namespace pathscope
