// The result of every graph reader, and the code that these readers share.
#pragma once

#include "io/graphs/edge_values.hpp"

namespace pathscope {

struct GraphFile {
  NamedGraph graph;
  GraphEnds ends = {};
  std::vector<std::string> notes = {};
  std::vector<std::string> assumptions = {};
};

// A reader adds the nodes and the edges with all that their file says of them. file() then settles
// the costs and the directions, in the same way for every format.
class GraphReading : public GraphBuilder {
 public:
  enum class Directions {
    Stated,       // each edge is as it was added
    Unstated,     // the file may mean its edges as one-way or as two-way
    FromEachNode  // it lists each node's neighbours, so a two-way edge comes twice
  };

  // If the table has no columns yet, it gets the columns "from" and "to".
  explicit GraphReading(TableReading& table);

  Directions directions = Directions::Stated;
  std::string hint_at_one_way;  // a sign that Unstated edges are one-way, such as a comment
  EdgeValues values;
  std::vector<std::string> notes;
  std::vector<std::string> assumptions;  // notes that the user must agree to

  void add_link(NodeId from, NodeId to, bool is_one_way, int line);
  // These set an attribute of the link that was added last.
  void set_value(std::size_t column, std::string_view text);
  void set_value(std::string_view heading, std::string_view text);

  // Sets the text that a node shows in place of its id. Labels become the names if they all differ.
  void label(NodeId node, std::string_view text, int line);
  void mark_start(NodeId node, int line);
  void mark_goal(NodeId node) { goals_.push_back(node); }

  // Throws InputError if there is no node, and FileQuestion where the file leaves a doubt.
  GraphFile file();

 private:
  void use_labels();
  void compose_names();
  void settle_directions(bool has_column);
  void settle_unstated_directions();
  GraphEnds ends();

  TableReading& table_;
  bool shows_ends_;
  std::vector<int> lines_;  // the line number of each link
  std::unordered_map<NodeId, std::string> labels_;
  std::optional<NodeId> start_;
  std::vector<NodeId> goals_;
};

// Cuts h off a node's label such as "A (h=5)", and returns the number. Empty if there is none.
std::string_view take_estimate(std::string_view& label);

// The number in an edge's label such as "w=5" or "cost: 5", or else the whole label.
std::string_view caption_value(std::string_view label);

// Nothing unless both texts are numbers.
std::optional<Point> parse_point(std::string_view x, std::string_view y);
// A place on the globe, in degrees, as a point with y down. Away from the equator a degree of
// longitude is shorter than one of latitude, so all places of a file share one `middle_latitude`.
Point from_globe(double longitude, double latitude, double middle_latitude);

}  // namespace pathscope
