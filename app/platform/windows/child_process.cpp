#include "platform/programs/child_process.hpp"

#include <algorithm>
#include <mutex>
#include <system_error>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "platform/windows/wide.hpp"

namespace pathscope {
namespace {

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWindowsHandle>;

[[noreturn]] void fail_to_start(const std::string& program) {
  const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
  throw input_error("{} cannot be started: {}", in_quotes(program), trim(cause));
}

// Quotes an argument so that the child's C runtime reads it back as the same word.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) return word;
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

// Returns the reading end, and sets `writing_end` for the child.
OwnedHandle pipe_from_child(OwnedHandle& writing_end, SECURITY_ATTRIBUTES& inherited) {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (CreatePipe(&reading, &writing, &inherited, 1 << 20) == 0)
    throw InputError("no pipe can be made");
  SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
  writing_end.reset(writing);
  return OwnedHandle(reading);
}

std::string read_waiting(HANDLE pipe) {
  DWORD count = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) return "";
  std::string bytes(count, '\0');
  bytes.resize(ReadFile(pipe, bytes.data(), count, &count, nullptr) != 0 ? count : 0);
  return bytes;
}

// When the job's handle closes, however we end, the child and all its children are stopped.
struct Child {
  OwnedHandle job{CreateJobObjectW(nullptr, nullptr)};
  OwnedHandle process;
  OwnedHandle output;
  OwnedHandle errors;
};

Child start_child(const ChildRequest& request) {
  // Without the lock, one child could inherit the pipes of another.
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  // Python holds back what it prints to a pipe, and its events would come only at the end.
  SetEnvironmentVariableW(L"PYTHONUNBUFFERED", L"1");
  // Otherwise its sets break ties anew in each run, and a fault may not show a second time.
  SetEnvironmentVariableW(L"PYTHONHASHSEED", L"0");
  SECURITY_ATTRIBUTES inherited = {sizeof(inherited), nullptr, TRUE};
  Child child;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(child.job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof(limits));
  OwnedHandle output;
  OwnedHandle errors;
  child.output = pipe_from_child(output, inherited);
  child.errors = pipe_from_child(errors, inherited);
  const OwnedHandle input(CreateFileW(to_wide(request.input_file).c_str(), GENERIC_READ,
                                      FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited,
                                      OPEN_EXISTING, 0, nullptr));
  STARTUPINFOW streams = {};
  streams.cb = sizeof(streams);
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = input.get();
  streams.hStdOutput = output.get();
  streams.hStdError = errors.get();
  std::vector<std::string> words = request.command;
  std::ranges::transform(words, words.begin(), quoted_argument);
  std::wstring line = to_wide(join(words, " "));
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr, &streams,
                     &started) == 0)
    fail_to_start(request.command.front());
  child.process.reset(started.hProcess);
  AssignProcessToJobObject(child.job.get(), started.hProcess);
  ResumeThread(OwnedHandle(started.hThread).get());
  return child;
}

}  // namespace

ChildEnd run_child(const ChildRequest& request, std::string& errors, Progress* progress) {
  constexpr std::size_t kErrorsKept = 2000;
  const Child child = start_child(request);
  for (const Stopwatch running; running.seconds() < request.seconds;) {
    // A short wait, as without threads it holds up the window.
    const bool has_ended = WaitForSingleObject(child.process.get(), 2) == WAIT_OBJECT_0;
    if (has_ended) TerminateJobObject(child.job.get(), 1);
    errors += read_waiting(child.errors.get());
    if (errors.size() > kErrorsKept) errors.erase(0, errors.size() - kErrorsKept);
    const std::string printed = read_waiting(child.output.get());
    request.on_output(printed);
    if (DWORD code = 0;
        has_ended && printed.empty() && GetExitCodeProcess(child.process.get(), &code) != 0)
      return {code >> 28 == 0xc ? ChildEnd::How::Crashed : ChildEnd::How::Exited,
              static_cast<int>(code)};
    if (progress != nullptr) progress->report(progress->share());
  }
  return {ChildEnd::How::TimedOut};
}

std::string crash_name(int code) {
  const auto status = static_cast<DWORD>(code);
  return status == STATUS_ACCESS_VIOLATION ? "Access violation"
         : status == STATUS_STACK_OVERFLOW ? "Stack overflow"
                                           : fmt::format("Exception {:#x}", status);
}

}  // namespace pathscope
