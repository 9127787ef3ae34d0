#include "analysis/traces/watched_slips.hpp"

#include <fmt/format.h>

#include "analysis/runs/run.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

bool returns_call_of_reverse(const ProgramNotes& program) {
  const std::vector<std::string> lines = source_lines(program.source);
  const int line = program.line_of(CodePart::Result);
  return program.result == "None" && line > 0 && line <= std::ssize(lines) &&
         contains(lines[line - 1], ".reverse()");
}

}  // namespace

std::vector<Cause> slips_seen_by_watching(const Run& run) {
  const ProgramNotes& program = run.scene.pane().trace.notes();
  std::vector<Cause> causes;
  if (!program.left_at.empty())
    causes.push_back(
        fault_at("illegal_move",
                 {run.log.last_step(),
                  {},
                  fmt::format("Next it expands {}, and goes on from there.", program.left_at)},
                 "It leaves the map",
                 "In Python a negative index counts from the other end, and raises no error. Test "
                 "that the row and the column are 0 or more.",
                 CodePart::Moves));
  if (program.adds_parents_h)
    causes.push_back(fault_at("h_of_parent",
                              {1, {}, "All the neighbours of a node get that node's h in their f."},
                              "It adds the h of the wrong node",
                              "A neighbour's f is its own g plus its own h.", CodePart::Add));
  return causes;
}

std::optional<Cause> slip_in_result(const Run& run, const Evidence& evidence) {
  const ProgramNotes& program = run.scene.pane().trace.notes();
  const int last = run.log.last_step();
  if (returns_call_of_reverse(program))
    return fault_at(
        "broken_path", {last, {}, "Its steps find a path, but it returns None."},
        "It does not return its path",
        "reverse() changes a list, and returns None. Return the list itself, or path[::-1].",
        CodePart::Result);
  const std::optional<double> number = parse_real(program.result);
  const bool knows_cost = run.verdict.finding != Verdict::Finding::NoMap || evidence.seen.has_g();
  if (!number || !knows_cost || evidence.seen.events.empty()) return std::nullopt;

  const auto moves = static_cast<double>(run.outcome.best_nodes().size()) - 1;
  const double cost = *run.verdict.cost * evidence.unit;
  // Some count the cells of a path and not its moves, and some count what their start costs.
  const double first = evidence.seen.events.front().g.value_or(0) * evidence.unit;
  const auto is_meant = [&](double value) { return Rounding().are_same(*number, value); };
  if (std::ranges::any_of(std::array{cost, cost + 1, cost + first, moves, moves + 1}, is_meant))
    return std::nullopt;
  return as_advice(fault_at(
      "other_number",
      {last,
       {},
       fmt::format("It returns {}, and its path costs {}.", program.result, number_text(cost))},
      "It does not return the cost of its path",
      "If that number is meant to be the cost, it is wrong.", CodePart::Result));
}

}  // namespace pathscope
