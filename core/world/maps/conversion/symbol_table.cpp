#include "world/maps/conversion/symbol_table.hpp"

#include <numeric>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {

Symbol* SymbolTable::find(std::string_view text) {
  const auto found = std::ranges::find(symbols, text, &Symbol::text);
  return found == symbols.end() ? nullptr : &*found;
}

Cell SymbolTable::place_of(std::size_t symbol, int later) const {
  for (int y = 0; y < cells.height(); ++y) {
    const auto row = cells.row(y);
    for (int x = 0; x < cells.width(); ++x) {
      if (row[x] == symbol && later-- == 0) return {x, y};
    }
  }
  return {};
}

SymbolId SymbolIndex::of_longer_text(std::string_view text) {
  constexpr std::size_t kMostSymbols = 65'000;
  if (const auto known = ids_.find(text); known != ids_.end()) return known->second;
  if (symbols_.size() == kMostSymbols)
    throw InputError("the map has more than 65,000 different symbols");
  symbols_.push_back({std::string(text), parse_real(text)});
  return ids_[symbols_.back().text] = static_cast<SymbolId>(symbols_.size() - 1);
}

SymbolId SymbolIndex::of_number(double number) {
  if (std::isnan(number)) return of_text("nan");
  // A cost has four digits, so more would only make more symbols.
  if (number != std::floor(number))
    return of_text(fmt::format("{}", parse_real(fmt::format("{:.4g}", number)).value_or(0)));
  const auto known = whole_numbers_.find(number);
  if (known != whole_numbers_.end()) return known->second;
  return whole_numbers_[number] = of_text(fmt::format("{}", number + 0.0));
}

SymbolTable SymbolIndex::table_of(Grid cells) {
  std::vector<std::size_t> counts(symbols_.size());
  for (int y = 0; y < cells.height(); ++y) {
    for (const SymbolId id : cells.row(y)) ++counts[id];
  }
  std::vector<SymbolId> order(symbols_.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](SymbolId id) { return counts[id] == 0; });
  std::ranges::sort(order, {}, [&](SymbolId id) {
    return std::pair(symbols_[id].number.value_or(INFINITY), std::string_view(symbols_[id].text));
  });
  SymbolTable table = {std::move(cells), {}};
  std::vector<SymbolId> places(symbols_.size());
  for (const SymbolId id : order) {
    places[id] = static_cast<SymbolId>(table.symbols.size());
    table.symbols.emplace_back(symbols_[id]).count = counts[id];
  }
  for (int y = 0; y < table.cells.height(); ++y) {
    for (SymbolId& id : table.cells.edit_row(y)) id = places[id];
  }
  return table;
}

}  // namespace pathscope
