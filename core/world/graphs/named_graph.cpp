#include "world/graphs/named_graph.hpp"

#include <charconv>
#include <numeric>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

double amount_in(std::string_view text, const char* noun, double most, int line) {
  const std::optional<double> value = parse_real(text);
  if (!value) throw InputError(fmt::format("the {} {} is no number", noun, in_quotes(text)), line);
  if (*value < 0)
    throw InputError(
        fmt::format("the {} {} is negative, and these searches need 0 or more", noun, trim(text)),
        line);
  if (*value > most)
    throw InputError(fmt::format("the {} {} is above the limit of {}", noun, trim(text),
                                 with_commas(std::llround(most))),
                     line);
  return *value + 0.0;
}

// "07" and "+7" are other names than "7".
std::optional<std::size_t> plain_number(std::string_view name) {
  if (name.empty() || name[0] < '1' || name[0] > '9') return std::nullopt;
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  const bool is_whole = error == std::errc() && end == name.data() + name.size();
  return is_whole && number <= kMostGraphNodes ? std::optional(number) : std::nullopt;
}

}  // namespace

NodeId NamedGraph::find(std::string_view name) const {
  const auto found = std::ranges::lower_bound(
      nodes, name, {}, [](const Node& node) { return std::string_view(node.name); });
  return found != nodes.end() && found->name == name ? static_cast<NodeId>(found - nodes.begin())
                                                     : kNoNode;
}

bool NamedGraph::has_estimates() const {
  return std::ranges::any_of(nodes, [](const Node& node) { return node.h.has_value(); });
}

Bounds NamedGraph::bounds() const {
  if (nodes.empty()) return {Point(0), Point(0)};
  Bounds box = {nodes.front().at, nodes.front().at};
  for (const Node& node : nodes) box = {glm::min(box.min, node.at), glm::max(box.max, node.at)};
  return box;
}

void NamedGraph::sort_by_name() {
  if (std::ranges::is_sorted(nodes, {}, &Node::name)) return;
  std::vector<NodeId> order(nodes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](NodeId a, NodeId b) { return nodes[a].name < nodes[b].name; });
  std::vector<NodeId> new_number(nodes.size());
  std::vector<Node> sorted;
  sorted.reserve(nodes.size());
  for (const NodeId old : order) {
    new_number[old] = static_cast<NodeId>(sorted.size());
    sorted.push_back(std::move(nodes[old]));
  }
  nodes = std::move(sorted);
  for (Link& link : links)
    std::tie(link.from, link.to) = std::pair(new_number[link.from], new_number[link.to]);
}

void check_graph_size(std::size_t nodes, std::size_t links, int line) {
  if (nodes > kMostGraphNodes || links > kMostGraphLinks)
    throw InputError(fmt::format("the graph is too large: the limits are {} nodes and {} edges",
                                 with_commas(kMostGraphNodes), with_commas(kMostGraphLinks)),
                     line);
}

void check_node_name(std::string_view name, int line) {
  constexpr std::size_t kLongestName = 200;
  if (trim(name).empty()) throw InputError("a node has no name", line);
  if (name.size() > kLongestName)
    throw InputError(
        fmt::format("the name {} is longer than {} bytes", in_quotes(name), kLongestName), line);
  if (!is_one_line_of_text(name))
    throw InputError(fmt::format("the name {} is not one line of plain text", in_quotes(name)),
                     line);
}

double edge_cost_in(std::string_view text, int line) {
  return amount_in(text, "cost", kDearestEdge, line);
}

double estimate_in(std::string_view text, int line) {
  return amount_in(text, "h", kHighestEstimate, line);
}

NodeId& GraphBuilder::entry_for(std::string_view name) {
  const auto number = plain_number(name);
  // In a large graph each name that shares a bucket costs another trip to memory.
  if (by_name_.empty()) by_name_.max_load_factor(0.25F);
  if (!number) return by_name_.try_emplace(std::string(name), kNoNode).first->second;
  if (*number >= by_number_.size()) by_number_.resize(*number + 1, kNoNode);
  return by_number_[*number];
}

bool GraphBuilder::has(const std::string& name) const {
  const auto number = plain_number(name);
  return number ? *number < by_number_.size() && by_number_[*number] != kNoNode
                : by_name_.contains(name);
}

NodeId GraphBuilder::node(std::string_view name, int line) {
  NodeId& entry = entry_for(name);
  if (entry != kNoNode) return entry;
  check_node_name(name, line);
  check_graph_size(node_count() + 1, 0, line);
  entry = static_cast<NodeId>(node_count());
  graph_.nodes.push_back({std::string(name)});
  is_placed_.push_back(false);
  return entry;
}

void GraphBuilder::link(const NamedGraph::Link& link, int line) {
  check_graph_size(0, graph_.links.size() + 1, line);
  graph_.links.push_back(link);
}

void GraphBuilder::place(NodeId node, Point at) {
  constexpr double kFarthest = 1e15;
  graph_.nodes[node].at = glm::clamp(at, -kFarthest, kFarthest);
  is_placed_[node] = true;
}

NamedGraph GraphBuilder::finish() {
  by_name_ = {};
  graph_.has_positions = placed_count() == node_count();
  if (!graph_.has_positions) {
    for (NamedGraph::Node& node : graph_.nodes) node.at = Point(0);
  }
  graph_.sort_by_name();
  return std::move(graph_);
}

}  // namespace pathscope
