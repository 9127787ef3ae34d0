#include "io/formats/file_format.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/formats/foreign.hpp"
#include "io/formats/trees.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/graphs/python_values.hpp"
#include "io/graphs/tables/graph_tables.hpp"
#include "io/maps/arrays/literals.hpp"
#include "io/maps/arrays/npy.hpp"
#include "io/maps/fleets/fleet_yaml.hpp"
#include "io/maps/fleets/plan_lines.hpp"
#include "io/maps/grids/line_maze.hpp"
#include "io/maps/grids/open_grid.hpp"
#include "io/maps/ldtk.hpp"
#include "io/maps/text_map.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/maps/with_companions.hpp"
#include "io/pictures/picture_readers.hpp"
#include "io/scene/link.hpp"
#include "io/scene/scene_file.hpp"
#include "io/tables/delimited_text.hpp"
#include "io/tables/open_table.hpp"
#include "io/text/xml.hpp"
#include "io/traces/open_trace.hpp"

namespace pathscope {
namespace {

using Within = FileFormat::Within;
using In = const FileSource&;

constexpr bool kMayHoldTrace = true;

bool is_web_page(In source) {
  return lower_case(source.first_line().substr(0, 14)) == "<!doctype html";
}

Loaded open_web_page(In source) {
  auto inner = file_in_page(*source.text);
  if (!inner) throw InputError("is a web page; save the raw file that it shows");
  return open_bytes(std::move(*inner), source.path, source.hints);
}

// What is copied from a chat or a README comes between lines of backticks.
bool is_fenced(In source) {
  return source.first_line().starts_with("```") && trim(*source.text).ends_with("\n```");
}

Loaded open_fenced(In source) {
  std::string_view inner = trim(*source.text);
  while (inner.starts_with("```") && inner.ends_with("\n```")) {
    const std::string_view within =
        inner.substr(inner.find('\n'), inner.size() - 3 - inner.find('\n'));
    inner = trim(within).starts_with("```") ? trim(within) : within;
  }
  return open_bytes(std::string(inner), source.path, source.hints);
}

// TNTP's lines begin with a bracket too.
bool is_xml(In source) {
  return looks_like_xml(*source.text) && !is_web_page(source) &&
         !source.first_line().starts_with("<NUMBER OF ");
}

Loaded open_xml(In source) {
  const Xml xml(*source.text);
  FileSource parsed = source;
  parsed.xml = &xml;
  if (const FileFormat* format = format_of(parsed, Within::Xml)) return format->open(parsed);
  throw input_error(
      "is XML with the root {}; of XML, Tiled's maps, GraphML and AIspace's graphs can be opened",
      in_quotes(local_name(xml.root())));
}

// A program that holds a maze often lists the directions of its moves too, which read as a path.
bool has_likely_literal(std::string_view text) {
  return std::ranges::any_of(find_literals(text).grids, [](const Literal& list) {
    return is_named_like_a_map(list.name) ||
           (!list.name.empty() &&
            (list.cells > 2 * list.rows || list.form == Literal::Form::Quoted));
  });
}

// Cells in a variable without "path" in its name could also be walls or moves.
Loaded open_printed_path(In source) {
  Loaded loaded = open_printed_trace(source);
  if (source.hints.is_trace == LoadHints::Is::Surely) return loaded;
  for (const AssignedValue& list : python_values_assigned_in(*source.text)) {
    if (is_list(list.value) && !list.value.items().empty() && is_list(list.value.items()[0]) &&
        lower_case(list.name).find("path") == std::string::npos && loaded.assumptions.empty())
      loaded.assumptions.push_back(
          fmt::format("The cells of {} are taken for a path.", in_quotes(list.name)));
  }
  return loaded;
}

// NetworkX's edges between cells, as "(0, 0) (0, 1) {}", read as a path too, and as lists.
bool has_bracketed_edges(In source) {
  const DelimitedText reader(std::string_view(*source.text).substr(0, 1 << 14),
                             {.has_comments = true});
  const auto rows = reader.ahead(3);
  return rows.size() > 1 && std::ranges::all_of(rows, [](const TextRow& row) {
           const bool joins_cells = row.field(0).starts_with('(') && row.field(1).starts_with('(');
           return row.fields.size() <= 3 &&
                  (row.field(2).starts_with('{') ? !row.field(0).starts_with('{')
                                                 : joins_cells && !row.field(2).starts_with('('));
         });
}

std::vector<FileFormat> binary_formats() {
  return {
      {"NumPy array", Within::Bytes, [](In in) { return looks_like_npy(*in.text); }, open_npy},
      {"picture", Within::Bytes, [](In in) { return is_picture(*in.text); }, open_picture},
  };
}

std::vector<FileFormat> text_formats() {
  return {
      {"picture in plain text", Within::Text, [](In in) { return is_picture(*in.text); },
       open_picture},
      {"web page", Within::Text, is_web_page, open_web_page, kMayHoldTrace},
      {"fenced text", Within::Text, is_fenced, open_fenced, kMayHoldTrace},
      {"link", Within::Text, [](In in) { return scene_in_link(*in.text).has_value(); },
       [](In in) {
         return Loaded{Format::Scene, scene_from_json(Json::parse(*scene_in_link(*in.text)))};
       },
       kMayHoldTrace},
      {"XML", Within::Text, is_xml, open_xml},
      {"DOT", Within::Text, [](In in) { return looks_like_dot(*in.text); },
       [](In in) { return of_graph(Format::Dot, read_dot(*in.text, in.table)); }},
      {"DIMACS", Within::Text, [](In in) { return looks_like_dimacs(*in.text); }, open_dimacs},
      {"events on lines", Within::Text, has_events_on_lines, open_printed_trace, kMayHoldTrace},
      {"plan with a line for each agent", Within::Text, has_line_for_each_agent,
       open_lines_of_agents, kMayHoldTrace},
      {"plan with a line for each time", Within::Text, has_line_for_each_time, open_lines_of_times,
       kMayHoldTrace},
      {"JSON or YAML", Within::Text, is_known_tree, open_tree, kMayHoldTrace},
      {"scenario", Within::Text, [](In in) { return looks_like_scenario(in.first_line()); },
       open_scenario},
      {"Moving AI map", Within::Text,
       [](In in) { return looks_like_moving_ai_map(in.first_line()); }, open_moving_ai_map},
      {"pyamaze", Within::Text, [](In in) { return looks_like_pyamaze(*in.text); }, open_text_grid},
      {"text map with terrain", Within::Text, [](In in) { return tells_end_terrains(*in.text); },
       open_text_grid},
      {"NetworkX's lists of neighbours", Within::Text,
       [](In in) { return is_adjlist_of_networkx(*in.text); },
       [](In in) {
         return of_graph(Format::NeighbourLists, read_neighbour_lists(*in.text, in.table));
       }},
  };
}

std::vector<FileFormat> xml_formats() {
  return {
      {"GraphML", Within::Xml, [](In in) { return in.has_root("graphml"); },
       [](In in) { return of_graph(Format::GraphMl, read_graphml(*in.xml, in.table)); }},
      {"AIspace", Within::Xml, [](In in) { return in.has_root("SEARCH"); },
       [](In in) { return of_graph(Format::AiSpace, read_aispace(*in.xml, in.table)); }},
      {"Tiled as XML", Within::Xml,
       [](In in) { return in.has_root("map") && !in.xml->root().attribute("orientation").empty(); },
       [](In in) {
         return open_grid(Format::Tiled, read_tiled(tiled_tree(*in.xml), in.path), in.options());
       }},
  };
}

std::vector<FileFormat> tree_formats() {
  return {
      {"trace", Within::Tree, is_trace_tree, open_trace_tree, kMayHoldTrace},
      {"scene or lesson", Within::Tree, is_own_tree, open_own_tree, kMayHoldTrace},
      {"Tiled as JSON", Within::Tree,
       [](In in) { return in.has_key("layers") && looks_like_tiled(*in.tree); },
       [](In in) { return open_grid(Format::Tiled, read_tiled(*in.tree, in.path), in.options()); }},
      {"LDtk", Within::Tree, [](In in) { return !is_trace_tree(in) && looks_like_ldtk(*in.tree); },
       [](In in) { return open_grid(Format::Ldtk, read_ldtk(*in.tree), in.options()); }},
      {"ROS map", Within::Tree, is_ros_tree, open_ros_map},
      {"scenario or schedule for many agents", Within::Tree, is_fleet_tree, open_fleet_tree},
      {"node-link data", Within::Tree, [](In in) { return is_node_link_data(*in.tree); },
       [](In in) { return of_graph(Format::NetworkX, read_networkx(*in.tree, in.table)); }},
  };
}

// Ordered from the most specific format to the one that accepts any text.
std::vector<FileFormat> unmarked_formats() {
  return {
      {"printed graph", Within::Unmarked, [](In in) { return has_printed_graph(*in.text); },
       [](In in) { return of_graph(Format::NetworkX, read_printed_graph(*in.text, in.table)); }},
      {"NetworkX's list of edges", Within::Unmarked, has_bracketed_edges,
       [](In in) { return open_table_as(TableKind::Edges, in); }},
      {"printed path", Within::Unmarked,
       [](In in) {
         return in.hints.is_trace == LoadHints::Is::Surely ||
                (looks_like_printed_path(*in.text) && !in.first_line().starts_with('{') &&
                 !has_likely_literal(*in.text));
       },
       open_printed_path, kMayHoldTrace},
      refused(Within::Unmarked, "holds a terminal's colour codes; save it without colours",
              [](In in) { return in.text->find("\x1b[") != std::string::npos; }),
      refused(Within::Unmarked,
              "is NetworkX's list of edges, but its names have spaces; write it with delimiter=','",
              [](In in) {
                const std::string_view line = in.first_line().substr(0, 1000);
                const std::string_view names = line.substr(0, line.find(" {"));
                return (line.ends_with(" {}") || line.substr(names.size()).starts_with(" {'")) &&
                       split(names, " ").size() > 2 &&
                       names.find_first_of(",;\t=:") == std::string_view::npos;
              }),
      {"array in source code", Within::Unmarked,
       [](In in) { return !find_literals(*in.text).grids.empty(); }, open_array},
      {"other JSON", Within::Unmarked, [](In in) { return in.first_line().starts_with('{'); },
       open_tree},
      {"table or text map", Within::Unmarked, [](In) { return true; }, open_table},
  };
}

}  // namespace

const std::vector<FileFormat>& file_formats() {
  static const std::vector<FileFormat> formats = [] {
    std::vector<FileFormat> all;
    for (const auto group : {binary_formats, text_formats, xml_formats, tree_formats,
                             unmarked_formats, foreign_formats})
      std::ranges::move(group(), std::back_inserter(all));
    return all;
  }();
  return formats;
}

const FileFormat* format_of(const FileSource& source, FileFormat::Within within) {
  // A program may print anything before its trace.
  const bool needs_trace = source.hints.is_trace == LoadHints::Is::Surely &&
                           within != Within::Bytes && within != Within::Tree;
  const auto found = std::ranges::find_if(file_formats(), [&](const FileFormat& format) {
    return format.within == within && (format.may_hold_trace || !needs_trace) &&
           format.has_signature(source);
  });
  return found != file_formats().end() ? &*found : nullptr;
}

}  // namespace pathscope
