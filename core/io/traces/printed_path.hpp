// A path as programs print it: [(0, 0), (1, 1)], (0, 0) -> (1, 1), or a cell on each line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"

namespace pathscope {

// Picks the last path out of a program's output, which may hold any other lines too.
class PrintedPath {
 public:
  void take(std::string_view line);

  // An empty list if the program said that there is no path. Nothing if it printed no result.
  const std::optional<std::vector<Cell>>& cells() const { return cells_; }
  // Whether the path came as one cell on each line, which could also be debugging output.
  bool is_loose() const { return is_loose_; }
  // The number of lines that the path takes up.
  int lines() const { return lines_; }

 private:
  std::optional<std::vector<Cell>> cells_;
  int lines_ = 0;
  bool is_loose_ = false;
  bool may_go_on_ = false;  // the path may continue on the next line
};

std::string with_plain_arrows(std::string line);
bool says_no_path(std::string_view line);

// Whether the text is surely a path. With square brackets alone it could be a matrix.
bool looks_like_printed_path(std::string_view text);

}  // namespace pathscope
