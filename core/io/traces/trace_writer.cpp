#include "io/traces/trace_writer.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

// A trace with a longer path has too many events to be read anyway.
constexpr std::size_t kLongestCarriedPath = kMostTraceEvents;

constexpr const char* kPosthocHead = R"({
"version": "1.4.0",
"views": {"main": [{"$": "rect", "fill": "${{ color[$.type] }}", "width": 1, "height": 1, "x": "${{ $.x }}", "y": "${{ $.y }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"scene": )";

constexpr const char* kPosthocGraphHead = R"({
"version": "1.4.0",
"views": {"main": [{"$": "circle", "fill": "${{ color[$.type] }}", "radius": 1, "x": "${{ $.x }}", "y": "${{ $.y }}"}]},
"pivot": {"x": "${{ $.x }}", "y": "${{ $.y }}", "scale": 1},
"scene": )";

// Calls `visit` with the type and the event, for each one of the search itself.
template <class Visit>
void each_posthoc_event(const Log& log, const Visit& visit) {
  for (int step = 0; step <= log.last_step(); ++step) {
    std::optional<Event> expanded;
    for (const EventId id : log.events_of(step)) {
      const Event event = log.event(id);
      if (event.kind == EventKind::Expanded) expanded = event;
      visit(event.kind <= EventKind::Opened     ? "generating"
            : leaves_open(event.kind)           ? "updating"
            : event.kind == EventKind::Expanded ? "expanding"
                                                : "closing",
            event);
    }
    if (expanded) visit("closing", *expanded);
  }
}

class PosthocEvents {
 public:
  PosthocEvents(const Run& run, const ByteSink& sink)
      : log_(run.log),
        ordering_(run.ordering()),
        sink_(sink),
        has_positions_(run.scene.world().features(feature::kPositions) != 0) {}

  void add_place(const char* type, NodeId node) { sink_(begin(type, {.node = node}) + "}"); }

  void add(const char* type, const Event& event) {
    std::string text = begin(type, event);
    text += fmt::format(R"(, "pId": {})", event.parent == kNoNode
                                              ? "null"
                                              : std::to_string(id(event.parent, event.lane)));
    if (event.lane != kForward) text += R"(, "lane": 1)";
    // A queue counts steps, which is no g.
    text += ordering_.by == Ordering::By::Steps
                ? fmt::format(R"(, "steps": {}}})", event.g / kUnitCost)
                : fmt::format(R"(, "g": {:.10g}, "f": {:.10g}}})", to_real(event.g),
                              to_real(ordering_.key(event.g, event.h)));
    sink_(text);
  }

 private:
  std::uint64_t id(NodeId node, Lane lane) const {
    return node + std::uint64_t{lane} * log_.node_count;
  }

  std::string begin(const char* type, const Event& event) {
    const NodePositions& positions = log_.positions();
    std::string text =
        fmt::format(R"({}{{"type": "{}", "id": {})", std::exchange(separator_, ",\n"), type,
                    id(event.node, event.lane));
    if (positions.are_named())
      text += fmt::format(R"(, "name": {})", trim(Json(positions.name(event.node)).dump()));
    const Point at = positions.point(event.node);
    return positions.are_named() && !has_positions_
               ? text
               : text + fmt::format(R"(, "x": {}, "y": {})", at.x, at.y);
  }

  const Log& log_;
  const Ordering& ordering_;
  const ByteSink& sink_;
  bool has_positions_;
  const char* separator_ = "";
};

// The parents do not give the path of an agent that walks, or of a search that keeps an earlier
// one.
void write_carried_path(const Run& run, const ByteSink& sink) {
  const Outcome& outcome = run.outcome;
  if (outcome.status == Status::NoPath && !run.log.positions().are_named())
    sink(",\n\"path\": \"none\"");
  if (!outcome.found() || outcome.path.size() > kLongestCarriedPath) return;
  if (run.log.positions().are_named()) {
    Json names = Json::list();
    for (const NodeId node : outcome.nodes) names.add(run.log.positions().name(node));
    sink(fmt::format(",\n\"route\": {}", trim(names.dump())));
  } else if (run.log.positions().are_all_cells()) {
    std::string cells;
    for (const Point point : outcome.unsmoothed.empty() ? outcome.path : outcome.unsmoothed)
      cells += to_text(point);
    sink(fmt::format(",\n\"path\": \"{}\"", cells));
  }
}

}  // namespace

void write_posthoc(const Run& run, const ByteSink& sink) {
  const Scene& scene = run.scene;
  const Log& log = run.log;
  Scene carried = scene;
  carried.pane().trace = {};
  carried.pane().agent.inflation = run.prepared->settings().agent.inflation;
  const std::optional<Cell> goal = run.prepared->goal().cell;
  if (goal) carried.map().goal = goal;
  sink(goal ? kPosthocHead : kPosthocGraphHead);
  sink(scene_to_json(carried).dump());
  sink(",\n\"events\": [\n");
  PosthocEvents events(run, sink);
  events.add_place("source",
                   goal ? log.positions().node(*run.prepared->start().cell) : log.event(1).node);
  if (goal) events.add_place("destination", log.positions().node(*goal));
  each_posthoc_event(log, [&](const char* type, const Event& event) { events.add(type, event); });
  if (run.outcome.found())
    events.add_place("end", goal ? log.positions().node(*goal) : run.outcome.nodes.back());
  if (run.outcome.status == Status::NoPath && !goal) sink(",\n{\"type\": \"end\"}");
  sink("\n]");
  write_carried_path(run, sink);
  sink("}\n");
}

std::string to_posthoc(const Run& run) {
  std::string text;
  write_posthoc(run, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string posthoc_size_warning(const Run& run) {
  std::size_t events = 0;
  std::size_t kept = 0;  // the reader passes over closings
  each_posthoc_event(run.log, [&](std::string_view type, const Event&) {
    ++events;
    kept += type != "closing";
  });
  if (kept > kMostTraceEvents)
    return fmt::format("Pathscope cannot open this trace again: it has more than {} events.",
                       with_commas(kMostTraceEvents));
  // Counting the bytes takes as long as writing them, so it is left out where they surely fit.
  constexpr std::size_t kLongestEvent = 200;
  if (events * kLongestEvent + std::size_t{4} * run.scene.world().cell_count() < kLargestFile)
    return "";
  std::size_t bytes = 0;
  write_posthoc(run, [&](std::string_view text) { bytes += text.size(); });
  return bytes > kLargestFile
             ? fmt::format(
                   "Pathscope cannot open this trace again: it is larger than the limit of {} MiB.",
                   kLargestFileMiB)
             : "";
}

}  // namespace pathscope
