#include "io/graphs/dot.hpp"

#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/graphs/dot_tokens.hpp"

namespace pathscope {
namespace {

class DotReader {
 public:
  explicit DotReader(std::string_view text) : tokens_(text) {}

  GraphFile read() {
    is_strict_ = tokens_.take_if("strict");
    is_directed_ = tokens_.take_if("digraph");
    if (!is_directed_) tokens_.expect("graph");
    if (tokens_.peek().is_name()) tokens_.take();
    read_block({}, 0);
    tokens_.take_if(";");
    if (tokens_.peek().kind != DotTokens::Token::Kind::End) tokens_.reject("the end of the file");
    if (overruled_labels_ > 0)
      graph_.notes.push_back(
          fmt::format("On {}, the weight differs from the number in the label. The weight is taken "
                      "for the cost.",
                      counted(overruled_labels_, "edge")));
    graph_.has_default_cost = true;
    return graph_.file();
  }

 private:
  using Attributes = std::map<std::string, std::string>;
  using Nodes = std::vector<NodeId>;
  struct Defaults {
    Attributes node;
    Attributes edge;
  };

  // Gives the nodes that it names, as a block can be an end of edges.
  Nodes read_block(Defaults defaults, int depth) {
    if (depth > 64) throw InputError("the graph is nested more than 64 deep", tokens_.peek().line);
    tokens_.expect("{");
    Nodes named;
    while (!tokens_.take_if("}")) {
      if (tokens_.take_if(";") || tokens_.take_if(",")) continue;
      if (tokens_.take_if("graph")) {
        read_attributes({});
      } else if (tokens_.take_if("node")) {
        defaults.node = read_attributes(defaults.node);
      } else if (tokens_.take_if("edge")) {
        defaults.edge = read_attributes(defaults.edge);
      } else {
        read_statement(defaults, depth, depth > 0 ? &named : nullptr);
      }
    }
    std::ranges::sort(named);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    return named;
  }

  Attributes read_attributes(Attributes attributes) {
    while (tokens_.take_if("[")) {
      while (!tokens_.take_if("]")) {
        if (tokens_.take_if(",") || tokens_.take_if(";")) continue;
        const std::string key = lower_case(tokens_.take_name());
        std::string value = tokens_.take_if("=") ? tokens_.take_name() : "true";
        constexpr std::array kRead = {"weight", "cost", "len", "label", "xlabel",
                                      "dir",    "pos",  "h",   "start", "goal"};
        if (std::ranges::count(kRead, key) > 0) attributes[key] = value.substr(0, 1000);
      }
    }
    return attributes;
  }

  // Nothing for a setting of the graph's, as in rankdir=LR.
  std::optional<Nodes> read_end(const Defaults& defaults, int depth) {
    if (tokens_.take_if("subgraph") && tokens_.peek().is_name()) tokens_.take();
    if (tokens_.peek().is("{")) return read_block(defaults, depth + 1);
    Nodes nodes;
    do {
      const int line = tokens_.peek().line;
      if (!tokens_.peek().is_name()) tokens_.reject("a node or }");
      const std::string name = tokens_.take_name();
      if (tokens_.take_if("=")) return tokens_.take_name(), std::nullopt;
      while (tokens_.take_if(":")) tokens_.take_name();
      const bool is_new = !graph_.has(name);
      nodes.push_back(graph_.node(name, line));
      if (is_new) describe_node(nodes.back(), defaults.node, line);
    } while (tokens_.take_if(",") && tokens_.peek().is_name());
    return nodes;
  }

  void read_statement(const Defaults& defaults, int depth, Nodes* named) {
    const int line = tokens_.peek().line;
    std::vector<Nodes> ends;
    do {
      const auto nodes = read_end(defaults, depth);
      if (!nodes) return;
      if (named != nullptr) named->insert(named->end(), nodes->begin(), nodes->end());
      ends.push_back(*nodes);
      if (tokens_.peek().is(is_directed_ ? "--" : "->"))
        throw InputError(is_directed_
                             ? "the edges of a digraph are written with ->"
                             : "the edges of a graph are written with --; only a digraph has ->",
                         tokens_.peek().line);
    } while (tokens_.take_if(is_directed_ ? "->" : "--"));
    const Attributes own = read_attributes({});
    if (ends.size() == 1) {
      for (const NodeId node : ends[0]) describe_node(node, own, line);
    }
    for (std::size_t next = 1; next < ends.size(); ++next) {
      check_graph_size(0, graph_.links().size() + ends[next - 1].size() * ends[next].size(), line);
      for (const NodeId from : ends[next - 1]) {
        for (const NodeId to : ends[next]) add_edge(from, to, own, defaults.edge, line);
      }
    }
  }

