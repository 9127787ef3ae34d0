// Memory that a finished session leaves for the next. Getting it anew would take longer than a
// short search does.
#pragma once

#include <mutex>

#include "search/engine/problem.hpp"

namespace pathscope {

struct SessionMemory {
  Workspace workspace;
  std::vector<double> answers;  // see CostTape
};

// Any thread may use it.
class SessionMemoryPool {
 public:
  std::unique_ptr<SessionMemory> take() {
    const std::scoped_lock lock(mutex_);
    return idle_count_ > 0 ? std::move(idle_[--idle_count_]) : std::make_unique<SessionMemory>();
  }

  void give_back(std::unique_ptr<SessionMemory> memory) {
    const std::scoped_lock lock(mutex_);
    if (idle_count_ < idle_.size()) idle_[idle_count_++] = std::move(memory);
  }

 private:
  std::mutex mutex_;
  std::array<std::unique_ptr<SessionMemory>, 8> idle_;
  std::size_t idle_count_ = 0;
};

}  // namespace pathscope
