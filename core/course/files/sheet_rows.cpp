#include "course/files/sheet_rows.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "io/text/csv.hpp"

namespace pathscope {

std::vector<SheetRow> sheet_rows(DelimitedText text) {
  std::vector<SheetRow> rows;
  for (TextRow row; text.next(row);) {
    if (row.fields.empty()) continue;
    SheetRow& kept = rows.emplace_back(SheetRow{{}, row.line});
    for (const std::string_view field : row.fields)
      boost::replace_all(kept.fields.emplace_back(trim(without_formula_guard(field))), "\u00a0",
                         " ");
  }
  return rows;
}

}  // namespace pathscope
