// Decides which task may begin. A task waits for its turn here, and so holds no thread or stack.
#pragma once

#include <deque>
#include <memory>

#include "platform/jobs/task.hpp"

namespace pathscope {

class TaskQueue {
 public:
  // Urgent tasks have places of their own: for a save, the autosave and freeing memory.
  static constexpr int kUrgentPlaces = 3;

  explicit TaskQueue(int places) : places_(places) {}

  void push(std::shared_ptr<Task> task);
  // Marks the oldest task that may begin as running, and returns it. Null if none may begin.
  std::shared_ptr<Task> begin_next();
  void end(const std::shared_ptr<Task>& task) { std::erase(running_, task); }
  void cancel_all();

  std::size_t size() const { return waiting_.size() + running_.size(); }
  std::size_t most_running() const { return places_ + kUrgentPlaces; }

 private:
  bool has_place_for(JobKind kind) const;

  int places_;
  std::deque<std::shared_ptr<Task>> waiting_;
  std::deque<std::shared_ptr<Task>> running_;
};

}  // namespace pathscope
