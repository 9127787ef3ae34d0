// One file that was handed in. It is only ever read, and may be anything at all.
#pragma once

#include <filesystem>

#include "base/progress.hpp"
#include "course/files/filled_table.hpp"
#include "course/marking/grade.hpp"

namespace pathscope {

struct Submission {
  std::string text;
  std::string name_inside = {};
  std::string fault = {};       // why it cannot be read, as "is a link"
  std::string first_line = {};  // empty unless it is short enough to be a heading
};

// These throw only Cancelled. Any other error becomes the submission's fault, or the grade.
Submission read_submission(const std::filesystem::path& path);
Submission submission_of(std::string bytes);
Grade mark_submission(const Exercise& exercise, const Submission& submission,
                      Progress* progress = nullptr);

// The nodes that the work expands, with their numbers, whether or not they suit the exercise.
std::vector<FilledRow> expansions_in(const Submission& submission, const Exercise& exercise);

}  // namespace pathscope
