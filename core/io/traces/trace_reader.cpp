#include "io/traces/trace_reader.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/traces/inference.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {
namespace {

using Told = CellEvent::Type;

bool is_one_of(std::string_view type, std::initializer_list<std::string_view> words) {
  return contains(words, type);
}

int trace_coordinate(const Json& value) {
  const auto number = parse_real(value.spelling());
  if (number && *number < 0)
    value.reject(fmt::format("is {}, which is off the map: test the bounds before a step is taken",
                             *number));
  if (!number || *number != std::floor(*number) || *number >= kLongestSide)
    value.reject(fmt::format("must be a cell's, a whole number from 0 to 32,767, not {}",
                             in_quotes(value.spelling())));
  return static_cast<int>(*number);
}

// -1 is left out: it is what a search on a grid gives when it fails to test its bounds.
bool is_off_cells(const Json* value) {
  if (value == nullptr || value->type() != Json::Type::Number) return false;
  const double number = value->number();
  return number < -1 || number >= kLongestSide || number != std::floor(number);
}

std::optional<double> trace_cost(const Json& event, std::string_view key) {
  const Json* value = event.find(key);
  if (value == nullptr) return std::nullopt;
  // That is how programs mark a node that they have not reached yet.
  if (is_one_of(lower_case(value->spelling()), {"inf", ".inf", "infinity"})) return std::nullopt;
  const auto number = parse_real(value->spelling());
  if (!number)
    value->reject(fmt::format("must be a finite number, not {}", in_quotes(value->spelling())));
  return number;
}

// A tuple is printed as a list, and keeps to one line here, as it may become a node's name.
std::string id_text(const Json& id) {
  if (id.type() != Json::Type::List) return id.spelling();
  std::vector<std::string> items;
  for (const Json& item : id.items()) items.push_back(id_text(item));
  return fmt::format("[{}]", join(items, ", "));
}

bool is_backward(const Json& event) {
  const Json* lane = event.find("lane");
  if (lane == nullptr) lane = event.find("direction");
  return lane != nullptr && lane->type() < Json::Type::List &&
         (lower_case(lane->spelling()) == "backward" ||
          (lane->key() == "lane" && lane->spelling() == "1"));
}

// The two directions may use the same ids.
std::string key_in_lane(const Json& event, const Json& id) {
  return fmt::format("{}{}", is_backward(event) ? '<' : '>', id_text(id));
}

// Python writes an infinite f so, though it is no JSON.
std::string with_null_for_infinity(std::string_view line) {
  std::string text(line);
  for (auto at = text.find(": Infinity"); at != std::string::npos; at = text.find(": Infinity", at))
    text.replace(at, 10, ": null");
  return text;
}

bool is_meant_as_event(std::string_view line) {
  return line.starts_with('{') && (contains(line, "\"type\"") || contains(line, "'type'"));
}

}  // namespace

TraceReader::Known& TraceReader::node_by_id(const Json& event) {
  const Json& id = event.at("id");
  const std::string key = key_in_lane(event, id);
  const auto number = static_cast<int>(identities_.size());
  const auto [known, is_new] =
      nodes_.try_emplace(key, Known{{number % kLongestSide, number / kLongestSide}});
  if (is_new) identities_.push_back({std::string(trim(key.substr(1))), {}});
  Identity& identity = identities_[number_in(known->second.cell)];
  if (const Json* name = event.find("name")) identity.name = name->spelling();
  check_node_name(identity.name, event.line());
  const auto x = trace_cost(event, "x");
  const auto y = trace_cost(event, "y");
  if (x && y) identity.at = {*x, *y};
  return known->second;
}

