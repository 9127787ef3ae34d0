#include "io/scene/maps/cell_trace_json.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/json/json_parameters.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

constexpr std::array<std::string_view, 3> kImportedTypes = {"generate", "update", "expand"};

// An event is one string, which keeps a long trace within the limit on JSON values.
std::string imported_row(const CellEvent& event) {
  const auto word = [](std::optional<double> value) {
    return value ? fmt::format("{}", *value) : "-";
  };
  return fmt::format("{} {} {} {} {} {} {} {}{}", kImportedTypes[static_cast<int>(event.type)],
                     event.cell.x, event.cell.y,
                     event.parent ? fmt::format("{} {}", event.parent->x, event.parent->y) : "- -",
                     word(event.g), word(event.f), word(event.parent_g), event.line,
                     event.is_backward ? " backward" : "");
}

Cell checked_cell(std::optional<int> x, std::optional<int> y, const Json& source) {
  if (!x || !y || std::min(*x, *y) < 0 || std::max(*x, *y) >= kLongestSide)
    source.reject("names no cell");
  return {*x, *y};
}

CellEvent imported_event(const Json& row) {
  const auto words = split(std::string_view(row.text()).substr(0, 256), " ");
  const bool is_backward = words.size() == 10 && words[9] == "backward";
  const auto type = words.size() == 9 || is_backward
                        ? std::ranges::find(kImportedTypes, words[0]) - kImportedTypes.begin()
                        : 3;
  if (type == 3) row.reject("must be: type x y parent-x parent-y g f parent-g line");
  const auto cell = [&](int first) {
    return checked_cell(parse_int(words[first]), parse_int(words[first + 1]), row);
  };
  return {static_cast<CellEvent::Type>(type),
          cell(1),
          words[3] == "-" ? std::nullopt : std::optional(cell(3)),
          parse_real(words[5]),
          parse_real(words[6]),
          parse_real(words[7]),
          parse_int(words[8]).value_or(0),
          is_backward};
}

Cell imported_cell(const Json& json) {
  return checked_cell(json.cell().x, json.cell().y, json);
}

// The counts and switches. Those that version 2 of the scene lacks keep their defaults there.
const Parameters<CellTrace>& imported_facts() {
  static const Parameters<CellTrace> facts = [] {
    using Search = CellTrace;
    const auto fact = [](auto member, const char* key) {
      return parameter<Search>(member, {key, "", "", 0, 2e9});
    };
    return Parameters<Search>{fact(&Search::events_in_file, "events_in_file"),
                              fact(&Search::passed_over, "passed_over"),
                              fact(&Search::stray_lines, "stray_lines"),
                              fact(&Search::ends, "ends"),
                              fact(&Search::names_goal, "names_goal"),
                              fact(&Search::infers_expansions, "infers_expansions"),
                              fact(&Search::infers_parents, "infers_parents"),
                              fact(&Search::has_map, "has_map"),
                              fact(&Search::is_swapped, "swapped"),
                              fact(&Search::was_asked, "asked")};
  }();
  return facts;
}

const Parameters<DeclaredMethod>& declared_facts() {
  static const Parameters<DeclaredMethod> facts = {
      parameter<DeclaredMethod>(&DeclaredMethod::any_angle, {"any_angle", "", ""}),
      parameter<DeclaredMethod>(&DeclaredMethod::takes_lowest_key, {"takes_lowest_key", "", ""}),
      parameter<DeclaredMethod>(&DeclaredMethod::opens_all_neighbours,
                                {"opens_all_neighbours", "", ""})};
  return facts;
}

}  // namespace

Json imported_to_json(const CellTrace& search) {
  Json events = Json::list();
  for (const CellEvent& event : search.events) events.add(imported_row(event));
  Json json = Json::object();
  json.add("name", search.name).add("start", search.start).add("goal", search.goal);
  json = with_parameters(json, imported_facts(), search);
  if (search.map_start) json.add("map_start", search.map_start);
  if (search.map_goal) json.add("map_goal", search.map_goal);
  if (search.declared)
    json.add("method", with_parameters(Json::object(), declared_facts(), *search.declared));
  if (!search.path.empty()) json.add("path", search.path);
  json.add("events", std::move(events));
  return json;
}

CellTrace imported_from_json(const Json& json) {
  CellTrace search;
  read_parameters(imported_facts(), json, search,
                  {"name", "start", "goal", "map_start", "map_goal", "method", "path", "events"});
  search.name = json.at("name").text();
  search.start = imported_cell(json.at("start"));
  search.goal = imported_cell(json.at("goal"));
  if (const Json* cell = json.find("map_start")) search.map_start = imported_cell(*cell);
  if (const Json* cell = json.find("map_goal")) search.map_goal = imported_cell(*cell);
  if (const Json* method = json.find("method"))
    read_parameters(declared_facts(), *method, search.declared.emplace());
  search.path = list_from_json(json.find("path"), imported_cell);
  search.events = list_from_json(&json.at("events"), imported_event);
  search.study();
  return search;
}

}  // namespace pathscope
