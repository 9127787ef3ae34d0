// The command that the user has given, the watch on its source, and its test on many maps.
#pragma once

#include "platform/file_watch.hpp"
#include "platform/jobs/job.hpp"
#include "views/search/maps/programs/program.hpp"

namespace pathscope {

class ProgramRunner {
 public:
  Program program;

  explicit ProgramRunner(Executor& executor) : testing_(executor) {}

  // Empty unless the pane is to run a program, and there is a command.
  std::optional<Program> program_for(const PaneSettings& pane) const {
    return pane.source == PaneSource::Program && !program.command.empty() ? std::optional(program)
                                                                          : std::nullopt;
  }

  // Once a frame. Saving any file that the command names makes a new revision.
  void follow();
  bool unsettled() { return sources_.has_changed(); }

  void start_test(const PaneSettings& settings, int seed);
  JobStatus& job() { return testing_; }
  // The result of the latest test. Null if there is none, or the program has changed since.
  const ProgramTest* test() const { return test_ && tested_ == program ? &*test_ : nullptr; }
  // Gives the scene on which a test has failed, once. Its pane has the test's rules of movement.
  std::optional<Scene> take_counterexample();

 private:
  FileWatch sources_;
  Job<ProgramTest> testing_;
  Program tested_;
  std::optional<ProgramTest> test_;
};

}  // namespace pathscope
