#include "io/graphs/graph_file.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/graphs/graph_layout.hpp"

namespace pathscope {

void GraphReading::add_link(NodeId from, NodeId to, std::optional<double> cost, bool is_one_way,
                            int line) {
  if (!cost && without_cost_++ == 0) first_without_cost_ = line;
  link({from, to, cost.value_or(1), is_one_way}, line);
}

void GraphReading::label(NodeId node, std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(text, " \t\r\n")) words.emplace_back(word);
  if (!words.empty()) labels_[node] = join(words, " ");
}

void GraphReading::mark_start(NodeId node, int line) {
  if (start_.value_or(node) != node)
    throw InputError("a second start is marked here, and a search has only one", line);
  start_ = node;
}

void GraphReading::use_labels() {
  std::unordered_set<std::string_view> names;
  for (NodeId node = 0; node < node_count(); ++node) {
    const std::string& name = labels_.contains(node) ? labels_[node] : (*this)[node].name;
    if (names.insert(name).second && name.size() <= 200 && is_one_line_of_text(name)) continue;
    notes.push_back(fmt::format("The label {} cannot name one node, so nodes go by their ids.",
                                in_quotes(name)));
    return;
  }
  for (const auto& [node, name] : labels_) (*this)[node].name = name;
}

GraphFile GraphReading::file() {
  if (node_count() == 0) throw InputError("this graph has no nodes");
  if (!labels_.empty()) use_labels();
  if (start_) ends.start = (*this)[*start_].name;
  for (const NodeId goal : goals_) {
    if (!ends.is_goal((*this)[goal].name)) ends.goals.push_back((*this)[goal].name);
  }
  if (without_cost_ > 0 && without_cost_ < links().size() && !has_default_cost)
    throw InputError("this edge has no cost, and others have one", first_without_cost_);
  if (without_cost_ > 0)
    notes.push_back(without_cost_ == links().size()
                        ? "No edge has a cost, so each costs 1."
                        : fmt::format("A cost of 1 was taken for {} without one.",
                                      counted(without_cost_, "edge")));
  if (placed_count() > 0 && placed_count() < node_count())
    notes.push_back(fmt::format("Only {} of {} have a position, so all are laid out anew.",
                                with_commas(placed_count()), counted(node_count(), "node")));
  GraphFile file = {finish(), ends, notes};
  if (file.graph.has_positions) rescale(file.graph);
  if (file.graph.has_estimates()) file.ends.goals_of_h = ends.goals;
  return file;
}

bool says_yes(std::string_view word) {
  const std::string lower = lower_case(trim(word));
  return lower == "true" || lower == "yes" || lower == "1" || lower == "directed";
}

}  // namespace pathscope
