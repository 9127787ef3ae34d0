#include "teaching/homework/worksheet_table.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "course/exercise.hpp"
#include "explain/frontier_table.hpp"
#include "explain/narration.hpp"

namespace pathscope {
namespace {

// The frontier after `step` as text, with the nodes that the step sets aside or cuts off.
std::string frontier_after(const Run& run, int step) {
  constexpr std::size_t kMostEntries = 60;
  Cursor cursor(run.log);
  cursor.seek(run.log.end_of(step));
  const FrontierRow row = frontier_row(run, cursor, step, kMostEntries);
  std::vector<std::string> entries;
  entries.reserve(row.open.size());
  for (const FrontierRow::Entry& entry : row.open)
    entries.push_back(fmt::format("{}: {}{}", entry.name, entry.value,
                                  entry.lane == kBackward ? " (backward)" : ""));
  if (row.left_out > 0) entries.push_back(with_commas(row.left_out) + " more");
  const char* verb = run.algorithm().retired_as;
  for (const EventId id : run.log.events_of(step)) {
    if (const Event event = run.log.event(id); verb != nullptr && event.kind == EventKind::Retired)
      entries.push_back(
          fmt::format("{}: {}", run.log.positions().name(event.node), lower_case(verb)));
  }
  for (const auto& [event, applied] : run.first_notes->sub_steps(step)) {
    if (event.kind == EventKind::Deferred && event.parent != kNoNode)
      entries.push_back(fmt::format("{}: {}, cut off", run.log.positions().name(event.node),
                                    shown_score(run, event).total));
  }
  return join(entries, "; ");
}

// Empty for a step that expands nothing.
std::vector<std::string> step_in_cells(const Run& run, int step) {
  const OpenListInfo& list = run.prepared->open_list();
  std::vector<std::string> cells;
  for (const EventId id : run.log.events_of(step)) {
    const Event event = run.log.event(id);
    if (event.kind != EventKind::Expanded) continue;
    const auto [g, h, key, equals] = shown_score(run, event);
    cells = {std::to_string(step), run.log.positions().name(event.node), g};
    if (list.h_name != nullptr) cells.push_back(h);
    if (list.key_name != nullptr) cells.push_back(key);
  }
  if (!cells.empty()) cells.push_back(frontier_after(run, step));
  return cells;
}

}  // namespace

WorksheetTable answered_table(const Run& run) {
  WorksheetTable table = {exercise_headings(run.prepared->settings())};
  const auto& captions = run.log.annotations.captions;
  for (int step = 0; step <= run.log.last_step(); ++step) {
    if (const auto caption = captions.find(step);
        caption != captions.end() && caption->second.is_between_rounds)
      table.push_back({caption->second.text});
    if (auto cells = step_in_cells(run, step); !cells.empty()) table.push_back(std::move(cells));
  }
  return table;
}

WorksheetTable blank_table(const WorksheetTable& answered, int steps) {
  WorksheetTable table = {answered.front()};
  const std::size_t columns = answered.front().size();
  const auto example = std::find_if(answered.begin() + 1, answered.end(),
                                    [](const auto& row) { return row.size() > 1; });
  if (example != answered.end()) table.push_back(*example);
  const std::size_t rows = std::max(10, (steps + 1) / 5 * 5 + 5);
  while (table.size() <= rows) {
    std::vector<std::string> row(columns);
    row.front() = std::to_string(table.size());
    table.push_back(std::move(row));
  }
  return table;
}

}  // namespace pathscope
