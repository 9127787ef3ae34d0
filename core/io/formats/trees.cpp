#include "io/formats/trees.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/formats/file_format.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/json/yaml.hpp"
#include "io/maps/arrays/literals.hpp"
#include "io/maps/fleets/fleet_yaml.hpp"
#include "io/scene/scene_file.hpp"
#include "io/tables/open_table.hpp"
#include "io/text/folding.hpp"
#include "io/text/lines.hpp"
#include "io/traces/open_trace.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kOwnKeys = "format events eventList";
constexpr std::string_view kOtherKnownKeys =
    "layers layerInstances __header__ image version nbformat features nodes elements agents "
    "schedule";

bool has_any_key(std::string_view json, std::string_view keys) {
  return std::ranges::any_of(split(keys, " "), [&](std::string_view key) {
    return contains(json, fmt::format("\"{}\"", key));
  });
}

bool begins_like_json(const FileSource& source) {
  const std::string_view text = trim(*source.text);
  if (is_fleet_yaml_in_braces(text)) return false;
  return text.starts_with('{') || (text.starts_with('[') && trim(text.substr(1)).starts_with('{'));
}

bool begins_with_comment(const FileSource& source) {
  return source.first_line().starts_with("//") || source.first_line().starts_with("/*");
}

bool looks_like_yaml(std::string_view text) {
  if (is_fleet_yaml_in_braces(text)) return true;
  Lines lines(text.substr(0, 1 << 16));
  while (const auto line = lines.next()) {
    const std::size_t colon = line->text.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string key = lower_case(trim(line->text.substr(0, colon)));
    if (key == "- type" || is_among(key,
                                    "image resolution occupied_thresh events eventlist views "
                                    "version agents schedule dimensions"))
      return true;
  }
  return false;
}

}  // namespace

bool has_events_on_lines(const FileSource& source) {
  // A level of Tiled and GeoJSON on one line have a type, as an event has.
  return looks_like_json_lines(*source.text) &&
         !has_any_key(source.first_line(), "layers features") &&
         !source.first_line().starts_with("```");
}

// Java's arrays and Python's dictionaries begin as JSON does, and a large grid has too many values
// for a tree. So JSON counts only with a key that some format has.
bool is_known_tree(const FileSource& source) {
  const std::string_view text = *source.text;
  if (has_events_on_lines(source) || source.first_line().starts_with("```") ||
      looks_like_edge_records(text))
    return false;
  if (begins_with_comment(source) && has_any_key(text, kOwnKeys)) return true;
  if (!begins_like_json(source)) return looks_like_yaml(text);
  return source.first_line().starts_with('[') || source.hints.is_trace == LoadHints::Is::Surely ||
         has_any_key(text, kOwnKeys) || has_any_key(text, kOtherKnownKeys);
}

Loaded open_tree(const FileSource& source) {
  if (begins_with_comment(source))
    throw InputError("broken JSON: it cannot hold comments", Lines(*source.text).next()->number);
  const bool is_json = begins_like_json(source);
  const auto parse = [&](const Json::EventSink& sink) {
    return is_json ? Json::parse(*source.text, sink) : parse_yaml(*source.text, sink);
  };
  TraceEvents events;
  events.read_again = [&](TraceReader& reader) {
    parse([&](const Json& event) { reader.take(event); });
  };
  const Json tree = parse([&](const Json& event) { events.take(event); });
  if (tree.type() < Json::Type::List)
    throw InputError("broken YAML: each key needs a colon and a plain space after it");
  FileSource parsed = source;
  parsed.tree = &tree;
  parsed.events = &events;
  if (const FileFormat* format = format_of(parsed, FileFormat::Within::Tree))
    return format->open(parsed);
  if (!is_json && contains(*source.text, "schedule:"))
    throw InputError("holds no plan: its 'schedule' is empty");
  if (!is_json)
    throw InputError(parsed.has_key("version")
                         ? "this trace lacks 'events'"
                         : "is YAML, but no ROS map, no trace and no scenario");
  if (!find_literals(*source.text).grids.empty()) return open_array(source);
  throw InputError(
      R"(is JSON without a grid, a graph, a level or a trace in it; a scene has "format": "pathscope-scene")",
      tree.line());
}

bool is_trace_tree(const FileSource& source) {
  return source.tree->type() == Json::Type::List || source.has_key("events") ||
         source.has_key("eventList");
}

bool is_own_tree(const FileSource& source) {
  return !is_trace_tree(source) &&
         (source.has_key("format") || (source.has_key("version") && source.has_key("map")));
}

bool is_ros_tree(const FileSource& source) {
  return !is_trace_tree(source) && !source.has_key("tilecount") &&
         std::ranges::any_of(source.tree->members(), [](const Json& member) {
           return is_among(lower_case(member.key()), "image occupied_thresh");
         });
}

Loaded open_own_tree(const FileSource& source) {
  const Json& tree = *source.tree;
  if (!source.has_key("format") || tree.at("format").spelling() != kLessonFormat)
    return {Format::Scene, scene_from_json(tree)};
  check_format(tree, kLessonFormat, kLessonVersion);
  if (tree.at("pages").items().empty()) tree.at("pages").reject("is empty");
  Loaded loaded = {Format::Lesson, scene_from_json(tree.at("pages").items().front().at("scene"))};
  loaded.lesson = std::make_shared<const Json>(tree);
  return loaded;
}

}  // namespace pathscope
