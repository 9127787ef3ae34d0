#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/text/xml.hpp"

namespace pathscope {

// Edges are one-way, and name their nodes by index. A node's name may be empty.
GraphFile read_aispace(const Xml& xml, TableReading& table) {
  const pugi::xml_node root = xml.root().child("GRAPH");
  const auto field = [](pugi::xml_node element, const char* name) {
    return std::string(trim(element.child_value(name)));
  };
  GraphReading graph(table);
  for (const pugi::xml_node element : root.children("NODE")) {
    const int line = xml.line_of(element);
    const std::string index = field(element, "INDEX");
    if (index.empty() || graph.has(index))
      throw InputError("each NODE needs an INDEX of its own", line);
    const NodeId node = graph.node(index, line);
    graph.label(node, field(element, "NAME"), line);
    if (const std::string h = field(element, "HEURISTICVALUE"); !h.empty())
      graph[node].h = estimate_in(h, line);
    if (const auto at = parse_point(field(element, "XPOS"), field(element, "YPOS")))
      graph.place(node, *at);
    if (lower_case(field(element, "TYPE")) == "start") graph.mark_start(node, line);
    if (lower_case(field(element, "TYPE")) == "goal") graph.mark_goal(node);
  }
  for (const pugi::xml_node element : root.children("EDGE")) {
    const int line = xml.line_of(element);
    const auto end = [&](const char* name) {
      if (!graph.has(field(element, name)))
        throw InputError(fmt::format("this edge's {} {} is no node's INDEX", name,
                                     in_quotes(field(element, name))),
                         line);
      return graph.node(field(element, name), line);
    };
    const NodeId from = end("STARTINDEX");
    graph.add_link(from, end("ENDINDEX"), true, line);
    graph.set_value("cost", field(element, "COST"));
  }
  return graph.file();
}

}  // namespace pathscope
