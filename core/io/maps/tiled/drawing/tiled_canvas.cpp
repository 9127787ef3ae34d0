#include "io/maps/tiled/drawing/tiled_canvas.hpp"

#include <utility>

#include <fmt/format.h>

namespace pathscope::tiled {

Canvas::Canvas(Cell size, std::span<const CellRule> rules) : rules_(rules) {
  cells_ = Grid(size.x, size.y, symbol_for({}));
}

SymbolId Canvas::symbol_for(const Brush& brush) {
  const auto [known, is_new] =
      ids_.try_emplace({brush.number, brush.meaning.terrain, brush.is_assumed, brush.doubt});
  if (!is_new) return known->second;
  const int meanings = ++meanings_of_number_[brush.number];
  const std::string text =
      meanings == 1 ? std::to_string(brush.number) : fmt::format("{}/{}", brush.number, meanings);
  known->second = index_.of_text(text);
  brushes_[text] = brush;
  // The index numbers new symbols in order.
  ranks_.push_back(rank_of(brush, text));
  return known->second;
}

// The user's rules count here too, or a tile that they make a wall could stay hidden under another.
Canvas::Rank Canvas::rank_of(const Brush& brush, const std::string& text) const {
  if (brush.number == 0) return Rank::Empty;
  const auto ruled = ruled_meaning({text, brush.number, 0, {}, brush.remark}, rules_);
  if (!ruled && !brush.doubt.empty()) return Rank::Doubt;
  const Meaning meaning = ruled.value_or(brush.meaning);
  if (meaning.is_mark()) return Rank::Mark;
  if (meaning == kMeansWall) return Rank::Wall;
  if (meaning == kMeansFree) return ruled ? Rank::NamedFree : Rank::Free;
  return Rank::Cost;
}

bool Canvas::paint(Cell cell, SymbolId symbol) {
  if (!cells_.contains(cell)) return false;
  if (ranks_[symbol] >= ranks_[cells_.at(cell)]) cells_.set(cell, symbol);
  return true;
}

Painting Canvas::finish() {
  Painting painting = {index_.table_of(std::move(cells_)), {}};
  for (Symbol& symbol : painting.table.symbols) {
    const Brush& brush = painting.brushes.emplace_back(brushes_.at(symbol.text));
    symbol.number = brush.number;
    symbol.remark = brush.remark;
  }
  return painting;
}

}  // namespace pathscope::tiled
