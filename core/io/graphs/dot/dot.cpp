#include <memory>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/dot/dot_text.hpp"
#include "io/graphs/dot/dot_tokens.hpp"
#include "io/graphs/graph_readers.hpp"

namespace pathscope {
namespace {

// The attributes that Graphviz uses to draw an edge. None of them is a cost.
constexpr std::string_view kDrawingAttributes =
    "arrowhead arrowsize arrowtail class color colorscheme comment constraint decorate dir "
    "edgehref edgetarget edgetooltip edgeurl fillcolor fontcolor fontname fontsize head_lp "
    "headclip headhref headport headtarget headtooltip headurl href id key labelangle "
    "labeldistance labelfloat labelfontcolor labelfontname labelfontsize labelhref labeltarget "
    "labeltooltip labelurl layer lhead lp ltail minlen nojustify penwidth pos samehead sametail "
    "showboxes style tail_lp tailclip tailhref tailport tailtarget tailtooltip tailurl target "
    "tooltip url xlp";

using Attributes = std::map<std::string, std::string, std::less<>>;

// Merges the two. Where both have a key, `later` wins.
Attributes overlaid(const Attributes& earlier, Attributes later) {
  later.insert(earlier.begin(), earlier.end());
  return later;
}

std::string_view value_of(const Attributes& attributes, std::string_view key,
                          std::string_view otherwise = {}) {
  const auto found = attributes.find(key);
  return found != attributes.end() && !found->second.empty() ? found->second : otherwise;
}

class DotReader {
 public:
  DotReader(std::string_view text, TableReading& table) : tokens_(text), graph_(table) {
    for (const std::string_view name : split(kDrawingAttributes, " ")) drawing_.emplace(name);
    for (const ColumnRule& rule : table.choices.columns) drawing_.erase(lower_case(rule.column));
    graph_.values.headings = {
        .captions = "label xlabel", .others = "len", .defaulted = "weight len", .ruling = "cost"};
  }

  GraphFile read() {
    is_strict_ = tokens_.take_if("strict");
    is_directed_ = tokens_.take_if("digraph");
    if (!is_directed_) tokens_.expect("graph");
    if (tokens_.peek().is_name()) tokens_.take_name();
    Block whole;
    read_block(whole, {}, 0);
    tokens_.take_if(";");
    if (tokens_.peek().is("graph") || tokens_.peek().is("digraph"))
      throw InputError("a second graph begins here, and a file can hold only one",
                       tokens_.peek().line);
    if (tokens_.peek().kind != DotTokens::Token::Kind::End) tokens_.reject("the end of the file");
    for (const Edge& edge : strict_edges_) add_link(edge);
    if (invisible_edges_ > 0)
      graph_.notes.push_back(
          fmt::format("Passed over: {}.", counted(invisible_edges_, "invisible edge")));
    return graph_.file();
  }

 private:
  using Nodes = std::vector<NodeId>;
  struct Defaults {
    Attributes node;
    Attributes edge;
  };
  // The graph, or a subgraph. One with a name can be opened again, and keeps what it has.
  struct Block {
    Defaults own;
    std::set<NodeId> nodes;  // of a subgraph, which can be an end of edges
    std::map<std::string, std::unique_ptr<Block>> named;
  };
  struct Edge {
    NodeId from;
    NodeId to;
    Attributes attributes;
    int line;
  };

  void read_block(Block& block, const Defaults& outer, int depth) {
    if (depth > 64) throw InputError("the graph is nested more than 64 deep", tokens_.peek().line);
    tokens_.expect("{");
    Defaults defaults = {overlaid(outer.node, block.own.node),
                         overlaid(outer.edge, block.own.edge)};
    while (!tokens_.take_if("}")) {
      if (tokens_.take_if(";") || tokens_.take_if(",")) continue;
      if (tokens_.take_if("graph")) {
        read_attributes({});
      } else if (tokens_.take_if("node")) {
        block.own.node = read_attributes(block.own.node);
        defaults.node = overlaid(outer.node, block.own.node);
      } else if (tokens_.take_if("edge")) {
        block.own.edge = read_attributes(block.own.edge);
        defaults.edge = overlaid(outer.edge, block.own.edge);
      } else {
        read_statement(block, defaults, depth);
      }
    }
  }

  Attributes read_attributes(Attributes attributes) {
    constexpr std::size_t kMostAttributes = 100;
    constexpr int kLongestValue = 1000;
    while (tokens_.take_if("[")) {
      while (!tokens_.take_if("]")) {
        if (tokens_.take_if(",") || tokens_.take_if(";")) continue;
        const std::string key = lower_case(tokens_.take_name());
        std::string value = tokens_.take_if("=") ? tokens_.take_name() : "true";
        attributes[key] = value.size() > kLongestValue ? shortened(value, kLongestValue) : value;
        if (attributes.size() > kMostAttributes)
          throw InputError("this has more than 100 attributes", tokens_.peek().line);
      }
    }
    return attributes;
  }

  Nodes read_subgraph(Block& parent, const Defaults& defaults, int depth) {
    Block unnamed;
    Block* block = &unnamed;
    if (tokens_.take_if("subgraph") && tokens_.peek().is_name()) {
      auto& named = parent.named[tokens_.take_name()];
      if (!named) named = std::make_unique<Block>();
      block = named.get();
    }
    read_block(*block, defaults, depth + 1);
    return {block->nodes.begin(), block->nodes.end()};
  }

