// Rows of letters, one for each cell: what all text formats of maps share.
#pragma once

#include <array>
#include <vector>

#include "io/text/lines.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

class Alphabet {
 public:
  // What is written for a terrain that has no letter.
  static constexpr char kNoLetter = '+';

  // `listing` tells the user which letters there are.
  explicit Alphabet(const char* listing) : listing_(listing), letters_(kNoTerrain, kNoLetter) {
    terrain_.fill(kNoTerrain);
  }

  // The first letter given for a terrain is the one that is written.
  Alphabet& add(std::string_view letters, Terrain terrain);

  // Throws InputError for a row of another length than the first, or an unknown letter.
  Grid read(const std::vector<Line>& rows) const;

  std::string write(std::span<const Terrain> row) const;

 private:
  static constexpr Terrain kNoTerrain = 65535;

  const char* listing_;
  std::array<Terrain, 256> terrain_{};
  std::vector<char> letters_;
};

// Takes all remaining lines. Throws InputError if there are more than a map can have rows.
std::vector<Line> remaining_rows(Lines& lines);

}  // namespace pathscope
