#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/text/xml.hpp"

namespace pathscope {
namespace {

// An element's attributes and data alike, by their names. They point into the document.
class Values {
 public:
  void set(std::string_view name, std::string_view value) {
    constexpr std::size_t kMostValues = 200;
    if (trim(value).empty()) return;
    const auto known = std::ranges::find(all, name, &Entry::first);
    if (known != all.end()) known->second = value;
    if (known == all.end() && all.size() < kMostValues) all.emplace_back(name, value);
  }

  // The value of the first of `names` that is present, in any letter case. Empty if none is.
  std::string_view first_of(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
      for (const auto& [key, value] : all) {
        if (key.size() == name.size() && lower_case(key) == name) return value;
      }
    }
    return {};
  }

  using Entry = std::pair<std::string_view, std::string_view>;
  std::vector<Entry> all;
};

// yEd keeps what it draws in elements of its own, within an element's data.
pugi::xml_node drawn_part(pugi::xml_node element,
                          const std::function<bool(pugi::xml_node)>& is_it) {
  for (const pugi::xml_node data : element.children()) {
    if (local_name(data) != "data") continue;
    if (const pugi::xml_node part = data.find_node(is_it); !part.empty()) return part;
  }
  return {};
}

std::string_view text_of_label(pugi::xml_node part) {
  const std::string_view name = local_name(part);
  if (!name.ends_with("Label") && name != "Label.Text") return {};
  return trim(part.attribute("Text").as_string(part.child_value()));
}

std::string_view drawn_label(pugi::xml_node element) {
  return text_of_label(
      drawn_part(element, [](pugi::xml_node part) { return !text_of_label(part).empty(); }));
}

std::optional<Point> drawn_middle(pugi::xml_node element) {
  const pugi::xml_node box = drawn_part(element, [](pugi::xml_node part) {
    return local_name(part) == "Geometry" || local_name(part) == "RectD";
  });
  if (box.empty()) return std::nullopt;
  Values sizes;
  for (const pugi::xml_attribute size : box.attributes()) sizes.set(size.name(), size.value());
  const auto size = [&](std::string_view name) {
    return parse_real(sizes.first_of({name})).value_or(0);
  };
  return Point{size("x") + size("width") / 2, size("y") + size("height") / 2};
}

class GraphMlReader {
 public:
  GraphMlReader(const Xml& xml, TableReading& table) : xml_(xml), graph_(table) {}

  GraphFile read() {
    pugi::xml_node graph;
    for (const pugi::xml_node child : xml_.root().children()) {
      if (local_name(child) == "key") take_key(child);
      if (local_name(child) != "graph") continue;
      if (!graph.empty())
        throw InputError("a second graph begins here, and a file can hold only one",
                         xml_.line_of(child));
      graph = child;
    }
    is_on_globe_ = values_of(graph, {}).first_of({"crs"}).find("4326") != std::string_view::npos;
    graph_.values.headings.captions = "label";
    graph_.directions = GraphReading::Directions::Unstated;
    // Edges may come before their nodes.
    each_element(graph, "node", 0, [&](pugi::xml_node node) { take_node(node); });
    each_element(graph, "edge", 0, [&](pugi::xml_node edge) { take_edge(edge); });
    return graph_.file();
  }

 private:
  // A node or an edge can hold a graph of its own.
  void each_element(pugi::xml_node graph, std::string_view name, int depth,
                    const std::function<void(pugi::xml_node)>& take) {
    if (depth > 64) throw InputError("the graph is nested more than 64 deep", xml_.line_of(graph));
    for (const pugi::xml_node child : graph.children()) {
      if (local_name(child) == "hyperedge")
        throw InputError("a hyperedge cannot be searched", xml_.line_of(child));
      if (local_name(child) == "locator")
        throw InputError("this graph lies in another file, which is not followed",
                         xml_.line_of(child));
      if (local_name(child) == name) take(child);
      // Graph Online wraps them.
      if (local_name(child) == std::string(name) + "s") each_element(child, name, depth + 1, take);
      for (const pugi::xml_node inner : child.children()) {
        if (local_name(inner) == "graph") each_element(inner, name, depth + 1, take);
      }
    }
  }

  void take_key(pugi::xml_node key) {
    const std::string_view name = key.attribute("attr.name").as_string(key.attribute("id").value());
    key_names_[key.attribute("id").value()] = name;
    const std::string_view owner = key.attribute("for").as_string("all");
    for (const pugi::xml_node child : key.children()) {
      if (local_name(child) != "default") continue;
      if (owner == "node" || owner == "all") node_defaults_.set(name, child.child_value());
      if (owner == "edge" || owner == "all") edge_defaults_.set(name, child.child_value());
    }
  }

