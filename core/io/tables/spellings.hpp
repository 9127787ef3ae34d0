// Finds names in a hand-typed table that may mean the same node, such as Ash, ASH and "Ash.".
#pragma once

#include <unordered_map>

#include "io/tables/table_choices.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

class Spellings {
 public:
  explicit Spellings(const TableChoices& choices) : merges_(choices.merges_spellings) {}

  // The name itself, or its first spelling if the user has merged them. The result is valid until
  // the next call.
  std::string_view of(std::string_view name);

  // Throws FileQuestion if two names differ only in spelling, unless the user has already decided.
  void check(const std::vector<NamedGraph::Node>& nodes) const;

 private:
  std::optional<bool> merges_;
  std::unordered_map<std::string, std::string> first_;  // first spellings, by spelling_key()
  std::string composed_;
};

}  // namespace pathscope
