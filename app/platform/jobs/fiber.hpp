// A function that can stop half way and go on later, on a stack of its own.
#pragma once

#include <functional>
#include <memory>

namespace pathscope {

class Fiber {
 public:
  // `body` must not throw. Throws std::bad_alloc if there is no room for a stack.
  explicit Fiber(std::function<void()> body);
  Fiber(const Fiber&) = delete;
  // Nothing on its stack is destroyed, so a body that has begun must be resumed until it ends.
  ~Fiber();

  // Runs the body until it yields or ends.
  void resume();
  // Returns control to resume()'s caller. Only the body may call it.
  void yield();
  bool finished() const;

 private:
  struct Context;
  std::unique_ptr<Context> context_;
};

}  // namespace pathscope
