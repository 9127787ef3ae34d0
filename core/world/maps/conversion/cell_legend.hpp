// Gives the symbols of a table their meanings, by the user's rules and else by convention.
#pragma once

#include "base/error.hpp"
#include "world/maps/conversion/symbol_table.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct CellRule {
  std::string symbol;  // or a range such as 54..83, or "space", "empty" or "other"
  Meaning meaning;

  // SYMBOL=MEANING. Throws InputError.
  static CellRule parse(std::string_view text);

  bool names(const Symbol& candidate) const;
  friend bool operator==(const CellRule&, const CellRule&) = default;
};

// As a rule spells it.
std::string to_text(const Meaning& meaning);
// Wall for free, and free for wall.
Meaning inverted(const Meaning& meaning);

// One for each symbol, if it has any. None is of the kind Value.
using Meanings = std::vector<std::optional<Meaning>>;

// Nothing if no rule covers the symbol. Of rules that name one symbol, the last counts.
std::optional<Meaning> ruled_meaning(const Symbol& symbol, std::span<const CellRule> rules);

// By the rules, and else as usual.
Meanings meanings_of(const SymbolTable& table, std::span<const CellRule> rules, bool invert);

// What must still be settled before there is a map: a symbol without a meaning, or a second start.
std::optional<InputError> open_question(const SymbolTable& table, const Meanings& meanings);

// Throws InputError, with the symbols and the flags that settle them, while a question is open.
MapScene scene_of_table(SymbolTable table, const Meanings& meanings);

// What was assumed in giving those meanings.
std::vector<std::string> notes_on_meanings(const SymbolTable& table,
                                           std::span<const CellRule> rules,
                                           const Meanings& meanings);

}  // namespace pathscope
