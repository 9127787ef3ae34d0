#include "platform/jobs/fiber.hpp"

#include <new>
#include <utility>

#include <sys/mman.h>
#include <ucontext.h>

// Null unless the program is linked with that sanitizer.
extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void** fake_stack, const void* stack,
                                                  size_t bytes);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void* fake_stack, const void** stack,
                                                   size_t* bytes);
[[gnu::weak]] void __asan_unpoison_memory_region(const volatile void* memory, size_t bytes);
[[gnu::weak]] void* __tsan_get_current_fiber();
[[gnu::weak]] void* __tsan_create_fiber(unsigned flags);
[[gnu::weak]] void __tsan_destroy_fiber(void* fiber);
[[gnu::weak]] void __tsan_switch_to_fiber(void* fiber, unsigned flags);
}

namespace pathscope {

// One end of a switch. The sanitizers must be told of each, or they take it for a broken stack.
struct FiberSide {
  ucontext_t registers = {};
  const void* stack = nullptr;
  std::size_t stack_bytes = 0;
  void* fake_stack = nullptr;
  void* race_context = nullptr;
};

namespace {

// As large as a thread's stack. Only the pages that are touched take memory.
constexpr std::size_t kFiberStackBytes = std::size_t{8} << 20;
constexpr std::size_t kFiberGuardBytes = std::size_t{64} << 10;

// A function of its own, as compilers assume that any caller of getcontext() may return twice.
void fill_registers(FiberSide& side) {
  getcontext(&side.registers);
}

void note_arrival(FiberSide& here, FiberSide& from) {
  if (__sanitizer_finish_switch_fiber != nullptr)
    __sanitizer_finish_switch_fiber(here.fake_stack, &from.stack, &from.stack_bytes);
}

void switch_sides(FiberSide& here, FiberSide& there, bool for_good) {
  if (__sanitizer_start_switch_fiber != nullptr)
    __sanitizer_start_switch_fiber(for_good ? nullptr : &here.fake_stack, there.stack,
                                   there.stack_bytes);
  if (__tsan_switch_to_fiber != nullptr) {
    here.race_context = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(there.race_context, 0);
  }
  swapcontext(&here.registers, &there.registers);
  note_arrival(here, there);
}

}  // namespace

struct Fiber::Context {
  std::function<void()> body;
  void* memory = nullptr;
  FiberSide inside;
  FiberSide outside;
  bool finished = false;

  // makecontext() cannot pass a pointer.
  static inline thread_local Context* entering = nullptr;

  static void enter() {
    Context& context = *entering;
    note_arrival(context.inside, context.outside);
    context.body();
    context.finished = true;
    switch_sides(context.inside, context.outside, true);
  }
};

Fiber::Fiber(std::function<void()> body) : context_(std::make_unique<Context>()) {
  context_->body = std::move(body);
  void* memory =
      mmap(nullptr, kFiberStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  mprotect(memory, kFiberGuardBytes, PROT_NONE);
  context_->memory = memory;
  FiberSide& inside = context_->inside;
  fill_registers(inside);
  inside.stack = inside.registers.uc_stack.ss_sp = static_cast<char*>(memory) + kFiberGuardBytes;
  inside.stack_bytes = inside.registers.uc_stack.ss_size = kFiberStackBytes - kFiberGuardBytes;
  makecontext(&inside.registers, Context::enter, 0);
  if (__tsan_create_fiber != nullptr) inside.race_context = __tsan_create_fiber(0);
}

Fiber::~Fiber() {
  if (__tsan_destroy_fiber != nullptr) __tsan_destroy_fiber(context_->inside.race_context);
  // The last frames never returned, and their marks would be left on whatever is mapped here next.
  if (__asan_unpoison_memory_region != nullptr)
    __asan_unpoison_memory_region(context_->memory, kFiberStackBytes);
  munmap(context_->memory, kFiberStackBytes);
}

void Fiber::resume() {
  Context::entering = context_.get();
  switch_sides(context_->outside, context_->inside, false);
}

void Fiber::yield() {
  switch_sides(context_->inside, context_->outside, false);
}

bool Fiber::finished() const {
  return context_->finished;
}

}  // namespace pathscope
