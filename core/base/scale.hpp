// Lengths are kept in cells. On a map with a scale they are shown, and can be given, in metres.
#pragma once

#include <cmath>
#include <string>

#include <fmt/format.h>

namespace pathscope {

struct Scale {
  double cell = 0;  // the side of a cell in metres, or 0 if it is not known

  bool is_known() const { return cell > 0; }
  // Without a scale, a cell is taken for a metre.
  double side() const { return is_known() ? cell : 1; }
  // The result is rounded to 1e-9, so that 0.225 m is exactly 4.5 cells of 0.05 m.
  double to_cells(double metres) const { return std::round(metres / side() * 1e9) / 1e9; }

  // A measured length: "0.22 m", or "4.40".
  std::string measured(double cells) const {
    return fmt::format("{:.2f}{}", cells * side(), is_known() ? " m" : "");
  }
  // A length that the user chose, with up to six digits: "0.225 m", or "4.5".
  std::string chosen(double cells) const {
    return is_known() ? fmt::format("{:g} m", cells * cell) : fmt::format("{:g}", cells);
  }
  // A length in cells and in metres: "4.5 (0.225 m)", or "4.5" without a scale.
  std::string in_both(double cells) const {
    return is_known() ? fmt::format("{:g} ({})", cells, chosen(cells)) : chosen(cells);
  }
  friend bool operator==(const Scale&, const Scale&) = default;
};

}  // namespace pathscope
