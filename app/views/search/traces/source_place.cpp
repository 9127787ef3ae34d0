#include "views/search/traces/source_place.hpp"

namespace pathscope {

SourcePlace source_place(const Replay& replay) {
  const Run& run = replay.run();
  const ProgramNotes& program = run.scene.pane().trace.notes();
  if (!program.is_watched() || !run.algorithm().shows(Panel::CheckTab)) return {};
  const Cause* cause = run.diagnosis.root_fault();
  SourcePlace place = {.program = &program, .blamed = cause != nullptr ? cause->source_line : 0};
  if (replay.step() >= std::ssize(program.moments) || program.moments[replay.step()].empty())
    return place;

  // The player has one sub-step for each event, and one more for the end.
  const auto& moments = program.moments[replay.step()];
  const std::size_t index = replay.sub_step() != nullptr ? replay.sub_steps().size() - 1 : 0;
  const ProgramNotes::Moment& moment = moments[std::min(index, moments.size() - 1)];
  const bool has_returned = replay.at_end() && program.line_of(CodePart::Result) > 0;
  place.line = has_returned ? program.line_of(CodePart::Result) : moment.line;
  if (!has_returned) place.variables = moment.variables;
  return place;
}

Listing source_listing(const ProgramNotes& program, int lit) {
  constexpr int kMostLines = 19;
  constexpr int kLongestLine = 60;
  const std::vector<std::string> lines = source_lines(program.source);
  const int count = static_cast<int>(lines.size());
  const int first = std::clamp(lit - 1 - kMostLines / 2, 0, std::max(0, count - kMostLines));
  Listing listing = {{}, lit - 1 - first, first + 1};
  for (int index = first; index < std::min(count, first + kMostLines); ++index)
    listing.lines.push_back(shortened(lines[index], kLongestLine));
  return listing;
}

}  // namespace pathscope
