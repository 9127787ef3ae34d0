// What the mouse does on a graph.
#pragma once

#include "document/editor.hpp"
#include "draw/graphs/graph_painter.hpp"

namespace pathscope {

// A name, an h or a cost that is being typed in place.
struct GraphField {
  GraphLabel::Kind kind;
  std::string node = {};  // the node's present name
  std::size_t link = 0;
  Point at = {0, 0};  // the point that the field stands beside

  // The rest is kept by show_graph_field().
  std::array<std::string, 2> texts = {};
  std::string mistake = {};
  struct Before {
    GraphLabel::Kind kind;
    Scene scene;
    std::string node;
  };
  std::optional<Before> before = {};  // the state before the first key in the present row
  int age = 0;                        // in frames
  int idle = 0;                       // frames since it last had the keyboard
};

class GraphTools {
 public:
  DrawnGraph drawn;  // in the active pane
  std::optional<GraphField> field;

  // The node under the point, or kNoNode. Of several, the nearest.
  NodeId node_at(const NamedGraph& graph, Point at) const;
  Gesture press(const Editor& editor, Document& document, Point at, bool secondary);

 private:
  const GraphLabel* label_at(Point at) const;
  std::optional<std::size_t> link_at(const NamedGraph& graph, Point at) const;
  void type_into(const NamedGraph& graph, GraphLabel::Kind kind, std::size_t owner, Point at);
  void remove_at(Document& document, Point at) const;
  Gesture drawing(GraphWorld world, NodeId first, Point at, bool is_one_way);
  Gesture moving(const NamedGraph& graph, NodeId node, Point at);
};

}  // namespace pathscope
