// A table of results, for the screen and for CSV.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace pathscope {

struct Table {
  struct Column {
    std::string name;
    int decimals = 0;
  };
  struct Row {
    std::string name;
    std::vector<std::optional<double>> values;  // none where there is no answer
    std::vector<std::string> texts = {};        // columns of text after the values; only in files
  };

  std::string first_column;
  std::vector<Column> columns = {};
  std::vector<Row> rows = {};
};

}  // namespace pathscope
