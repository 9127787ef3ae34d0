// Finds students by the names on a file. Course systems turn names round, run them together and add
// numbers. A student is given as an index into the class.
#pragma once

#include <map>
#include <set>

#include "course/files/assignment.hpp"

namespace pathscope {

class StudentFinder {
 public:
  // `students` must outlive this object.
  explicit StudentFinder(const std::vector<Student>& students);

  struct Candidates {
    // The students whom the names fit best. If the path and the name inside disagree, both.
    std::vector<std::size_t> likely;
    // The students who may get the credit, if the work fits their exercise. This adds namesakes,
    // and longer names that may have been shortened.
    std::vector<std::size_t> possible;
    bool is_by_part_of_name = false;  // the file has less than the whole name, or more
  };

  // `first_line` of the file is searched in place of `name_inside` if that is empty.
  Candidates candidates(const std::string& path, const std::string& name_inside,
                        const std::string& first_line = "") const;
  // The students whose name or id is in the text. "Ann Lee" is not found in "Mary Ann Lee", if both
  // are students.
  std::vector<std::size_t> named_in(const std::string& text) const;

 private:
  using Spellings = std::multimap<std::string, std::size_t>;

  // The students whose name has all the parts of names that are on the file.
  std::vector<std::size_t> named_in_part(const std::string& path,
                                         const std::string& name_inside) const;
  bool has_other_name_part(const std::string& name, const std::vector<std::size_t>& students) const;
  // The students whose name has each of the words as a part. `words` must not be empty.
  std::vector<std::size_t> with_parts(const std::vector<std::string>& words) const;
  void add_longer_names(const std::vector<std::string>& words,
                        std::vector<std::size_t>& named) const;

  const std::vector<Student>& students_;
  Spellings names_;
  Spellings ids_;
  Spellings numbers_;  // the digits that end ids; only used to tell namesakes apart
  std::map<std::string, std::set<std::size_t>> parts_;
};

}  // namespace pathscope
