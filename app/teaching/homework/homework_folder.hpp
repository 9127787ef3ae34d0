// Sets homework: writes the handouts, the answers and an empty folder for submissions.
#pragma once

#include <filesystem>

#include "base/progress.hpp"
#include "course/files/roster.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct HomeworkReport {
  std::vector<std::string> lines;  // what was made, and where
  std::vector<std::string> notes;
};

// What a handout holds beside the worksheet and its table. Pathscope shows the solution of any
// scene or map that it opens, so these are there only when the teacher asks for them.
struct HandoutExtras {
  bool for_quiz = false;
  bool for_program = false;
};

// In a folder that holds this assignment already, it only adds the students and files that are
// missing. Throws InputError, before anything is written, if it holds another assignment.
HomeworkReport set_homework(const Scene& model, const Roster& roster,
                            const std::filesystem::path& folder, HandoutExtras extras,
                            Progress* progress = nullptr);

}  // namespace pathscope
