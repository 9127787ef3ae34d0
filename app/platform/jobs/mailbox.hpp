// The latest of the values that a job hands out while it works.
#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace pathscope {

template <class Value>
class Mailbox {
 public:
  void post(Value value) {
    // The value that it replaces is freed after the lock is given up.
    std::optional<Value> other = std::move(value);
    const std::lock_guard lock(mutex_);
    latest_.swap(other);
  }
  std::optional<Value> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(latest_, std::nullopt);
  }

 private:
  std::mutex mutex_;
  std::optional<Value> latest_;
};

}  // namespace pathscope
