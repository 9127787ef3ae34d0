// Whose file it is. Course systems turn names round, run them together and add numbers.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "course/files/assignment.hpp"

namespace pathscope {

class StudentFinder {
 public:
  // They must outlive this.
  explicit StudentFinder(const std::vector<Student>& students);

  struct Candidates {
    // Those whom the names fit best. Where the path and the name inside disagree, both.
    std::vector<std::size_t> likely;
    // Those who may get the credit, if the work fits their exercise. This adds namesakes, and
    // longer names that may have been shortened.
    std::vector<std::size_t> possible;
    bool is_by_part_of_name = false;  // the file has less than the whole name, or more
  };

  // The file's first line stands in for a name that is not marked as one.
  Candidates candidates(const std::string& path, const std::string& name_inside,
                        const std::string& first_line = "") const;
  // Those whose name or id is in the text. "Ann Lee" is not found in "Mary Ann Lee", if both are
  // students.
  std::vector<std::size_t> named_in(const std::string& text) const;

 private:
  using Spellings = std::multimap<std::string, std::size_t>;

  // Those who have every part of a name that is on the file.
  std::vector<std::size_t> named_in_part(const std::string& path,
                                         const std::string& name_inside) const;
  bool has_other_name_part(const std::string& name, const std::vector<std::size_t>& students) const;
  // Those who have each of the words as a part of their name. There must be a word.
  std::vector<std::size_t> with_parts(const std::vector<std::string>& words) const;
  void add_longer_names(const std::vector<std::string>& words,
                        std::vector<std::size_t>& named) const;

  const std::vector<Student>& students_;
  Spellings names_;
  Spellings ids_;
  Spellings numbers_;  // that end ids: too common to find a student, but they tell namesakes apart
  std::map<std::string, std::set<std::size_t>> parts_;
};

}  // namespace pathscope
