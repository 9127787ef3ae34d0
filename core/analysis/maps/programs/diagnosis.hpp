// Finds the causes of the faults in another program's search, and says what to change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "base/progress.hpp"

namespace pathscope {

struct Run;

struct Cause {
  const char* id;  // as the command line spells it
  bool is_fault;   // otherwise it is advice
  int step;        // the step that shows this cause
  std::optional<Cell> cell;
  std::string headline;
  std::string evidence;
  std::string remedy;

  std::string message() const;
};

struct Diagnosis {
  std::vector<Cause> causes;       // root causes first, and advice last
  std::string conventions;         // a sentence on how the program was taken to count
  std::vector<std::string> notes;  // what was passed over, or could not be judged
  bool has_wrong_result = false;   // the program's path is illegal, missing or too long

  const Cause* root_fault() const {
    return !causes.empty() && causes.front().is_fault ? &causes.front() : nullptr;
  }
};

// The run must play a trace on a map, and have its verdict and its check.
Diagnosis diagnose(const Run& run, Progress* progress = nullptr);

}  // namespace pathscope
