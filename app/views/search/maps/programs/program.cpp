#include "views/search/maps/programs/program.hpp"

#include <iomanip>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "io/maps/text_map.hpp"
#include "io/traces/program_output.hpp"
#include "platform/child_process.hpp"
#include "platform/temporary_file.hpp"

namespace pathscope {
namespace {

// Backslashes are part of paths, and so escape nothing.
constexpr char kNoEscape = '\0';
constexpr const char* kStartCost = "{start_cost}";
constexpr const char* kGoalCost = "{goal_cost}";

[[noreturn]] void fail_with(const std::string& what, const std::string& errors, bool is_slow) {
  throw ProgramFailure(
      trim(errors).empty() ? what : fmt::format("{} Its standard error:\n{}", what, trim(errors)),
      is_slow);
}

// A program may well end with a status other than 0 for "no path". One that crashed also says why.
void check_end(const ChildEnd& end, const std::string& errors, double seconds) {
  if (end.how == ChildEnd::How::TimedOut)
    fail_with(fmt::format("The program was stopped, as it had not ended after {} s.", seconds),
              errors, true);
  if (end.how == ChildEnd::How::Crashed)
    fail_with(fmt::format("The program crashed: {}.", crash_name(end.code)), errors, false);
  if (end.code > 1 || end.code < 0 || (end.code == 1 && !trim(errors).empty()))
    fail_with(fmt::format("The program ended with the exit status {}.", end.code), errors, false);
}

// Each part is worked out from the beginning, so they come less often as they grow.
class PartTeller {
 public:
  explicit PartTeller(const std::function<void(CellTrace)>& on_part) : on_part_(on_part) {}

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
  const std::function<void(CellTrace)>& on_part_;
  Stopwatch since_;
  double wait_ = 0.25;
  bool has_news_ = false;
};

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

MapScene as_told(const Program& program, MapScene asked) {
  const std::string line = join(program.command, " ");
  for (const auto& [mark, cell] : {std::pair{kStartCost, *asked.start}, {kGoalCost, *asked.goal}}) {
    if (!contains(line, mark)) asked.grid.set(cell, kPlain);
  }
  return asked;
}

CellTrace ask_program(const Program& program, const MapScene& asked, Progress* progress,
                      const std::function<void(CellTrace)>& on_part) {
  const TemporaryFile map("map.txt", text_map_rows(asked));
  ProgramOutput output;
  PartTeller teller(on_part);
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
  ChildRequest order = {program.command, map.path(), program.seconds, [&](std::string_view bytes) {
                          reading([&] {
                            output.take(bytes);
                            teller.tell_if_due(output, !bytes.empty());
                          });
                        }};
  for (std::string& word : order.command) {
    for (const auto& [mark, cell] : {std::pair{kStartCost, *asked.start}, {kGoalCost, *asked.goal}})
      boost::replace_all(word, mark, fmt::format("{}", terrain_cost(asked.grid.at(cell))));
    boost::replace_all(word, "{map}", map.path());
  }
  check_end(run_child(order, errors, progress), errors, program.seconds);
  CellTrace trace = reading([&] { return output.whole(); });
  trace.name = command_line_of(program.command);
  return trace;
}

}  // namespace pathscope
