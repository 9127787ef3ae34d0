// A CSV file whose rows are made as it is written, so that it is never whole in memory.
#pragma once

#include "analysis/runs/run_tables.hpp"
#include "io/contents.hpp"
#include "io/text/csv.hpp"

namespace pathscope {

inline Contents long_csv(Table columns, std::function<void(const RowSink&)> rows) {
  return Contents([columns = std::move(columns), rows = std::move(rows)](const ByteSink& sink) {
    sink(to_csv(columns));
    rows([&](const Table::Row& row) { sink(csv_line(row)); });
  });
}

}  // namespace pathscope