TraceReader::Known& TraceReader::node_of(const Json& event) {
  if (by_ids_) return node_by_id(event);
  const Json* id = event.find("id");
  has_met_other_nodes_ |=
      id != nullptr && (is_off_cells(event.find("x")) || is_off_cells(event.find("y")));
  if (id != nullptr && event.find("x") == nullptr) {
    const auto known = nodes_.find(key_in_lane(event, *id));
    if (known != nodes_.end()) return known->second;
    has_met_other_nodes_ = nodes_.empty();
    throw InputError("this event has no x and y, and ids are not taken for places", event.line());
  }
  const Cell cell = {trace_coordinate(event.at("x")), trace_coordinate(event.at("y"))};
  Known& node = nodes_[key_in_lane(event, id != nullptr ? *id : Json(to_text(cell)))];
  node.cell = cell;
  return node;
}

TraceReader::Known* TraceReader::parent_of(const Json& event) {
  const Json* id = event.find("pId");
  const auto known = id == nullptr ? nodes_.end() : nodes_.find(key_in_lane(event, *id));
  return known == nodes_.end() ? nullptr : &known->second;
}

void TraceReader::add(Told type, const Json& event) {
  Known& node = node_of(event);
  Known* parent = parent_of(event);
  if (parent == &node) parent = nullptr;
  if (!start_) start_ = node.cell;
  if (parent == nullptr && event.find("pId") != nullptr && node.cell != *start_ &&
      node.cell != goal_ && type != Told::Expanded)
    event.at("pId").reject(
        fmt::format("is {}, which no earlier event has as its id",
                    in_quotes(trim(key_in_lane(event, event.at("pId")).substr(1)))));

  // Some programs speak only of closing a node, after its children.
  if (parent != nullptr && !says_expanding_ && !std::exchange(parent->expanded, true))
    search_.events.push_back({.type = Told::Expanded,
                              .cell = *(last_expanded_ = parent->cell),
                              .line = event.line(),
                              .is_backward = is_backward(event)});

  CellEvent told = {
      type,         node.cell,         {}, trace_cost(event, "g"), trace_cost(event, "f"), {},
      event.line(), is_backward(event)};
  if (const auto h = trace_cost(event, "h"); h && told.g && !told.f)
    told.f = std::clamp(*told.g + *h, -1e300, 1e300);
  if (parent != nullptr) std::tie(told.parent, told.parent_g) = std::pair(parent->cell, parent->g);
  // A second expansion is of a stale entry, unless it is cheaper.
  const bool sets_g = type == Told::Updated || (type == Told::Expanded && !node.expanded);
  if (told.g && (sets_g || !node.g || told.g < node.g)) node.g = told.g;
  if (type == Told::Expanded) std::tie(node.expanded, last_expanded_) = std::pair(true, node.cell);
  expansions_ += type == Told::Expanded;
  search_.events.push_back(told);
  if (search_.events.size() > kMostTraceEvents)
    throw InputError("the trace has more than 1,500,000 events", event.line());
}

void TraceReader::end(const Json& event) {
  search_.ends = true;
  if (event.find("x") == nullptr && event.find("id") == nullptr) return;
  const Known& node = node_of(event);
  ended_at_ = node.cell;
  g_at_end_ = trace_cost(event, "g");
  if (!goal_) goal_ = node.cell;
  // A goal that was generated keeps that parent: this event's is not always a real one.
  const bool generated = std::ranges::count(search_.events, node.cell, &CellEvent::cell) > 0;
  if (!generated && parent_of(event) != nullptr) add(Told::Generated, event);
}

// A second source before the first has got anywhere is that of the search from the goal.
void TraceReader::begin(const Json& event) {
  const Cell cell = node_of(event).cell;
  if (!start_ || (cell == *start_ && !search_.ends)) {
    start_ = cell;
  } else if (!search_.ends && !last_expanded_ && goal_.value_or(cell) == cell) {
    goal_ = cell;
  } else {
    throw InputError("a second search begins here; a trace can be played only if it holds one",
                     event.line());
  }
}

void TraceReader::expand(const Json& event) {
  // Some programs say that they close a node just before they expand it.
  auto& events = search_.events;
  if (!std::exchange(says_expanding_, true) && !events.empty() &&
      events.back().type == Told::Expanded && events.back().cell == node_of(event).cell)
    events.pop_back();
  add(Told::Expanded, event);
}

