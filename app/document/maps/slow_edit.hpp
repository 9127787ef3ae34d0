// A change to the cells that takes too long for a frame, such as filling a huge map.
#pragma once

#include "platform/jobs/job.hpp"
#include "world/scene.hpp"

namespace pathscope {

class Document;

class SlowEdit {
 public:
  explicit SlowEdit(Executor& executor) : job_(executor) {}

  void start(const Scene& before, std::function<void(Scene&)> edit);
  // Applies the finished edit to the document, unless the map has changed since start().
  void follow(Document& document);
  JobStatus& job() { return job_; }

 private:
  Job<std::pair<Scene, Scene>> job_;  // the scene before and after the edit
};

}  // namespace pathscope
