#include "platform/programs/child_process.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

// Each child leads a group of its own, so that its children can be stopped with it. The terminal's
// Ctrl+C does not reach such a group, and so is passed on from here.
std::array<std::atomic<pid_t>, 64> running_groups;

void stop_groups_and_die(int signal) {
  for (const auto& group : running_groups) {
    if (const pid_t leader = group; leader > 0) kill(-leader, SIGKILL);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void pass_on_fatal_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction present = {};
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
      std::signal(signal, stop_groups_and_die);
  }
}

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0)
      throw input_error("no pipe can be made: {}", std::strerror(errno));
  }
  Pipe(const Pipe&) = delete;
  ~Pipe() { std::ranges::for_each(ends_, close_end); }

  int reading_end() const { return ends_[0]; }
  int writing_end() const { return ends_[1]; }
  void close_writing_end() { close_end(ends_[1]); }
  // Call it only when poll() reports the pipe ready. At the end of the data it closes the pipe.
  std::string read_some() {
    std::string bytes(1 << 16, '\0');
    const ssize_t count = read(ends_[0], bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR)) close_end(ends_[0]);
    bytes.resize(std::max<ssize_t>(0, count));
    return bytes;
  }

 private:
  static void close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_ = {-1, -1};
};

std::vector<char*> as_c_list(std::vector<std::string>& texts) {
  std::vector<char*> list(texts.size() + 1);
  std::ranges::transform(texts, list.begin(), [](std::string& text) { return text.data(); });
  return list;
}

pid_t spawn(const ChildRequest& request, int output, int errors) {
  std::vector<std::string> command = request.command;
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  // Python holds back what it prints to a pipe, and its events would come only at the end.
  variables.emplace_back("PYTHONUNBUFFERED=1");
  // Otherwise its sets break ties anew in each run, and a fault may not show a second time.
  variables.emplace_back("PYTHONHASHSEED=0");

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, request.input_file.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, command.front().c_str(), &files, &attributes,
                                   as_c_list(command).data(), as_c_list(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0)
    throw input_error("{} cannot be started: {}", in_quotes(command.front()),
                      std::strerror(failure));
  return child;
}

class ProcessGroup {
 public:
  explicit ProcessGroup(pid_t leader) : leader_(leader) { exchange_entry(0, leader); }
  ProcessGroup(const ProcessGroup&) = delete;
  ~ProcessGroup() {
    stop();
    exchange_entry(leader_, 0);
    while (waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  void stop() const { kill(-leader_, SIGKILL); }
  // The leader stays a zombie until the end, so its number cannot pass to another process.
  std::optional<ChildEnd> end() const {
    siginfo_t info = {};
    if (waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
      return std::nullopt;
    return ChildEnd{info.si_code == CLD_EXITED ? ChildEnd::How::Exited : ChildEnd::How::Crashed,
                    info.si_status};
  }

 private:
  static void exchange_entry(pid_t old, pid_t now) {
    for (auto& group : running_groups) {
      if (pid_t expected = old; group.compare_exchange_strong(expected, now)) return;
    }
  }

  pid_t leader_;
};

}  // namespace

ChildEnd run_child(const ChildRequest& request, std::string& errors, Progress* progress) {
  constexpr std::size_t kErrorsKept = 2000;
  static std::once_flag once;
  std::call_once(once, pass_on_fatal_signals);
  Pipe output;
  Pipe error_output;
  const ProcessGroup group(spawn(request, output.writing_end(), error_output.writing_end()));
  output.close_writing_end();
  error_output.close_writing_end();
  for (const Stopwatch running; running.seconds() < request.seconds;) {
    const std::optional<ChildEnd> end = group.end();
    // What it has left running would keep the pipes open.
    if (end) group.stop();
    std::array<pollfd, 2> pipes = {
        {{output.reading_end(), POLLIN, 0}, {error_output.reading_end(), POLLIN, 0}}};
    // A short wait, as without threads it holds up the window.
    if (poll(pipes.data(), pipes.size(), end ? 0 : 2) == 0 && end) return *end;
    if (pipes[1].revents != 0) errors += error_output.read_some();
    if (errors.size() > kErrorsKept) errors.erase(0, errors.size() - kErrorsKept);
    request.on_output(pipes[0].revents != 0 ? output.read_some() : "");
    if (progress != nullptr) progress->report(progress->share());
  }
  return {ChildEnd::How::TimedOut};
}

std::string crash_name(int code) {
  return strsignal(code);
}

}  // namespace pathscope
