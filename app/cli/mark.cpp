#include <fmt/format.h>

#include "cli/commands.hpp"
#include "course/marking/class_marks.hpp"
#include "io/text/csv.hpp"

namespace pathscope {

int mark_command(const Options& options, const Console& console) {
  const std::vector<MarkRow> rows = mark_folder(options.file);
  if (options.csv) {
    console.out << to_csv(marks_table(rows));
    console.err << marks_summary(rows) << "\n";
    return kExitDone;
  }
  for (const auto& [name, file, grade] : rows)
    console.out << fmt::format(
        "{:>3}  {}: {}\n", name.empty() ? "?" : std::to_string(grade.score),
        name.empty() || file.empty() ? name + file : fmt::format("{} ({})", name, file),
        grade.feedback);
  console.out << marks_summary(rows) << "\n";
  return kExitDone;
}

}  // namespace pathscope
