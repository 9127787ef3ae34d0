#include "platform/jobs/task.hpp"

#include "base/error.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace pathscope {
namespace {

// glibc keeps freed memory for the thread that had taken it, where a job on another thread cannot
// use it. With huge maps that comes to a gigabyte.
void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

void Task::run() {
  try {
    progress.report(0);
    if (kind == JobKind::HugeMap) return_freed_memory();
    work(progress);
  } catch (const Cancelled&) {
    progress.cancel();
  } catch (...) {
    failure = describe_exception();
  }
  work = nullptr;
  done = true;
}

std::string describe_exception() {
  try {
    throw;
  } catch (const InputError& error) {
    return error.what();
  } catch (const std::bad_alloc&) {
    return "there is not enough memory for this";
  } catch (const std::exception& error) {
    return std::string("an error in Pathscope itself: ") + error.what();
  } catch (...) {
    return "an unknown error in Pathscope itself";
  }
}

}  // namespace pathscope