void TraceReader::take(const Json& event) {
  if (event.type() != Json::Type::Object)
    throw InputError("an event must be an object with a type", event.line());
  ++search_.events_in_file;
  const std::string type =
      event.find("type") != nullptr ? lower_case(event.at("type").spelling()) : "";
  if (is_one_of(type, {"source", "start"})) return begin(event);
  if (search_.ends) return;
  if (is_one_of(type, {"destination", "goal"})) {
    goal_ = node_of(event).cell;
  } else if (is_one_of(type,
                       {"generating", "generate", "generating-new", "generate-new",
                        "generating-update", "generate-update", "relaxed-by", "open", "opening"})) {
    add(Told::Generated, event);
  } else if (is_one_of(type, {"updating", "update", "relaxing", "relax"})) {
    add(Told::Updated, event);
  } else if (is_one_of(type, {"expanding", "expand"})) {
    expand(event);
  } else if (is_one_of(type, {"closing", "close"})) {
    says_closing_ = true;
    if (!says_expanding_ && !node_of(event).expanded) add(Told::Expanded, event);
  } else if (is_one_of(type, {"end", "finish", "solution"})) {
    end(event);
  } else if (type == "map") {
    map_file_ = event.at("file").text();
  } else {
    ++search_.passed_over;
  }
}

void TraceReader::take_line(const Line& line) {
  if (line.text.starts_with("{'") && is_meant_as_event(line.text))
    throw InputError("this event is a Python dict, and no JSON: print it with json.dumps()",
                     line.number);
  if (is_meant_as_event(line.text))
    return take(Json::parse(with_null_for_infinity(line.text), {}, line.number));
  constexpr std::size_t kLinesKept = 20;
  other_lines_.emplace_back(line.text.substr(0, 1 << 16));
  if (other_lines_.size() > kLinesKept) other_lines_.pop_front();
  ++search_.stray_lines;
  printed_.take(line.text);
}

void TraceReader::take_lines(std::string_view text) {
  Lines lines(text);
  while (const auto line = lines.next()) take_line(*line);
}

CellTrace TraceReader::search(const std::optional<DeclaredMethod>& declared) const {
  if (!has_search())
    throw InputError("the trace has no events that generate or expand a node, and no path");
  CellTrace search = search_;
  search.declared = declared;
  if (printed_.cells() && !(printed_.is_loose() && has_events())) {
    search.path = *printed_.cells();
    search.stray_lines -= printed_.lines();
    search.has_loose_path = printed_.is_loose();
  }
  search.ends |= search.is_bare_path();
  search.names_goal = goal_.has_value();
  search.infers_expansions = !says_expanding_ && !says_closing_ && last_expanded_;
  const bool has_path = !search.path.empty();
  search.start = start_.value_or(has_path ? search.path.front() : Cell());
  search.goal =
      goal_.value_or(has_path && search.is_bare_path() ? search.path.back()
                                                       : last_expanded_.value_or(search.start));
  if (!declared) {
    forget_unused_numbers(search);
    tell_directions_apart(search);
    fill_in_parents(search);
  }
  search.study();
  check_map_size(search.extent.x, search.extent.y);
  return search;
}

bool looks_like_json_lines(std::string_view text) {
  constexpr int kMostStrayLines = 200;
  constexpr std::size_t kLongestEvent = 1 << 16;
  // A whole trace may have an event on each line too, but then it opens with a bracket of its own.
  const std::string_view first = Lines(text).next().value_or(Line{}).text;
  const bool is_tree =
      first == "{" || first == "[" || first.starts_with("[{") || first.starts_with("{\"");
  Lines lines(text);
  for (int count = 0; count < (is_tree ? 1 : kMostStrayLines) && lines.peek(); ++count) {
    const std::string_view line = lines.next()->text;
    if (line.size() > kLongestEvent || !is_meant_as_event(line)) continue;
    if (line.starts_with("{'")) return true;
    try {
      return Json::parse(with_null_for_infinity(line)).find("type") != nullptr;
    } catch (const InputError&) {
      return false;
    }
  }
  return false;
}

}  // namespace pathscope
