#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/graphs/listed_ways.hpp"
#include "io/graphs/python_values.hpp"
#include "io/graphs/tables/graph_tables.hpp"

namespace pathscope {
namespace {

// Whether a dictionary of neighbours is a full adjacency matrix, as pandas writes one.
bool is_full_matrix(const Json& tree) {
  return tree.members().size() > 1 && std::ranges::all_of(tree.members(), [&](const Json& row) {
           return is_dictionary(row) && row.members().size() == tree.members().size() &&
                  !is_dictionary(row.members()[0]);
         });
}

class NetworkxReader {
 public:
  explicit NetworkxReader(TableReading& table) : graph_(table) {
    graph_.values.headings.defaulted = "weight";
  }

  GraphFile read(const Json& tree, bool is_one_way) {
    if (is_list(tree)) {
      take_edges(tree, is_one_way);
    } else if (is_node_link_data(tree)) {
      take_node_link_data(tree);
    } else {
      take_neighbours(tree);
    }
    return graph_.file();
  }

 private:
  NodeId node(const Json& name) { return graph_.node(python_name(name), name.line()); }

  // A number, or a dictionary of attributes.
  void describe_edge(const Json& data) {
    if (!is_dictionary(data)) return graph_.set_value("cost", python_name(data));
    for (const Json& value : data.members()) {
      if (is_dictionary(value) && parse_int(value.key()))
        throw InputError("is the dictionary of a multigraph; print its edges instead");
      if (value.key() != "source" && value.key() != "target" && value.type() != Json::Type::Null)
        graph_.set_value(value.key(), python_name(value));
    }
  }

  void take_edges(const Json& edges, bool is_one_way) {
    if (!is_one_way) graph_.directions = GraphReading::Directions::Unstated;
    for (const Json& edge : edges.items()) {
      const bool is_record = is_dictionary(edge);
      const NodeId from = node(is_record ? edge.at("source") : edge.items()[0]);
      const NodeId to = node(is_record ? edge.at("target") : edge.items()[1]);
      graph_.add_link(from, to, is_one_way, edge.line());
      if (is_record) {
        describe_edge(edge);
      } else if (edge.items().size() == 4 && !is_dictionary(edge.items()[3])) {
        graph_.set_value("third", python_name(edge.items()[2]));
        graph_.set_value("fourth", python_name(edge.items()[3]));
      } else if (edge.items().size() > 2) {
        describe_edge(edge.items().back());
      }
    }
  }

  bool is_pair(const Json& next) const {
    return is_list(next) && next.items().size() == 2 && !graph_.has(python_name(next));
  }

  // The neighbour's index in each pair: 0 for (neighbour, cost), and 1 for (cost, neighbour).
  std::size_t place_of_neighbours(const Json& tree) {
    bool has_pairs = false;
    std::array<bool, 2> are_nodes = {true, true};
    std::array<bool, 2> are_numbers = {true, true};
    for (const Json& entry : tree.members()) {
      for (const Json& next : is_list(entry) ? std::span(entry.items()) : std::span<const Json>()) {
        if (!is_pair(next)) continue;
        has_pairs = true;
        for (const int place : {0, 1}) {
          are_nodes[place] &= graph_.has(python_name(next.items()[place]));
          are_numbers[place] &= next.items()[place].type() == Json::Type::Number;
        }
      }
    }
    if (has_pairs && are_numbers[0] && are_numbers[1] && (are_nodes[1] || !are_nodes[0]))
      graph_.assumptions.emplace_back(
          "Its pairs are taken for (neighbour, cost), and not for (cost, neighbour).");
    return are_numbers[0] && !are_numbers[1] ? 1 : 0;
  }

  void take_neighbours(const Json& tree) {
    graph_.directions = GraphReading::Directions::FromEachNode;
    for (const Json& entry : tree.members()) graph_.node(entry.key(), entry.line());
    if (is_full_matrix(tree)) return take_matrix(tree);
    const std::size_t place = place_of_neighbours(tree);
    for (const Json& entry : tree.members()) {
      const NodeId from = graph_.node(entry.key(), entry.line());
      for (const Json& next : is_list(entry) ? entry.items() : entry.members()) {
        const bool has_cost = is_list(entry) && is_pair(next);
        const NodeId to = is_dictionary(entry) ? graph_.node(next.key(), next.line())
                                               : node(has_cost ? next.items()[place] : next);
        graph_.add_link(from, to, true, next.line());
        if (has_cost || is_dictionary(entry))
          describe_edge(has_cost ? next.items()[1 - place] : next);
      }
    }
  }

  // pandas puts the columns outside, and people the rows. That is the same only if it is symmetric.
  void take_matrix(const Json& tree) {
    for (const Json& entry : tree.members()) {
      const NodeId from = graph_.node(entry.key(), entry.line());
      for (const Json& cell : entry.members()) {
        const std::string text = python_name(cell);
        const auto cost = cost_in_entry(text);
        if (!cost) continue;
        graph_.add_link(from, graph_.node(cell.key(), cell.line()), true, cell.line());
        graph_.set_value("cost", *cost);
        graph_.links().back().cost = parse_real(*cost).value_or(1);
      }
    }
    if (const ListedWays ways = listed_ways(graph_.links()); ways.has_single || !ways.costs_agree)
      graph_.assumptions.emplace_back(
          "Edges are taken to run from the outer key to the inner one, though pandas writes them "
          "the other way round.");
  }

  void describe_node(NodeId node, const Json& entry) {
    if (const Json* h = entry.find("h")) graph_[node].h = estimate_in(h->spelling(), h->line());
    const Json* x = entry.find("x");
    const Json* y = entry.find("y");
    if (x != nullptr && y != nullptr) graph_.place(node, {x->number(), -y->number()});
  }

  // Nodes without an id go by their place in the list.
  void take_node_link_data(const Json& tree) {
    const Json* directed = tree.find("directed");
    if (directed == nullptr) graph_.directions = GraphReading::Directions::Unstated;
    for (const Json& entry : tree.at("nodes").items()) {
      const Json* id = is_dictionary(entry) ? entry.find("id") : &entry;
      const NodeId added = id != nullptr ? node(*id) : node(graph_.node_count());
      if (!is_dictionary(entry)) continue;
      describe_node(added, entry);
      if (id == nullptr && entry.find("name") != nullptr)
        graph_.label(added, entry.at("name").spelling(), entry.line());
    }
    const std::size_t listed = graph_.node_count();
    for (const Json& edge : tree.at(tree.find("links") != nullptr ? "links" : "edges").items()) {
      const NodeId from = node(edge.at("source"));
      graph_.add_link(from, node(edge.at("target")), directed != nullptr && directed->flag(),
                      edge.line());
      if (graph_.node_count() > listed) edge.reject("has an end that is no node's id");
      describe_edge(edge);
    }
  }

  GraphReading graph_;
};

}  // namespace

bool is_node_link_data(const Json& tree) {
  if (!is_dictionary(tree) || tree.find("nodes") == nullptr) return false;
  const Json* edges = tree.find("links") != nullptr ? tree.find("links") : tree.find("edges");
  return edges != nullptr && is_list(*edges) &&
         (edges->items().empty() ||
          (is_dictionary(edges->items()[0]) && edges->items()[0].find("source") != nullptr));
}

GraphFile read_networkx(const Json& tree, TableReading& table, bool is_one_way) {
  return NetworkxReader(table).read(tree, is_one_way);
}

}  // namespace pathscope
