#pragma once

#include <span>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {

// The row of a table with this id, in any letter case, or null.
template <class Row>
const Row* row_with_id(std::span<const Row> rows, std::string_view id) {
  const std::string wanted = lower_case(trim(id));
  for (const Row& row : rows) {
    if (row.id == wanted) return &row;
  }
  return nullptr;
}

// Like row_with_id(), but an unknown id throws an InputError that lists the known ones.
template <class Row>
const Row& find_row(std::span<const Row> rows, std::string_view id, std::string_view noun) {
  if (const Row* row = row_with_id(rows, id)) return *row;
  std::vector<std::string> ids;
  for (const Row& row : rows) ids.emplace_back(row.id);
  throw input_error("there is no {} {}; choose from {}", noun, in_quotes(id), join(ids, ", "));
}

}  // namespace pathscope
