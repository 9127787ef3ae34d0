#include "course/marking/submissions/own_exports.hpp"

#include "analysis/runs/run_tables.hpp"
#include "course/files/sheet_rows.hpp"
#include "explain/frontier_table.hpp"

namespace pathscope {
namespace {

bool is_headed_like(const SheetRow& row, const Table& table) {
  return row.field(0) == table.first_column &&
         std::ranges::equal(std::span(row.fields).subspan(1), table.columns, {}, {},
                            &Table::Column::name);
}

// A student could choose the same three headings, so the rows must be ours too.
bool is_frontier_export(std::span<const SheetRow> rows, const Run& run) {
  if (!is_headed_like(rows.front(), frontier_columns())) return false;
  return std::ranges::equal(rows.subspan(1), frontier_table(run).rows,
                            [](const SheetRow& row, const Table::Row& ours) {
                              return row.field(0) == ours.name && row.field(1) == ours.texts[0] &&
                                     row.field(2) == ours.texts[1];
                            });
}

}  // namespace

std::string own_export_in(std::string_view text, const Exercise& exercise) {
  // Only our own traces carry their scene.
  if (contains(text, "pathscope-scene") && contains(text, "\"events\"")) return "trace";
  const auto run = record_run(exercise.scene);
  const Table steps = step_columns(*run);
  const Table path = path_columns(*run);
  const std::vector<SheetRow> rows = sheet_rows(DelimitedText(text, {.separators = "\t;,"}));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (is_headed_like(rows[index], steps)) return "table of steps";
    if (is_headed_like(rows[index], path)) return "table of the path";
    if (is_frontier_export(std::span(rows).subspan(index), *run)) return "table of the frontier";
    // Above it there may be a line with the student's name.
    if (rows[index].fields.size() > 2) break;
  }
  return "";
}

}  // namespace pathscope