  Values values_of(pugi::xml_node element, Values values) const {
    for (const pugi::xml_attribute attribute : element.attributes()) {
      const std::string_view name = attribute.name();
      if (name != "id" && !name.starts_with("source") && !name.starts_with("target") &&
          !name.starts_with("vertex"))
        values.set(name, attribute.value());
    }
    for (const pugi::xml_node data : element.children()) {
      if (local_name(data) != "data") continue;
      const std::string_view key = data.attribute("key").value();
      const auto named = key_names_.find(key);
      values.set(named != key_names_.end() ? named->second : key, data.child_value());
    }
    if (values.first_of({"label"}).empty()) values.set("label", drawn_label(element));
    return values;
  }

  // On a screen y runs down, and on a map up.
  std::optional<Point> position_of(pugi::xml_node element, const Values& values) {
    if (const auto drawn = drawn_middle(element)) return drawn;
    if (const auto drawn =
            parse_point(values.first_of({"positionx"}), values.first_of({"positiony"})))
      return drawn;
    auto at = parse_point(values.first_of({"x"}), values.first_of({"y"}));
    const auto listed = split(values.first_of({"coords", "pos", "position"}), "()[], ");
    if (!at && listed.size() >= 2) at = parse_point(listed[0], listed[1]);
    auto degrees =
        parse_point(values.first_of({"lon", "longitude"}), values.first_of({"lat", "latitude"}));
    if (at && is_on_globe_) degrees = at;
    if (at && at != degrees) return Point{at->x, -at->y};
    if (!degrees) return std::nullopt;
    if (!latitude_) latitude_ = degrees->y;
    return from_globe(degrees->x, degrees->y, *latitude_);
  }

  void take_node(pugi::xml_node element) {
    const int line = xml_.line_of(element);
    const std::string id = element.attribute("id").value();
    if (graph_.has(id))
      throw InputError(fmt::format("two nodes have the id {}", in_quotes(id)), line);
    const NodeId node = graph_.node(id, line);
    const Values values = values_of(element, node_defaults_);
    graph_.label(node, values.first_of({"label", "name", "maintext"}), line);
    if (const std::string_view h = values.first_of({"h", "heuristic"}); !h.empty())
      graph_[node].h = estimate_in(h, line);
    if (yes_or_no(values.first_of({"start"})) == true) graph_.mark_start(node, line);
    if (yes_or_no(values.first_of({"goal"})) == true) graph_.mark_goal(node);
    if (const auto at = position_of(element, values)) graph_.place(node, *at);
  }

  NodeId end_of(pugi::xml_node edge, const char* role, const char* other_name, int line) {
    const std::string id = edge.attribute(role).as_string(edge.attribute(other_name).value());
    if (!graph_.has(id))
      throw InputError(fmt::format("this edge's {} {} is no node's id", role, in_quotes(id)), line);
    return graph_.node(id, line);
  }

  void take_edge(pugi::xml_node element) {
    const int line = xml_.line_of(element);
    NodeId from = end_of(element, "source", "vertex1", line);
    NodeId to = end_of(element, "target", "vertex2", line);
    const Values values = values_of(element, edge_defaults_);
    auto is_one_way = yes_or_no(values.first_of({"directed", "isdirect"}));
    if (!is_one_way) is_one_way = yes_or_no(element.parent().attribute("edgedefault").value());
    // yEd calls every graph directed. Its arrows show what was meant.
    const pugi::xml_node arrows =
        drawn_part(element, [](pugi::xml_node part) { return local_name(part) == "Arrows"; });
    if (!arrows.empty()) {
      const auto has_head = [&](const char* end) {
        return std::string_view(arrows.attribute(end).as_string("none")) != "none";
      };
      is_one_way = has_head("source") != has_head("target");
      if (*is_one_way && has_head("source")) std::swap(from, to);
    }
    if (is_one_way) graph_.directions = GraphReading::Directions::Stated;
    graph_.add_link(from, to, is_one_way.value_or(false), line);
    for (const auto& [name, value] : values.all) {
      if (name != "directed" && name != "isDirect")
        graph_.set_value(name, name == "label" ? caption_value(value) : value);
    }
  }

  const Xml& xml_;
  GraphReading graph_;
  std::map<std::string_view, std::string_view> key_names_;  // by the keys' ids
  Values node_defaults_;
  Values edge_defaults_;
  bool is_on_globe_ = false;
  std::optional<double> latitude_;  // of the first node
};

}  // namespace

GraphFile read_graphml(const Xml& xml, TableReading& table) {
  return GraphMlReader(xml, table).read();
}

}  // namespace pathscope
