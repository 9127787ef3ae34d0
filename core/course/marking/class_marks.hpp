// Marks all that has been handed in for an assignment.
#pragma once

#include <filesystem>

#include "base/progress.hpp"
#include "base/table.hpp"
#include "course/marking/grade.hpp"

namespace pathscope {

struct MarkRow {
  std::string name;  // empty for a file that belongs to no one student
  std::string file;  // relative to the folder of submissions
  Grade grade;
};

// A row for each student, and then one for each stray file. Throws InputError only if the
// assignment itself cannot be read.
std::vector<MarkRow> mark_folder(const std::filesystem::path& folder, Progress* progress = nullptr);

Table marks_table(const std::vector<MarkRow>& rows);
// As "30 students: 21 right, 7 wrong, 2 missing."
std::string marks_summary(const std::vector<MarkRow>& rows);

}  // namespace pathscope
