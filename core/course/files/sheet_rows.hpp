// The rows of a table that a person has typed, or saved from a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/tables/delimited_text.hpp"

namespace pathscope {

struct SheetRow {
  std::vector<std::string> fields;
  int line;

  // Empty if the row has no such field.
  std::string_view field(std::size_t index) const {
    return index < fields.size() ? std::string_view(fields[index]) : "";
  }
};

// The text's rows that are not empty, with their fields trimmed.
std::vector<SheetRow> sheet_rows(DelimitedText text);

}  // namespace pathscope
