#include "io/formats/foreign.hpp"

#include <array>

#include "base/text.hpp"
#include "io/text/lines.hpp"

namespace pathscope {
namespace {

using namespace std::string_view_literals;

struct Foreign {
  std::string_view signature;
  const char* refusal;
  std::size_t offset = 0;

  bool begins(std::string_view bytes) const {
    return bytes.size() > offset && bytes.substr(offset).starts_with(signature);
  }
};

constexpr const char* kTiff = "is a TIFF picture; save it as PNG";
constexpr const char* kPickle =
    "is a Python pickle, which is never run; save the array with numpy.save";
constexpr const char* kOpenStreetMap =
    "is an extract of OpenStreetMap; save its streets as GraphML with OSMnx";
constexpr const char* kTileset = "is a tileset of Tiled; open the map that uses it";

// By their first bytes.
constexpr auto kForeignBytes = std::to_array<Foreign>({
    {"GIF8", "is a GIF picture; save it as PNG"},
    {"II*\0"sv, kTiff},
    {"MM\0*"sv, kTiff},
    {"WEBPVP8", "is a WebP picture; save it as PNG", 8},
    {"ftyp", "is a video, or a HEIC or AVIF picture; save it as PNG", 4},
    {"%PDF-", "is a PDF; save the map in it as PNG"},
    {"PK\x03\x04",
     "is a workbook or an archive, as .xlsx, .zip or .npz; save the map as CSV, or unpack it"},
    {"\xd0\xcf\x11\xe0", "is an old Office file; save the map as CSV"},
    {"\x1f\x8b", "is packed by gzip; unpack it"},
    {"BZh9", "is packed by bzip2; unpack it"},
    {"MATLAB ", "is a MATLAB data file; save the matrix with writematrix"},
    {"\x89HDF", "is an HDF5 file; save the matrix as CSV"},
    {"\x80\x02", kPickle},
    {"\x80\x03", kPickle},
    {"\x80\x04", kPickle},
    {"\x80\x05", kPickle},
    {"{\\rtf", "is rich text; save it as plain text"},
    {"[gd_", "is a Godot scene or resource; export its tiles as CSV"},
    {"%TAG !u!", "is a Unity scene or asset; export its tiles as CSV", 10},
    {"#ROSBAG", "is a ROS bag; save its map with map_saver"},
    {"version https://git-lfs",
     "is only Git LFS's pointer to a file; fetch that with git lfs pull"},
    {"OSMHeader", kOpenStreetMap, 6},
    {"SQLite format 3", "is an SQLite database; export the table as CSV"},
    {"PAR1", "is a Parquet table; save it as CSV"},
    {"glTF", "is a glTF model; meshes are not read"},
});

// By the name of their root.
constexpr auto kForeignXml = std::to_array<Foreign>({
    {"tileset", kTileset},
    {"template", "is a template of Tiled; open the map that uses it"},
    {"svg", "is an SVG drawing; save it as PNG"},
    {"gexf", "is a graph in Gephi's GEXF; save it as GraphML"},
    {"osm", kOpenStreetMap},
    {"net", "is a road network of SUMO; save its edges as CSV"},
    {"kml", "is a KML file of places on the globe, and no graph"},
    {"gpx", "is a GPX track, and no graph"},
    {"mxfile", "is a diagram of draw.io; save the graph as GraphML or DOT"},
});

// By a key of their JSON or YAML.
constexpr auto kForeignTrees = std::to_array<Foreign>({
    {"tilecount", kTileset},
    {"nbformat", "is a Jupyter notebook; copy the map from it, and paste that"},
    {"features", "is GeoJSON, which is not read; save its lines as a list of edges"},
    {"elements", "is a graph of Cytoscape or an answer of Overpass; save it as GraphML"},

    {"adjacency", "is NetworkX's adjacency data; save its node-link data instead"},
});

// By how one of their first lines begins, in any letter case and with single spaces.
constexpr auto kForeignTexts = std::to_array<Foreign>({
    {"graph [", "is a graph in GML; save it as GraphML, as NetworkX and Gephi can"},
    {"*vertices ", "is a graph in Pajek's format; save it as GraphML, as NetworkX and Gephi can"},
    {"%%matrixmarket ", "is a sparse matrix of Matrix Market; save it as a list of edges"},
    {"leda.graph", "is a graph in LEDA's format; save it as GraphML"},
    {"nodedef>", "is a graph in the format GDF; save it as GraphML"},
    {"edge_weight_type", "is a problem of TSPLIB; save its distances as a matrix"},
    {"<number of ", "is a traffic network in the format TNTP; save its links as CSV"},
    {"ncols ", "is a raster of heights or classes in Esri's format; save its rows alone, as CSV"},
    {"end_header", "is a mesh in the format PLY; meshes are not read"},
    {"facet normal ", "is a mesh in the format STL; meshes are not read"},
});

// The first lines, in lower case and with single spaces.
std::vector<std::string> plain_lines(std::string_view text) {
  constexpr std::size_t kMostLines = 30;
  std::vector<std::string> plain;
  Lines lines(text.substr(0, 1 << 12));
  for (auto line = lines.next(); line && plain.size() < kMostLines; line = lines.next()) {
    const auto words = split(line->text, " \t");
    plain.push_back(lower_case(join({words.begin(), words.end()}, " ")));
    // GML may have its bracket on the next line.
    if (plain.back() == "[" && plain.size() > 1) plain.back() = plain.end()[-2] + " [";
  }
  return plain;
}

bool has_line(const FileSource& source, std::string_view beginning) {
  const auto lines = plain_lines(*source.text);
  // DOT has a line "graph [" too, within its braces.
  const auto end =
      std::ranges::find_if(lines, [](const std::string& line) { return contains(line, '{'); });
  return std::any_of(lines.begin(), end,
                     [&](const std::string& line) { return line.starts_with(beginning); });
}

// Most of its first lines are "v x y z" and the like.
bool is_wavefront_mesh(const FileSource& source) {
  const auto lines = plain_lines(*source.text);
  return std::ranges::count_if(lines,
                               [](const std::string& line) {
                                 const auto words = split(line, " ");
                                 return words.size() >= 4 && words[0] == "v" &&
                                        parse_real(words[1]) && parse_real(words[3]);
                               }) >= 3 &&
         source.text->find("\nf ") != std::string::npos;
}

}  // namespace

FileFormat refused(FileFormat::Within within, const char* refusal,
                   std::function<bool(const FileSource&)> has_signature) {
  return {refusal, within, std::move(has_signature),
          [refusal](const FileSource&) -> Loaded { throw InputError(refusal); }};
}

std::vector<FileFormat> foreign_formats() {
  using enum FileFormat::Within;
  std::vector<FileFormat> formats = {
      refused(Text, "is a mesh in Wavefront's format OBJ; meshes are not read", is_wavefront_mesh),
      refused(Text, "is a navigation mesh in Polyanya's format; meshes are not read",
              [](const FileSource& source) { return source.first_line() == "mesh"; })};
  for (const Foreign& each : kForeignBytes)
    formats.push_back(refused(Bytes, each.refusal, [each](const FileSource& source) {
      return each.begins(*source.text);
    }));
  for (const Foreign& each : kForeignTexts)
    formats.push_back(refused(Text, each.refusal, [each](const FileSource& source) {
      return has_line(source, each.signature);
    }));
  for (const Foreign& each : kForeignXml)
    formats.push_back(
        refused(FileFormat::Within::Xml, each.refusal,
                [each](const FileSource& source) { return source.has_root(each.signature); }));
  for (const Foreign& each : kForeignTrees) {
    formats.push_back(refused(Tree, each.refusal, [each](const FileSource& source) {
      return source.has_key(each.signature) && !source.has_key("format") &&
             !source.has_key("events");
    }));
  }
  return formats;
}

void refuse_foreign_format(std::string_view bytes) {
  for (const Foreign& each : kForeignBytes) {
    if (each.begins(bytes)) throw InputError(each.refusal);
  }
}

}  // namespace pathscope
