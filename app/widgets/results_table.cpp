#include "widgets/results_table.hpp"

#include <numeric>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {

std::string table_number(std::optional<double> value, int decimals) {
  if (!value) return "–";
  return decimals == 0 ? with_commas(std::llround(*value))
                       : fmt::format("{:.{}f}", *value, decimals);
}

std::optional<std::size_t> results_table(const Ui& ui, const Table& table, const char* row_hint,
                                         std::optional<std::size_t> lit, float first_width) {
  std::vector<Column> columns = {
      {table.first_column, first_width, false, std::min(first_width, 120.0F)}};
  for (const Table::Column& column : table.columns)
    columns.push_back(
        {column.name, std::max(36.0F, (column.decimals > 0 ? 18 : 8) +
                                          6.5F * static_cast<float>(column.name.size()))});
  TableWidget widget(ui, "sheet", columns, 0, true);
  std::vector<std::size_t> order(table.rows.size());
  std::iota(order.begin(), order.end(), 0);
  if (const int by = std::abs(widget.sorting()) - 1; by >= 0 && by < std::ssize(columns)) {
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
      if (widget.sorting() < 0) std::swap(a, b);
      return by == 0 ? table.rows[a].name < table.rows[b].name
                     : table.rows[a].values[by - 1].value_or(1e300) <
                           table.rows[b].values[by - 1].value_or(1e300);
    });
  }
  std::optional<std::size_t> clicked;
  widget.wrapped_rows(static_cast<int>(order.size()), [&](int place) {
    const Table::Row& row = table.rows[order[place]];
    if (widget.select(fmt::format("row {}", place), lit == order[place])) clicked = order[place];
    tooltip(ui, fmt::format("{}. {}", row.name, row_hint));
    std::vector<std::string> texts = {row.name};
    for (std::size_t column = 0; column < row.values.size(); ++column) {
      const auto& value = row.values[column];
      const int decimals = value && *value >= 1000 ? std::min(1, table.columns[column].decimals)
                                                   : table.columns[column].decimals;
      texts.push_back(table_number(value, decimals));
    }
    widget.cells(texts);
  });
  return clicked;
}

void save_csv_button(const Ui& ui, const Table* table, const char* file_name) {
  ImGui::BeginDisabled(table == nullptr);
  if (button(ui, "Save CSV…") && table != nullptr)
    ui.commands.offer_file(file_name, [copy = *table](Progress&) { return to_csv(copy); });
  ImGui::EndDisabled();
}

}  // namespace pathscope
