// The program that the user has given, the watch on its source, and its test on many problems.
#pragma once

#include "platform/file_watch.hpp"
#include "platform/jobs/job.hpp"
#include "views/search/traces/program.hpp"

namespace pathscope {

class ProgramRunner {
 public:
  Program program;
  std::optional<Script> script;  // if set, it is watched, and the command is not used

  explicit ProgramRunner(Executor& executor)
      : watching_(executor, OnFailure::OwnerShows), testing_(executor) {}

  // Takes a Python program in place of the present one, and does not run it.
  void open(Script opened);
  // The user has asked for a run. From now on, a change of the scene or of the source makes one
  // too.
  void run();
  // Another scene is being opened, which must not run anything.
  void hold();
  bool is_held() const { return is_held_; }
  // Why the script could not be watched, or empty.
  const std::string& error() const { return error_; }

  // Empty unless the pane is to run a program, and that may be run.
  std::optional<Program> program_for(const PaneSettings& pane) const;
  // Whether the pane is to run a program, and cannot yet.
  bool keeps_waiting(const PaneSettings& pane) const {
    return pane.source == PaneSource::Program && !program_for(pane);
  }

  // Once a frame. Saving any file that the command names makes a new revision.
  void follow();
  bool unsettled() { return sources_.has_changed(); }
  JobStatus* job() {
    return first_busy({{"Watching the program", &watching_}, {"Testing the program", &testing_}});
  }

  void start_test(const Scene& scene, const PaneSettings& settings);
  bool is_testing() const { return testing_.busy(); }
  // The result of the latest test. Null if there is none, or the program has changed since.
  const ProgramTest* test() const { return test_ && tested_ == program ? &*test_ : nullptr; }
  // Gives the scene on which a test has failed, once. Its pane has the test's rules of movement.
  std::optional<Scene> take_counterexample();

  // The script's own maze or graph, with a pane that runs the program. It must have been watched.
  Scene own_scene() const;
  // Gives own_scene() once after a watch, unless the user has a world of their own in `present`.
  std::optional<Scene> take_own_scene(const Scene& present);

 private:
  void read_script_again();

  FileWatch sources_;
  bool is_held_ = false;
  Job<std::shared_ptr<const Watch>> watching_;
  std::string error_;
  bool wants_own_scene_ = false;  // whatever is on show
  std::optional<Scene> last_own_scene_;
  Job<ProgramTest> testing_;
  Program tested_;
  std::optional<ProgramTest> test_;
};

}  // namespace pathscope
