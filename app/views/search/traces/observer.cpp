#include "views/search/traces/observer.hpp"

#include <filesystem>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "io/files.hpp"
#include "io/text/decoding.hpp"
#include "io/traces/observer_report.hpp"
#include "platform/programs/python.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kLargestScript = 1 << 20;

Json order_for(const char* task, const Script& script, double seconds) {
  Json order = Json::object();
  order.add("task", task).add("text", script.text).add("seconds", seconds);
  order.add("path",
            script.has_file ? std::filesystem::absolute(script.path).string() : script.path);
  order.add("folder", script.folder).add("arguments", script.arguments).add("input", script.input);
  return order.add("function", script.function);
}

ObserverReport observe(const Json& order, const Script& script, Promise promise,
                       Progress* progress) {
  static const std::vector<PythonModule> package = {
#include "observer.inc"
  };
  if (const std::string why = why_no_python(); !why.empty()) throw InputError(why);
  const double seconds = order.at("seconds").number();
  std::string output;
  std::string errors;
  const ChildEnd end =
      run_python({script.interpreter, package, order.dump(), script.folder, seconds}, output,
                 errors, progress);
  if (end.how == ChildEnd::How::TimedOut)
    throw ProgramFailure(fmt::format("It was stopped, as it had not ended after {} s.", seconds),
                         true);
  if (end.how == ChildEnd::How::Crashed)
    throw ProgramFailure(fmt::format("Python crashed: {}.", crash_name(end.code)), false);
  if (end.code != 0)
    throw input_error(
        "It cannot be watched, as Python ended with the status {}. Python 3.9 or later is "
        "needed.\n{}",
        end.code, trim(errors));
  return {output, script.name(), script.text, promise};
}

}  // namespace

Script read_script(const std::string& path) {
  return naming_file(path, [&] {
    std::string bytes = read_file(path);
    if (bytes.size() > kLargestScript)
      throw InputError("is larger than 1 MiB, the limit for a program");
    std::string text = decode_text(std::move(bytes));
    boost::replace_all(text, "\r\n", "\n");
    boost::replace_all(text, "\r", "\n");
    if (trim(text).empty()) throw InputError("is empty");
    return Script{path, std::move(text)};
  });
}

bool is_python_search(const std::string& path) {
  if (lower_case(std::filesystem::path(path).extension().string()) != ".py") return false;
  try {
    const std::string text = read_script(path).text;
    const auto has_line = [&](std::string_view word) {
      return std::ranges::any_of(
          split(text, "\n"), [&](std::string_view line) { return trim(line).starts_with(word); });
    };
    return has_line("while") ||
           (has_line("for ") && (contains(text, "pop") || contains(text, ".append(")));
  } catch (const InputError&) {
    return false;  // the reader of files will say what is wrong with it
  }
}

std::shared_ptr<const Watch> watch_script(const Script& script, double seconds,
                                          Progress* progress) {
  Json corrections = Json::object();
  for (const auto& [role, expression] : script.corrections) corrections.add(role, expression);
  Json order = order_for("watch", script, seconds);
  order.add("search", script.search).add("corrections", std::move(corrections));
  const ObserverReport report = observe(order, script, Promise::Unknown, progress);
  const Json& head = report.head();
  Watch watch = {script, report.own_problem(),         head.at("world").text(),
                 {},     head.at("names_goal").flag(), head.at("setup").text()};
  // The Python that was named may be a script that takes longer to find the real one than a run
  // takes.
  if (const Json* python = head.find("python")) watch.script.interpreter = python->text();
  for (const Json& role : head.at("found").members()) watch.found[role.key()] = role.text();
  return std::make_shared<const Watch>(std::move(watch));
}

Trace ask_watched(const Watch& watch, const Scene& asked, double seconds, const Asking& asking,
                  Progress* progress) {
  constexpr int kMostSteps = 100'000;
  const ProgramRules& rules = programs_of(asked);
  Json order = order_for("answer", watch.script, seconds);
  order.add("setup", watch.setup)
      .add("asked", rules.for_observer(asked))
      .add("describes", asking.is_shown);
  order.add("most_steps", asking.most_steps > 0 ? asking.most_steps : kMostSteps);
  return rules.watched(
      observe(order, watch.script, watch.own.scene.pane().trace.notes().promise, progress), asked);
}

std::vector<double> estimates_by(const Script& script, const Scene& asked, double seconds,
                                 Progress* progress) {
  Json order = order_for("estimate", script, seconds);
  order.add("asked", programs_of(asked).for_observer(asked));
  const ObserverReport report =
      naming_file(script.path, [&] { return observe(order, script, Promise::Unknown, progress); });
  std::vector<double> values;
  for (const Json& row : report.head().at("rows").items()) {
    for (const std::string_view word : split(row.text(), " "))
      values.push_back(parse_real(word).value_or(0));
  }
  return values;
}

}  // namespace pathscope
