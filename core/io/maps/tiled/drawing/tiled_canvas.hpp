// A grid on which tiles and objects are painted as symbols, one over another.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "world/maps/conversion/cell_legend.hpp"

namespace pathscope::tiled {

// A tile, or a kind of object, and what the file says of it.
struct Brush {
  std::uint32_t number = 0;
  std::string remark = {};
  Meaning meaning = kMeansFree;
  bool is_assumed = false;  // `meaning` is a guess, which the file does not state
  std::string doubt = {};   // why the user must be asked for the meaning
};

struct Painting {
  SymbolTable table;           // its symbols have no meanings yet
  std::vector<Brush> brushes;  // one for each symbol
};

class Canvas {
 public:
  // Empty cells have the symbol 0. The rules must outlive this.
  Canvas(Cell size, std::span<const CellRule> rules);

  // A tile can mean one thing on one layer, and another on the next. Its second meaning gets a
  // symbol such as "7/2".
  SymbolId symbol_for(const Brush& brush);

  // A cell keeps the symbol of the highest Rank, so a wall covers a cost whichever is painted
  // first. Returns false if the cell is off the map.
  bool paint(Cell cell, SymbolId symbol);

  Painting finish();

 private:
  enum class Rank { Empty, Free, NamedFree, Cost, Doubt, Wall, Mark };

  Rank rank_of(const Brush& brush, const std::string& text) const;

  std::span<const CellRule> rules_;
  SymbolIndex index_;
  std::map<std::tuple<std::uint32_t, Terrain, bool, std::string>, SymbolId> ids_;
  std::map<std::uint32_t, int> meanings_of_number_;
  std::map<std::string, Brush> brushes_;  // by the text of the symbol
  std::vector<Rank> ranks_;               // by its id
  Grid cells_;
};

}  // namespace pathscope::tiled
