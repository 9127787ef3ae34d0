// What all readers of graphs give, and what they share.
#pragma once

#include "world/graphs/named_graph.hpp"

namespace pathscope {

struct GraphFile {
  NamedGraph graph;
  GraphEnds ends = {};
  std::vector<std::string> notes = {};
  // Where the file does not say whether its edges are one-way: what was assumed, as a sentence.
  std::string assumed_direction = {};
};

// A builder that also keeps what is worth a note.
class GraphReading : public GraphBuilder {
 public:
  bool has_default_cost = false;  // whether the format itself gives an edge without one the cost 1
  GraphEnds ends;
  std::vector<std::string> notes;

  // Without a cost it costs 1.
  void add_link(NodeId from, NodeId to, std::optional<double> cost, bool is_one_way, int line);
  // A node that the file calls otherwise than by its id. Labels count if they all differ.
  void label(NodeId node, std::string_view text);
  void mark_start(NodeId node, int line);
  void mark_goal(NodeId node) { goals_.push_back(node); }

  // Throws InputError if there is no node.
  GraphFile file();

 private:
  void use_labels();

  std::unordered_map<NodeId, std::string> labels_;
  std::size_t without_cost_ = 0;
  int first_without_cost_ = 0;  // its line
  std::optional<NodeId> start_;
  std::vector<NodeId> goals_;
};

// Of a word such as "true", "yes" or "1".
bool says_yes(std::string_view word);

}  // namespace pathscope
