#include "explain/frontier_table.hpp"

#include "base/error.hpp"
#include "events/open_order.hpp"
#include "explain/narration.hpp"

namespace pathscope {

std::vector<std::string> FrontierRow::open_texts() const {
  std::vector<std::string> texts(open.size());
  std::ranges::transform(open, texts.begin(), [](const Entry& entry) {
    return entry.text() + (entry.lane == kBackward ? " (backward)" : "");
  });
  if (left_out > 0) texts.push_back(with_commas(left_out) + " more");
  return texts;
}

const char* frontier_value_name(const OpenListInfo& list) {
  if (list.key_name != nullptr) return list.key_name;
  return list.by == Ordering::By::H ? list.h_name : list.g_name;
}

FrontierRow frontier_row(const Run& run, const Cursor& cursor, int step, std::size_t most) {
  const Log& log = run.log;
  const EventId before = log.end_of(step - 1);
  const auto entry_of = [&](EventId id) {
    const Event event = log.event(id);
    return FrontierRow::Entry{log.positions().key(event.node), log.positions().name(event.node),
                              shown_score(run, event).total, event.lane, id > before};
  };
  FrontierRow row;
  row.step = step;
  for (EventId id = before + 1; id <= cursor.position() && !row.expanded; ++id) {
    if (log.record(id).is_expansion()) row.expanded = entry_of(id);
  }
  if (!row.expanded) row.phase = log.annotations.phase_at(step);
  const std::size_t in_each_lane = log.has_lane(kBackward) ? (most + 1) / 2 : most;
  for (Lane lane = 0; lane < kLanes; ++lane) {
    const auto open = open_in_order(cursor, run.prepared->open_list(), run.ordering(), lane,
                                    static_cast<std::ptrdiff_t>(in_each_lane));
    const std::size_t shown = std::min(in_each_lane, open.size());
    std::ranges::transform(std::span(open).first(shown), std::back_inserter(row.open), entry_of);
    row.left_out += open.size() - shown;
  }
  return row;
}

Table frontier_columns() {
  return {"step", {{"expand"}, {"frontier"}}};
}

Table frontier_table(const Run& run) {
  constexpr int kMostSteps = 2000;
  if (!run.algorithm().has_open_list()) throw InputError("a sampler has no frontier");
  if (run.log.last_step() > kMostSteps)
    throw InputError("a table of the frontier may have 2,000 steps");
  Table table = frontier_columns();
  Cursor cursor(run.log);
  for (int step = 0; step <= run.log.last_step(); ++step) {
    cursor.seek(run.log.end_of(step));
    const FrontierRow row = frontier_row(run, cursor, step, kMostSteps);
    table.rows.push_back(
        {std::to_string(step), {}, {row.expanded_text(), join(row.open_texts(), ", ")}});
  }
  return table;
}

}  // namespace pathscope
