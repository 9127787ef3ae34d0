// A heuristic that is a Python function. It becomes the pane's table of h, which follows the goal,
// the walls and the function's file.
#pragma once

#include "document/document.hpp"
#include "platform/file_watch.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/search/traces/program.hpp"

namespace pathscope {

// Reads the file, if `name` is "FILE.py" or "FILE.py:FUNCTION". Throws InputError.
std::optional<Script> heuristic_script(const std::string& name);
HeuristicTable table_by(const Script& script, const Scene& scene, Progress* progress = nullptr);

class PythonHeuristic {
 public:
  explicit PythonHeuristic(Executor& executor);

  // The pane must have been given the script's table.
  void use(Script script, std::size_t pane);
  void drop();
  // Once a frame.
  void follow(Document& document);
  // Whether the pane's table is still that of another goal or map.
  bool is_behind(std::size_t pane) const { return is_behind_ && pane == pane_; }
  bool unsettled() { return file_.has_changed(); }
  JobStatus& job() { return tables_.job(); }

 private:
  std::optional<Script> script_;
  std::size_t pane_ = 0;
  bool is_behind_ = false;
  FileWatch file_;
  AsyncValue<std::pair<Script, Scene>, SharedValue<HeuristicTable>> tables_;
};

}  // namespace pathscope