  // Returns nothing if the statement is a setting of the graph, such as rankdir=LR.
  std::optional<Nodes> read_nodes(const Defaults& defaults) {
    Nodes nodes;
    do {
      const int line = tokens_.peek().line;
      if (!tokens_.peek().is_name()) tokens_.reject("a node or }");
      const std::string id = tokens_.take_name();
      if (tokens_.take_if("=")) return tokens_.take_name(), std::nullopt;
      while (tokens_.take_if(":")) tokens_.take_name();
      const std::size_t known = graph_.node_count();
      // An arrow from a node without a name marks where an automaton starts.
      nodes.push_back(graph_.node(trim(id).empty() ? "\"\"" : shown_dot_text(id), line));
      if (graph_.node_count() > known) describe_node(nodes.back(), defaults.node, line);
    } while (tokens_.take_if(",") && tokens_.peek().is_name());
    return nodes;
  }

  void read_statement(Block& block, const Defaults& defaults, int depth) {
    const int line = tokens_.peek().line;
    std::vector<Nodes> ends;
    bool is_subgraph = false;
    do {
      is_subgraph = tokens_.peek().is("subgraph") || tokens_.peek().is("{");
      auto nodes = is_subgraph ? read_subgraph(block, defaults, depth) : read_nodes(defaults);
      if (!nodes) return;
      if (depth > 0) block.nodes.insert(nodes->begin(), nodes->end());
      ends.push_back(std::move(*nodes));
      if (tokens_.peek().is(is_directed_ ? "--" : "->"))
        throw InputError(is_directed_
                             ? "the edges of a digraph are written with ->"
                             : "the edges of a graph are written with --; only a digraph has ->",
                         tokens_.peek().line);
    } while (tokens_.take_if(is_directed_ ? "->" : "--"));
    const Attributes own = read_attributes({});
    if (ends.size() == 1 && !is_subgraph) {
      for (const NodeId node : ends[0]) describe_node(node, own, line);
    }
    for (std::size_t next = 1; next < ends.size(); ++next) {
      stated_edges_ += ends[next - 1].size() * ends[next].size();
      check_graph_size(0, stated_edges_, line);
      for (const NodeId from : ends[next - 1]) {
        for (const NodeId to : ends[next]) add_edge({from, to, own, line}, defaults.edge);
      }
    }
  }

  void describe_node(NodeId node, const Attributes& attributes, int line) {
    for (const auto& [key, written] : attributes) {
      const std::string value = shown_dot_text(written, graph_[node].name);
      std::string_view h = key == "h" || key == "heuristic" ? std::string_view(value) : "";
      if (std::string_view beside = value; key == "xlabel") h = take_estimate(beside);
      if (!h.empty()) graph_[node].h = estimate_in(h, line);
      if (key == "label") graph_.label(node, written == "\\N" ? "" : value, line);
      if (key == "start" && yes_or_no(value) == true) graph_.mark_start(node, line);
      if (key == "goal" && yes_or_no(value) == true) graph_.mark_goal(node);
      if (key != "pos" || value.empty()) continue;
      const auto words = split(value, ",! ()[]");
      const auto at = words.size() >= 2 ? parse_point(words[0], words[1]) : std::nullopt;
      if (!at) throw InputError(fmt::format("pos must be \"x,y\", not {}", in_quotes(value)), line);
      graph_.place(node, {at->x, -at->y});
    }
  }

  // In a strict graph, a second statement only adds its own attributes to the first edge.
  void add_edge(Edge edge, const Attributes& defaults) {
    if (is_strict_) {
      const auto ends = is_directed_ || edge.from < edge.to ? std::pair(edge.from, edge.to)
                                                            : std::pair(edge.to, edge.from);
      const auto [known, is_new] = strict_indices_.try_emplace(ends, strict_edges_.size());
      if (is_new) strict_edges_.push_back({edge.from, edge.to, defaults, edge.line});
      Attributes& attributes = strict_edges_[known->second].attributes;
      attributes = overlaid(attributes, std::move(edge.attributes));
    } else {
      edge.attributes = overlaid(defaults, std::move(edge.attributes));
      add_link(edge);
    }
  }

  // An edge counts as it is drawn: one-way if just one of its ends has an arrow.
  void add_link(const Edge& edge) {
    const Attributes& attributes = edge.attributes;
    if (value_of(attributes, "style").find("invis") != std::string_view::npos)
      return void(++invisible_edges_);
    const std::string_view way = value_of(attributes, "dir", is_directed_ ? "forward" : "none");
    const bool has_head =
        (way == "forward" || way == "both") && value_of(attributes, "arrowhead") != "none";
    const bool has_tail =
        (way == "back" || way == "both") && value_of(attributes, "arrowtail") != "none";
    const bool is_reversed = has_tail && !has_head;
    graph_.add_link(is_reversed ? edge.to : edge.from, is_reversed ? edge.from : edge.to,
                    has_head != has_tail, edge.line);
    for (const auto& [key, value] : attributes) {
      if (!drawing_.contains(key)) graph_.set_value(key, caption_value(shown_dot_text(value)));
    }
  }

  DotTokens tokens_;
  GraphReading graph_;
  std::set<std::string, std::less<>> drawing_;  // attributes that are no columns
  bool is_strict_ = false;
  bool is_directed_ = false;
  std::vector<Edge> strict_edges_;  // held until the end, as later statements can change them
  std::map<std::pair<NodeId, NodeId>, std::size_t> strict_indices_;
  std::size_t stated_edges_ = 0;
  std::size_t invisible_edges_ = 0;
};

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

GraphFile read_dot(std::string_view text, TableReading& table) {
  return DotReader(text, table).read();
}

}  // namespace pathscope