  void describe_node(NodeId node, const Attributes& attributes, int line) {
    for (const auto& [key, value] : attributes) {
      if (key == "label" && value.find("\\N") == std::string::npos) take_label(node, value, line);
      if (key == "h") graph_[node].h = estimate_in(value, line);
      if (key == "start" && says_yes(value)) graph_.mark_start(node, line);
      if (key == "goal" && says_yes(value)) graph_.mark_goal(node);
      if (key != "pos") continue;
      const auto words = split(value, ",! ()");
      if (words.size() < 2 || !parse_real(words[0]) || !parse_real(words[1]))
        throw InputError(fmt::format("pos must be \"x,y\", not {}", in_quotes(value)), line);
      graph_.place(node, {*parse_real(words[0]), -*parse_real(words[1])});
    }
  }

  // People write h into it, as in "A h=5".
  void take_label(NodeId node, std::string_view label, int line) {
    const auto words = split(label, " =(),:");
    if (words.size() < 3 || words[words.size() - 2] != "h" || !parse_real(words.back()))
      return graph_.label(node, label);
    graph_[node].h = estimate_in(std::string(words.back()), line);
    const std::string_view last = words[words.size() - 3];
    graph_.label(node, std::string_view(label).substr(0, last.data() - label.data() + last.size()));
  }

  // The number may have a unit after it, as in "5 km".
  static std::string number_in_label(const Attributes& attributes) {
    const auto label = attributes.find(attributes.contains("label") ? "label" : "xlabel");
    const auto words =
        label == attributes.end() ? std::vector<std::string_view>() : split(label->second, " ");
    return !words.empty() && words.size() <= 2 && (words.size() == 1 || !parse_real(words[1]))
               ? std::string(words[0])
               : "";
  }

  std::optional<double> cost_of(const Attributes& attributes, int line) {
    const auto label = parse_real(number_in_label(attributes));
    for (const char* key : {"cost", "weight", "len"}) {
      if (!attributes.contains(key)) continue;
      const double cost = edge_cost_in(attributes.at(key), line);
      overruled_labels_ += label.value_or(cost) != cost;
      return cost;
    }
    return label ? std::optional(edge_cost_in(number_in_label(attributes), line)) : std::nullopt;
  }

  // An edge's own label says more than a weight that all edges share.
  void add_edge(NodeId from, NodeId to, const Attributes& own, const Attributes& shared, int line) {
    const std::string way = own.contains("dir")      ? own.at("dir")
                            : shared.contains("dir") ? shared.at("dir")
                            : is_directed_           ? "forward"
                                                     : "none";
    std::optional<double> cost = cost_of(own, line);
    if (!cost) cost = cost_of(shared, line);
    if (is_strict_) {
      const auto ends = is_directed_ || from < to ? std::pair(from, to) : std::pair(to, from);
      const auto [known, is_new] = strict_links_.try_emplace(ends, graph_.links().size());
      if (!is_new && cost) graph_.links()[known->second].cost = *cost;
      if (!is_new) return;
    }
    if (way == "back") std::swap(from, to);
    graph_.add_link(from, to, cost, way == "forward" || way == "back", line);
  }

  DotTokens tokens_;
  GraphReading graph_;
  bool is_strict_ = false;
  bool is_directed_ = false;
  std::map<std::pair<NodeId, NodeId>, std::size_t> strict_links_;
  std::size_t overruled_labels_ = 0;
};

std::string dot_name(std::string_view name) {
  std::string quoted = "\"";
  for (const char letter : name)
    quoted.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
  return quoted + "\"";
}

}  // namespace

bool looks_like_dot(std::string_view text) {
  try {
    DotTokens tokens(text.substr(0, 1 << 16));
    tokens.take_if("strict");
    if (!tokens.take_if("graph") && !tokens.take_if("digraph")) return false;
    return tokens.peek().is("{") || (tokens.take().is_name() && tokens.peek().is("{"));
  } catch (const InputError&) {
    return false;
  }
}

GraphFile read_dot(std::string_view text) {
  return DotReader(text).read();
}

std::string to_dot(const NamedGraph& graph, const GraphEnds& ends) {
  constexpr double kPointsToAUnit = 20;
  const bool is_directed = graph.has_one_way_links();
  std::string text = is_directed ? "digraph {\n" : "graph {\n";
  for (const auto& [name, at, h] : graph.nodes) {
    std::vector<std::string> attributes;
    if (graph.has_positions)
      attributes.push_back(
          fmt::format("pos=\"{:.1f},{:.1f}\"", at.x * kPointsToAUnit, 0.0 - at.y * kPointsToAUnit));
    if (h) attributes.push_back(fmt::format("h=\"{}\"", *h));
    if (name == ends.start) attributes.emplace_back("start=true");
    if (ends.is_goal(name)) attributes.emplace_back("goal=true, peripheries=2");
    text += fmt::format("  {} [{}];\n", dot_name(name), join(attributes, ", "));
  }
  // Graphviz itself would bend its layout to a weight.
  for (const auto& [from, to, cost, is_one_way] : graph.links)
    text += fmt::format("  {} {} {} [label=\"{}\"{}];\n", dot_name(graph.nodes[from].name),
                        is_directed ? "->" : "--", dot_name(graph.nodes[to].name), cost,
                        is_directed && !is_one_way ? ", dir=none" : "");
  return text + "}\n";
}

}  // namespace pathscope
