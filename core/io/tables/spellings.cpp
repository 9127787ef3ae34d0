#include "io/tables/spellings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {

std::string_view Spellings::of(std::string_view name) {
  // An accent that is saved apart from its letter makes no other name.
  if (!is_ascii(name)) name = composed_ = composed(name);
  return merges_ == true ? first_.try_emplace(spelling_key(name), name).first->second : name;
}

void Spellings::check(const std::vector<NamedGraph::Node>& nodes) const {
  const auto is_own_key = [](const NamedGraph::Node& node) {
    return spelling_key(node.name) == node.name;
  };
  if (merges_ || std::ranges::all_of(nodes, is_own_key)) return;
  std::unordered_map<std::string, std::string_view> names(nodes.size());
  for (const NamedGraph::Node& node : nodes) {
    const auto [known, is_new] = names.try_emplace(spelling_key(node.name), node.name);
    if (!is_new)
      throw FileQuestion(
          fmt::format("{} and {} could be one node or two", in_quotes(known->second),
                      in_quotes(node.name)),
          {{"one node", {.merges_spellings = true}}, {"two nodes", {.merges_spellings = false}}});
  }
}

}  // namespace pathscope
