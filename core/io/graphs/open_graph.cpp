#include "io/graphs/open_graph.hpp"

#include "io/beside.hpp"
#include "io/graphs/dimacs.hpp"
#include "io/graphs/dot.hpp"
#include "io/graphs/edge_list.hpp"
#include "io/graphs/xml_graphs.hpp"
#include "io/xml.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

Loaded of_graph(Format format, GraphFile file) {
  Loaded loaded = {format, {}};
  loaded.scene.graph = share(std::move(file.graph));
  loaded.scene.ends = std::move(file.ends);
  loaded.notes = std::move(file.notes);
  loaded.assumed_direction = file.assumed_direction;
  loaded.lists_both_ways = format == Format::AdjacencyMatrix;
  if (!file.assumed_direction.empty()) loaded.notes.push_back(file.assumed_direction);
  return loaded;
}

// A network's files of distances and of times, NAME-d.X.gr and NAME-t.X.gr, share NAME-d.X.co.
Path coordinates_beside(const std::filesystem::path& path, std::size_t nodes) {
  std::string name = path.stem().string() + ".co";
  auto file = file_beside(path, name);
  if (const std::size_t times = name.find("-t."); !file && times != std::string::npos)
    file = file_beside(path, name.replace(times, 3, "-d."));
  if (!file || file == path) return {};
  return with_text_of(file->string(),
                      [&](std::string_view text) { return read_dimacs_coordinates(text, nodes); });
}

void settle_direction(Loaded& loaded, bool is_directed) {
  if (!is_directed || !loaded.lists_both_ways) set_all_one_way(loaded.scene, is_directed);
  std::erase(loaded.notes, loaded.assumed_direction);
}

}  // namespace

std::optional<Loaded> open_xml_graph(const Xml& xml) {
  if (local_name(xml.root()) == "graphml") return of_graph(Format::GraphMl, read_graphml(xml));
  if (local_name(xml.root()) == "SEARCH") return of_graph(Format::AiSpace, read_aispace(xml));
  return std::nullopt;
}

std::optional<Loaded> open_declared_graph(std::string_view text,
                                          const std::filesystem::path& path) {
  if (looks_like_dot(text)) return of_graph(Format::Dot, read_dot(text));
  if (!looks_like_dimacs(text)) return std::nullopt;
  return of_graph(Format::Dimacs, read_dimacs(text, [&](std::size_t nodes) {
                    return coordinates_beside(path, nodes);
                  }));
}

std::optional<Loaded> open_graph_table(std::string_view text, bool is_graph) {
  const Likeness likeness = likeness_to_adjacency_matrix(text);
  if (likeness == Likeness::Sure ||
      (is_graph && likeness != Likeness::None && !looks_like_edge_list(text)))
    return of_graph(Format::AdjacencyMatrix, read_adjacency_matrix(text));
  if (is_graph || looks_like_edge_list(text))
    return of_graph(Format::EdgeList, read_edge_list(text));
  return std::nullopt;
}

const Parameters<Loaded>& graph_file_parameters() {
  static const Parameters<Loaded> parameters = {
      {{.key = "directed",
        .label = "One-way edges",
        .help = "Makes all of a graph's edges one-way, as its file lists them, or all two-way.",
        .type = ParameterInfo::Type::Switch},
       [](const Loaded& loaded) {
         return loaded.scene.graph && loaded.scene.graph->has_one_way_links() ? 1.0 : 0.0;
       },
       [](Loaded& loaded, double on) { settle_direction(loaded, on != 0); }}};
  return parameters;
}

}  // namespace pathscope
