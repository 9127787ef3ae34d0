// Reads an open trace again whenever its file changes. The camera, the panes and the step stay.
#pragma once

#include "document/document.hpp"
#include "platform/file_watch.hpp"
#include "platform/jobs/job.hpp"

namespace pathscope {

class TraceReloader {
 public:
  // A file that is only half written must not put an error over the window.
  explicit TraceReloader(Executor& executor) : reading_(executor, OnFailure::Mention) {}

  // Call it once a frame. Returns true when it has put a new trace into the document.
  bool follow(Document& document);
  bool unsettled() { return reading_.busy() || file_.has_changed(); }

 private:
  FileWatch file_;
  std::string watched_;
  Job<Scene> reading_;
};

}  // namespace pathscope
