// What a student has done in each lesson, and the files that keep it from one run to the next.
#pragma once

#include <filesystem>
#include <map>

#include "teaching/lessons/lesson.hpp"

namespace pathscope {

// A page that has a record has been seen.
struct PageRecord {
  std::optional<std::size_t> choice = {};
  std::optional<Scene> solution = {};  // the student's own

  friend bool operator==(const PageRecord&, const PageRecord&) = default;
};

struct LessonRecord {
  std::string source;  // what opens it: a built-in lesson's name or a path
  std::string title;
  std::size_t page = 0;
  std::size_t page_count = 0;
  std::size_t pages_done = 0;                    // seen, answered and solved
  bool is_open = false;                          // it was on show when the program last ran
  std::map<std::string, PageRecord> pages = {};  // by key_of()
  double kept_at = 0;                            // in seconds since 1970

  // False for a file that is gone, as every file is after a browser has reloaded the page.
  bool can_be_opened() const;
  bool is_done() const { return pages_done == page_count; }
  friend bool operator==(const LessonRecord&, const LessonRecord&) = default;
};

// A page's title, question and task. A record follows its page when a teacher moves that, and
// lapses when the question or the task is changed.
std::string key_of(const Page& page);

class CourseProgress {
 public:
  // A lesson's key is its built-in name, or else its title. Null if it was never opened.
  const LessonRecord* find(const std::string& key) const;
  // The lesson that was worked on last, or null.
  const LessonRecord* latest() const;
  void keep(const std::string& key, LessonRecord record);
  void forget_all();

  // Each lesson has a file of its own, so that two windows on two lessons both keep their work. A
  // file that cannot be read is left alone. Returns a message about such a file, or "".
  std::string read(const std::filesystem::path& folder);
  // Writes what has changed since the last call. Throws InputError.
  void save_changes(const std::filesystem::path& folder);

 private:
  struct Kept {
    std::optional<LessonRecord> record;
    std::filesystem::path file = {};
    bool has_changed = false;
  };

  std::map<std::string, Kept> lessons_;
};

}  // namespace pathscope
