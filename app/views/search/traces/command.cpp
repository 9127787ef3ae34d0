#include "views/search/traces/command.hpp"

#include <deque>
#include <iomanip>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "io/traces/program_output.hpp"
#include "platform/programs/child_process.hpp"
#include "platform/temporary_file.hpp"

namespace pathscope {
namespace {

// Backslashes are part of paths, and so escape nothing.
constexpr char kNoEscape = '\0';

// Thrown to stop a program that has made as many steps as were wanted.
struct EnoughSteps {};

std::string with_errors(const std::string& what, const std::string& errors) {
  return trim(errors).empty() ? what
                              : fmt::format("{} Its standard error:\n{}", what, trim(errors));
}

[[noreturn]] void fail_with(const std::string& what, const std::string& errors, bool is_slow) {
  throw ProgramFailure(with_errors(what, errors), is_slow);
}

// A program may well end with a status other than 0 for "no path". One that crashed also says why.
void check_end(const ChildEnd& end, const std::string& errors) {
  if (end.how == ChildEnd::How::Crashed)
    fail_with(fmt::format("The program crashed: {}.", crash_name(end.code)), errors, false);
  if (end.code > 1 || end.code < 0 || (end.code == 1 && !trim(errors).empty()))
    fail_with(fmt::format("The program ended with the exit status {}.", end.code), errors, false);
}

// Each part is worked out from the beginning, so they come less often as they grow.
class PartTeller {
 public:
  explicit PartTeller(const std::function<void(Trace)>& on_part) : on_part_(on_part) {}

  void tell_if_due(const ProgramOutput& output, bool has_news) {
    has_news_ |= has_news;
    if (!on_part_ || !has_news_ || since_.seconds() < wait_) return;
    const Stopwatch work;
    if (auto part = output.so_far()) on_part_(std::move(*part));
    wait_ = std::max(0.1, 5 * work.seconds());
    since_ = {};
    has_news_ = false;
  }

 private:
  const std::function<void(Trace)>& on_part_;
  Stopwatch since_;
  double wait_ = 0.25;
  bool has_news_ = false;
};

// What it has done so far may show why it does not end.
Trace stopped_trace(const ProgramOutput& output, const std::string& why,
                    const std::string& errors) {
  std::optional<Trace> trace = output.so_far();
  if (!trace) fail_with(why, errors, true);
  trace->program = share(ProgramNotes{with_errors(why, errors), true});
  return *trace;
}

// The command, with each mark replaced. `files` keeps the files for as long as they are needed.
std::vector<std::string> filled_in(std::vector<std::string> command, const Scene& asked,
                                   std::deque<TemporaryFile>& files) {
  for (const auto& [mark, text, file] : programs_of(asked).given(asked)) {
    const std::string value = file != nullptr ? files.emplace_back(file, text).path() : text;
    for (std::string& word : command) boost::replace_all(word, mark, value);
  }
  return command;
}

}  // namespace

std::vector<std::string> command_words(const std::string& line) {
  std::istringstream stream(line + " ");
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word, '"', kNoEscape);) words.push_back(word);
  return words;
}

std::string command_line_of(const std::vector<std::string>& words) {
  std::vector<std::string> shown = words;
  for (std::string& word : shown) {
    if (word.empty() || contains(word, ' ')) word = fmt::format("\"{}\"", word);
  }
  return join(shown, " ");
}

Trace ask_command(const Program& program, const Scene& asked, const Asking& asking,
                  Progress* progress) {
  ProgramOutput output(asked);
  PartTeller teller(asking.on_part);
  std::string errors;
  const Stopwatch running;
  const auto reading = [&](const auto& read) {
    try {
      return read();
    } catch (const InputError& error) {
      fail_with(fmt::format("What the program prints cannot be used: {}.", error.what()), errors,
                running.seconds() > 0.5);
    }
  };
  const auto take = [&](std::string_view bytes) {
    reading([&] {
      output.take(bytes);
      teller.tell_if_due(output, !bytes.empty());
    });
    if (output.is_nearly_full() ||
        (asking.most_steps > 0 && output.expansions() > asking.most_steps))
      throw EnoughSteps();
  };
  std::deque<TemporaryFile> files;
  const std::vector<std::string> command = filled_in(program.command, asked, files);
  try {
    const ChildEnd end =
        run_child({command, files.front().path(), program.seconds, take}, errors, progress);
    if (end.how == ChildEnd::How::TimedOut)
      return stopped_trace(
          output,
          fmt::format("The program was stopped, as it had not ended after {} s.", program.seconds),
          errors);
    check_end(end, errors);
  } catch (const EnoughSteps&) {
    return stopped_trace(
        output,
        fmt::format("The program was stopped after {}.", counted(output.expansions(), "expansion")),
        errors);
  }
  return reading([&] { return output.whole(); });
}

}  // namespace pathscope
