// Whose work a file is. The names on it find the candidates, and the exercise that it fits decides.
#pragma once

#include "course/marking/fit.hpp"
#include "course/marking/submissions/matching.hpp"
#include "course/marking/submissions/submission.hpp"

namespace pathscope {

// A student is given as an index into the class.
struct Ownership {
  std::optional<std::size_t> owner;  // who gets the credit
  std::vector<std::size_t> named;    // whom the names on the file may mean
  // Set if nobody gets the credit because the work was done on this other student's exercise.
  std::optional<std::size_t> done_for = {};
  bool is_by_part_of_name = false;
};

class OwnerFinder {
 public:
  // `students` must outlive this object. Throws InputError if an exercise cannot be marked.
  explicit OwnerFinder(const std::vector<Student>& students);

  Ownership ownership(const std::string& path, const Submission& submission) const;
  const Exercise& exercise(std::size_t student) const { return exercises_[student]; }
  const StudentFinder& names() const { return names_; }

 private:
  struct Match {
    std::size_t student;
    Fit fit;
  };

  // How well the work fits each student's exercise, the best fit first.
  std::vector<Match> matches(const std::vector<std::size_t>& students,
                             const Submission& submission) const;
  std::optional<Match> closer_match(const std::vector<Match>& own,
                                    const Submission& submission) const;

  StudentFinder names_;
  std::vector<Exercise> exercises_;
};

}  // namespace pathscope
