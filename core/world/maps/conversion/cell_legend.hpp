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

// The meaning in words: "wall", or "cost 2.5".
std::string to_text(const Meaning& meaning);
// Swaps wall and free. Any other meaning stays as it is.
Meaning inverted(const Meaning& meaning);

// The meaning of each symbol of a table, where it is known. None has the kind Value.
using Meanings = std::vector<std::optional<Meaning>>;

// The meaning that the rules give the symbol, if any. If several rules name it, the last counts.
std::optional<Meaning> ruled_meaning(const Symbol& symbol, std::span<const CellRule> rules);

// Each symbol's meaning by the rules or, if no rule covers it, its usual meaning.
Meanings meanings_of(const SymbolTable& table, std::span<const CellRule> rules, bool invert);

// What the user must still decide: a symbol without a meaning, or a second start or goal.
std::optional<InputError> open_question(const SymbolTable& table, const Meanings& meanings);

// If there is an open_question(), throws it with the symbols and the flags that answer it.
MapScene scene_of_table(SymbolTable table, const Meanings& meanings);

// Notes for the user on what was assumed in choosing the meanings.
std::vector<std::string> notes_on_meanings(const SymbolTable& table,
                                           std::span<const CellRule> rules,
                                           const Meanings& meanings);

}  // namespace pathscope
