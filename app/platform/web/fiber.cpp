// Fibers on WebAssembly's promise integration. Where a browser lacks that, a fiber runs to its end.
#include "platform/jobs/fiber.hpp"

// In fibers.js.
extern "C" {
bool fibers_can_switch();
void fiber_resume(void* context, void (*enter)(void*), char* stack_top);
void fiber_yield(void* context);
}

namespace pathscope {

struct Fiber::Context {
  static constexpr std::size_t kStackBytes = 1 << 20;

  std::function<void()> body;
  bool is_sliced = false;
  bool finished = false;
  alignas(16) char stack[kStackBytes];

  static void enter(void* pointer) {
    Context& context = *static_cast<Context*>(pointer);
    context.body();
    context.finished = true;
  }
};

Fiber::Fiber(std::function<void()> body) : context_(new Context) {
  context_->body = std::move(body);
}

Fiber::~Fiber() = default;

void Fiber::resume() {
  context_->is_sliced = fibers_can_switch();
  if (!context_->is_sliced) return Context::enter(context_.get());
  fiber_resume(context_.get(), Context::enter, context_->stack + Context::kStackBytes);
}

void Fiber::yield() {
  if (context_->is_sliced) fiber_yield(context_.get());
}

bool Fiber::finished() const {
  return context_->finished;
}

}  // namespace pathscope
