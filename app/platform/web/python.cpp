// Python runs in a worker of the page. The page's side of these calls is in python/runs.js.
#include "platform/programs/python.hpp"

#include "base/error.hpp"
#include "platform/web/call_page.hpp"

// In fibers.js.
extern "C" {
bool fibers_can_switch();
// Returns when the run has ended, or after a few milliseconds.
void nap_for_python(int run);
}

namespace pathscope {
namespace {

using emscripten::val;

val request_for_page(const PythonRequest& request) {
  val modules = val::object();
  for (const PythonModule& each : request.package) modules.set(each.name, std::string(each.text));
  // As bytes, because the input need not be UTF-8. The page copies them at once.
  const auto* input = reinterpret_cast<const std::uint8_t*>(request.input.data());
  val result = val::object();
  result.set("modules", modules);
  result.set("input", emscripten::typed_memory_view(request.input.size(), input));
  result.set("folder", request.folder);
  result.set("seconds", request.seconds);
  return result;
}

// The page forgets the run when this is destroyed, which also happens if the job is cancelled.
class RunInPage {
 public:
  explicit RunInPage(const PythonRequest& request)
      : id_(call_page<int>("startPython", request_for_page(request))) {}
  RunInPage(const RunInPage&) = delete;
  ~RunInPage() { call_page("forgetPython", id_); }

  val wait_for_end(Progress* progress) const {
    for (;;) {
      nap_for_python(id_);
      if (progress != nullptr) progress->report(progress->share());
      if (val end = call_page<val>("endOfPython", id_); !end.isNull()) return end;
    }
  }

 private:
  int id_;
};

}  // namespace

std::string why_no_python() {
  if (!call_page<bool>("hasPython"))
    return "This page has no Python. Open the page pathscope-python.html, which has.";
  if (!call_page<bool>("canWait")) {
    return "This browser cannot run Python in Pathscope, because it lacks WebAssembly's JavaScript "
           "Promise Integration (JSPI). Use a recent Chrome or Edge, or the desktop program.";
  }
  return "";
}

ChildEnd run_python(const PythonRequest& request, std::string& output, std::string& errors,
                    Progress* progress) {
  if (const std::string reason = why_no_python(); !reason.empty()) throw InputError(reason);
  if (!fibers_can_switch()) throw InputError("In a browser, only the window can run Python.");
  const val end = RunInPage(request).wait_for_end(progress);
  const auto how = end["how"].as<std::string>();
  if (how == "failed") throw InputError(end["reason"].as<std::string>());
  output = end["output"].as<std::string>();
  errors = end["errors"].as<std::string>();
  if (how == "exited") return {ChildEnd::How::Exited, end["status"].as<int>()};
  return {how == "timedOut" ? ChildEnd::How::TimedOut : ChildEnd::How::Crashed};
}

}  // namespace pathscope
