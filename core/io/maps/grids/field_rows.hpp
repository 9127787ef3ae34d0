// Collects the rows of a matrix in any syntax, and turns them into a SymbolTable.
#pragma once

#include <functional>
#include <span>

#include "io/tables/delimited_text.hpp"
#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

using FieldRowSink = std::function<void(const Fields& fields, int line)>;

// The number in a field. Also reads a decimal comma, true and false, and words for infinity.
std::optional<double> field_value(std::string_view field);
inline bool is_bit(std::string_view field) {
  return field_value(field) == 0.0 || field_value(field) == 1.0;
}

class FieldRows {
 public:
  void add(std::span<const std::string_view> fields, int line);
  bool empty() const { return rows_.empty(); }

  // The symbols get their usual meanings. Throws InputError for rows of different lengths.
  SymbolTable table();

 private:
  struct Row {
    std::vector<SymbolId> cells;
    std::size_t fields;  // with the empty ones at its end
    int line;
  };

  bool has_floor_symbol();
  bool has_empty_cell_within();
  bool keeps_margins();
  void drop_margins(std::vector<std::string>& notes);

  SymbolIndex index_;
  std::vector<Row> empty_rows_above_;
  std::vector<Row> rows_;
  std::size_t width_ = 0;  // without empty fields at the end
};

}  // namespace pathscope
