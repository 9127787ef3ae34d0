#include "platform/jobs/fiber.hpp"

#include <new>

#include <windows.h>

namespace pathscope {

struct Fiber::Context {
  std::function<void()> body;
  void* inside = nullptr;
  void* outside = nullptr;
  bool finished = false;

  static void WINAPI enter(void* pointer) {
    Context& context = *static_cast<Context*>(pointer);
    context.body();
    context.finished = true;
    SwitchToFiber(context.outside);
  }
};

Fiber::Fiber(std::function<void()> body) : context_(std::make_unique<Context>()) {
  constexpr std::size_t kStackBytes = std::size_t{8} << 20;
  context_->body = std::move(body);
  context_->inside =
      CreateFiberEx(0, kStackBytes, FIBER_FLAG_FLOAT_SWITCH, Context::enter, context_.get());
  if (context_->inside == nullptr) throw std::bad_alloc();
}

Fiber::~Fiber() {
  DeleteFiber(context_->inside);
}

void Fiber::resume() {
  static thread_local void* const thread = ConvertThreadToFiber(nullptr);
  context_->outside = thread;
  SwitchToFiber(context_->inside);
}

void Fiber::yield() {
  SwitchToFiber(context_->outside);
}

bool Fiber::finished() const {
  return context_->finished;
}

}  // namespace pathscope
