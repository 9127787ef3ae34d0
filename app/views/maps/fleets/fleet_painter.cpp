

#include <map>
#include <ranges>

#include "draw/maps/map_painter.hpp"
#include "views/maps/fleets/fleet_painters.hpp"

namespace pathscope {
namespace {

// With more agents, their paths would hide the map.
constexpr std::size_t kMostPathsOnMap = 40;
constexpr std::size_t kMostMarks = 1000;

void paint_searched_cells(const PaintContext& context, const FleetPicture& picture) {
  const std::span<const TimedNode> nodes = shown_nodes_of(picture.moment);
  if (nodes.empty()) return;
  const Theme& theme = context.theme;
  std::vector<std::uint8_t> is_painted(picture.floor->size());
  for (const bool is_now : {true, false}) {
    const Colour colour = mix(theme.ground, theme.closed[0][1], is_now ? 1 : 0.45);
    for (const TimedNode& node : nodes) {
      if ((node.time == picture.whole_time()) != is_now ||
          std::exchange(is_painted[node.place], 1) != 0)
        continue;
      context.canvas.fill(context.viewport.box_of(picture.floor->cell(node.place)).grown(-0.5F),
                          colour);
    }
    context.legend.add(Swatch::Square, colour,
                       is_now ? "Expanded for this time" : "For other times");
  }
}

// Each agent's line lies a little off the middle, so that lines along one aisle stay apart.
Path line_of_agent(const FleetPicture& picture, const TimedPath& path, int agent) {
  const int lanes = std::min(5, static_cast<int>(picture.agents.size()));
  const double aside = 0.11 * (agent % lanes - (lanes - 1) / 2.0);
  Path line;
  for (const Cell cell : path) {
    if (line.empty() || cell_at(line.back()) != cell) line.push_back(centre(cell) + aside);
  }
  return line;
}

void paint_fleet_paths(const PaintContext& context, const FleetPicture& picture) {
  const Legend::WithLayer layer(context.legend, &Layers::paths);
  if (!context.layers.paths) return;
  const int count =
      picture.agents.size() <= kMostPathsOnMap ? static_cast<int>(picture.agents.size()) : 0;
  const auto paint = [&](int agent, double opacity, float weight) {
    if (picture.path_of(agent).size() < 2) return;
    context.canvas.polyline(
        screen_points(context.viewport, line_of_agent(picture, picture.path_of(agent), agent)),
        faded(Theme::series(agent), opacity), context.sized(0.07F, 1.2F, 4) * weight);
    context.legend.add(Swatch::Line, context.theme.muted, "Path");
  };
  for (int agent = 0; agent < count; ++agent) {
    if (agent != picture.agent) paint(agent, picture.is_faded(agent) ? 0.4 : 0.85, 1);
  }
  if (const auto& conflict = picture.moment.conflict; conflict && count == 0) {
    paint(conflict->agent, 1, 1.5F);
    paint(conflict->other, 1, 1.5F);
  }
  if (!picture.agent) return;
  paint_dashed_path(context, line_of_agent(picture, picture.moment.replaced, *picture.agent + 1),
                    context.theme.muted, "Its path before");
  paint(*picture.agent, 1, 1.7F);
}

// A label that stands over the agents.
struct FleetTag {
  Box box;
  std::string words;
  Colour ink;
  Colour plate;
};

bool is_covered(Vec middle, float radius, std::span<const Box> covers) {
  return std::ranges::any_of(
      covers, [&](const Box& cover) { return cover.grown(radius).contains(middle); });
}

float agent_radius_of(const PaintContext& context, const FleetPicture& picture) {
  return picture.agents.size() > kMostPathsOnMap ? context.sized(0.42F, 1.8F, 24)
                                                 : context.sized(0.3F, 7, 24);
}

float conflict_radius_of(const PaintContext& context) {
  return context.sized(0.62F, 5, 52);
}

// Agents in one cell stand side by side, so that none is hidden.
std::vector<Vec> agents_on_screen(const PaintContext& context, const FleetPicture& picture) {
  std::vector<Vec> places(picture.agents.size());
  for (int agent = 0; agent < std::ssize(places); ++agent)
    places[agent] = context.viewport.to_screen(picture.place_of(agent));
  const Vec aside(0.85F * agent_radius_of(context, picture), 0);
  for (const Conflict& conflict : std::ranges::equal_range(
           picture.moment.conflicts, picture.whole_time(), {}, &Conflict::time)) {
    if (conflict.from || picture.time != conflict.time) continue;
    places[conflict.agent] = context.viewport.to_screen(conflict.cell) - aside;
    places[conflict.other] = context.viewport.to_screen(conflict.cell) + aside;
  }
  return places;
}

// The time of the conflict that the step is about, and the newest constraint.
std::vector<FleetTag> fleet_tags(const PaintContext& context, const FleetPicture& picture) {
  std::vector<FleetTag> tags;
  const auto add = [&](Vec at, float side, std::string words, Colour ink, Colour plate) {
    const Vec half(context.canvas.text_width(words, context.type(14, true)) / 2, 7 * context.scale);
    // Among large cells it lies on the line between two rows, where it hides no agent.
    Vec offset(0.8F * conflict_radius_of(context) + half.x + 4 * context.scale,
               side * std::max(context.viewport.zoom() / 2, 18 * context.scale));
    if (at.x + offset.x + half.x > context.viewport.box.max.x) offset.x = -offset.x;
    const Vec middle = at + offset;
    if (tags.empty() || !is_covered(middle, half.x, std::array{tags[0].box}))
      tags.push_back({{middle - half, middle + half}, std::move(words), ink, plate});
  };
  if (const auto& conflict = picture.moment.conflict)
    add(context.viewport.to_screen(place_of_conflict(*conflict)), -1,
        conflict->from ? fmt::format("swap, time {} to {}", conflict->time - 1, conflict->time)
                       : fmt::format("conflict at time {}", conflict->time),
        context.theme.panel, context.theme.bad);
  if (picture.moment.constraints.empty()) return tags;
  const Constraint& newest = picture.moment.constraints.front();
  add(context.viewport.to_screen(place_of_constraint(*picture.floor, newest)), 1,
      fmt::format("not {} at time {}", newest.agent + 1, newest.time), rgb(0xffffff),
      Theme::series(newest.agent));
  return tags;
}

void paint_fleet_ends(const PaintContext& context, const FleetPicture& picture,
                      std::span<const Vec> agents, std::span<const Box> covers) {
  const bool is_crowded = picture.agents.size() > kMostPathsOnMap;
  const float radius = context.sized(is_crowded ? 0.26F : 0.44F, is_crowded ? 1 : 4, 34);
  const Box sight = context.viewport.box.grown(radius);
  for (int agent = 0; agent < std::ssize(picture.agents); ++agent) {
    const Colour colour = Theme::series(agent);
    const Vec goal = context.viewport.to_screen(picture.agents[agent].goal);
    if (is_crowded && agent != picture.agent) {
      if (sight.contains(goal) && radius >= 2)
        draw_diamond(context.canvas, goal, radius, faded(colour, 0.35));
      continue;
    }
    const float size = context.sized(0.46F, 6, 34);
    draw_diamond(context.canvas, goal, size, colour);
    draw_diamond(context.canvas, goal, size - context.sized(0.05F, 2, 4),
                 mix(context.theme.ground, colour, 0.12));
    const bool is_hidden =
        is_covered(goal, size / 2, covers) ||
        std::ranges::any_of(agents, [&](Vec at) { return glm::distance(at, goal) < 1.4F * size; });
    if (size >= 9 * context.scale && !is_hidden)
      draw_text(context.canvas, goal, Vec(0.5F), std::to_string(agent + 1),
                {std::min(size * 0.95F, 22 * context.scale), context.theme.text, true});
  }
  for (int agent = 0; agent < std::ssize(picture.agents); ++agent) {
    if (is_crowded && agent != picture.agent) continue;
    context.canvas.ring(context.viewport.to_screen(picture.agents[agent].start),
                        context.sized(0.22F, 3, 17), Theme::series(agent),
                        context.sized(0.04F, 1.5F, 2.5F));
  }
  context.legend.add(Swatch::Disc, context.theme.muted, "Agent");
  if (!is_crowded) context.legend.add(Swatch::Ring, context.theme.muted, "Start");
  if (radius >= 2) context.legend.add(Swatch::Diamond, context.theme.muted, "Goal");
}

bool waits_on_its_way(const TimedPath& path, int time) {
  return time + 1 < std::ssize(path) && path[time] == path[time + 1] && path[time] != path.back();
}

// A ring round the agent that stands out, and a badge on each that waits.
void paint_agents_badges(const PaintContext& context, const FleetPicture& picture,
                         std::span<const Vec> places) {
  const float radius = agent_radius_of(context, picture);
  if (picture.agent)
    context.canvas.ring(places[*picture.agent], radius + 3.5F * context.scale, context.theme.text,
                        1.5F * context.scale);
  for (int agent = 0; agent < std::ssize(places) && radius >= 7 * context.scale; ++agent) {
    if (!waits_on_its_way(picture.path_of(agent), picture.whole_time())) continue;
    const Vec corner = places[agent] + Vec(0.8F, -0.8F) * radius;
    context.canvas.fill(Box{corner, corner}.grown(radius * 0.3F), context.theme.text,
                        context.scale);
    context.legend.add(Swatch::Square, context.theme.text, "Waits");
  }
}

void paint_fleet_conflicts(const PaintContext& context, const FleetPicture& picture) {
  std::size_t others = 0;
  for (const Conflict& conflict : picture.moment.conflicts) {
    const bool is_now = conflict.time == picture.whole_time();
    if (is_now || ++others <= kMostMarks)
      paint_conflict_mark(context, context.viewport.to_screen(place_of_conflict(conflict)),
                          conflict_radius_of(context) * (conflict.from && is_now ? 1.45F : 1),
                          is_now);
  }
}

void paint_fleet_constraints(const PaintContext& context, const FleetPicture& picture) {
  const float radius = context.sized(0.44F, 5, 60);
  for (const Constraint& constraint : picture.moment.constraints | std::views::reverse)
    paint_constraint_mark(
        context, context.viewport.to_screen(place_of_constraint(*picture.floor, constraint)),
        constraint.from == kNoPlace ? radius : radius / 2, constraint);
}

void paint_pushes(const PaintContext& context, const FleetPicture& picture) {
  const Legend::WithLayer layer(context.legend, &Layers::pushes);
  if (!context.layers.pushes || context.cell_look() < 6) return;
  for (const TimedPush& push : std::ranges::equal_range(picture.moment.pushes, picture.whole_time(),
                                                        {}, &TimedPush::time)) {
    const auto [colour, label] = std::array{
        std::pair{context.theme.text, "Pushes"}, std::pair{context.theme.bad, "Pushes in vain"},
        std::pair{context.theme.accent, "Leads out"}}[static_cast<int>(push.kind)];
    Point from = picture.place_of(push.by);
    Point to = picture.place_of(push.agent);
    if (push.kind == AgentPush::Kind::Pulled) std::swap(from, to);
    const Vec tail = context.viewport.to_screen(from + (to - from) * 0.24);
    const Vec tip = context.viewport.to_screen(from + (to - from) * 0.76);
    const float width = context.sized(0.09F, 1.5F, 5);
    const float head = context.sized(0.3F, 4, 18);
    draw_line(context.canvas, tail, tip, context.theme.ground, 2 * width);
    draw_arrow(context.canvas, tail, tip, colour, width, head);
    context.legend.add(Swatch::Arrow, colour, label);
  }
}

}  // namespace

const TimedPath& FleetPicture::path_of(int any) const {
  static const TimedPath none;
  return any < std::ssize(moment.paths) ? moment.paths[any] : none;
}

Point FleetPicture::place_of(int any) const {
  const TimedPath& path = path_of(any);
  if (path.empty()) return centre(agents[any].start);
  const Point from = centre(cell_at_time(path, whole_time()));
  return from + (centre(cell_at_time(path, whole_time() + 1)) - from) * (time - whole_time());
}

bool FleetPicture::is_faded(int any) const {
  if (moment.conflict && (any == moment.conflict->agent || any == moment.conflict->other))
    return false;
  return (agent || (moment.conflict && agents.size() > 6)) && any != agent;
}

std::span<const TimedNode> shown_nodes_of(const FleetMoment& moment) {
  return moment.searched.last(std::min<std::size_t>(moment.searched.size(), 20'000));
}

Point place_of_conflict(const Conflict& conflict) {
  return (centre(conflict.cell) + centre(conflict.from.value_or(conflict.cell))) / 2.0;
}

Point place_of_constraint(const Floor& floor, const Constraint& constraint) {
  const Place other = constraint.from == kNoPlace ? constraint.place : constraint.from;
  return (centre(floor.cell(constraint.place)) + centre(floor.cell(other))) / 2.0;
}

void paint_agent_discs(const PaintContext& context, std::span<const Vec> places, float radius,
                       std::span<const Box> covers) {
  const Box sight = context.viewport.box.grown(radius);
  for (std::size_t agent = 0; agent < places.size(); ++agent) {
    const Vec at = places[agent];
    if (!sight.contains(at)) continue;
    const std::string number = std::to_string(agent + 1);
    const float size = std::min(1.5F, 3.0F / static_cast<float>(number.size())) * radius;
    const bool has_room = size >= 10 * context.scale;
    if (has_room) context.canvas.disc(at, radius + context.scale, context.theme.ground);
    radius < 2.5F ? context.canvas.fill(Box{at, at}.grown(radius), Theme::series(agent))
                  : context.canvas.disc(at, radius, Theme::series(agent));
    const auto is_over_it = [&](Vec later) { return glm::distance(later, at) < 1.6F * radius; };
    if (has_room && !is_covered(at, radius * 0.6F, covers) &&
        std::ranges::none_of(places.subspan(agent + 1), is_over_it))
      draw_text(context.canvas, at, Vec(0.5F), number,
                {std::min(size, 24 * context.scale), rgb(0xffffff), true});
  }
}

void paint_conflict_mark(const PaintContext& context, Vec at, float radius, bool is_strong) {
  const Colour colour = context.theme.bad;
  if (is_strong) {
    context.canvas.ring(at, radius, colour,
                        std::clamp(radius / 6, 1.5F * context.scale, 4 * context.scale));
    return context.legend.add(Swatch::Ring, colour, "Conflict now");
  }
  draw_cross(context.canvas, at, radius * 0.35F, colour,
             std::clamp(radius / 8, context.scale, 3 * context.scale));
  context.legend.add(Swatch::Cross, colour, "Conflict at another time");
}

void paint_constraint_mark(const PaintContext& context, Vec at, float radius,
                           const Constraint& constraint) {
  const Colour colour = Theme::series(constraint.agent);
  const float width = std::clamp(radius / 8, 1.5F * context.scale, 3 * context.scale);
  const Box box = Box{at, at}.grown(radius);
  draw_outline(context.canvas, box, colour, width);
  draw_line(context.canvas, {box.min.x, box.max.y}, {box.max.x, box.min.y}, colour, width);
  context.legend.add(Swatch::Barred, context.theme.muted, "Constraint");
}

void paint_fleet(const PaintContext& context, const FleetPicture& picture) {
  paint_searched_cells(context, picture);
  paint_fleet_paths(context, picture);
  const std::vector<Vec> places = agents_on_screen(context, picture);
  const std::vector<FleetTag> tags = fleet_tags(context, picture);
  std::vector<Box> covers(tags.size());
  std::ranges::transform(tags, covers.begin(), &FleetTag::box);
  paint_fleet_ends(context, picture, places, covers);
  paint_fleet_constraints(context, picture);
  paint_fleet_conflicts(context, picture);
  paint_agent_discs(context, places, agent_radius_of(context, picture), covers);
  paint_agents_badges(context, picture, places);
  paint_pushes(context, picture);
  for (const auto& [box, words, ink, plate] : tags)
    draw_tag(context.canvas, box.middle(), Vec(0.5F), words, {14 * context.scale, ink, true},
             plate);
  // An agent that is still searching has no path, so this marks the node that it expands.
  const std::span<const TimedNode> nodes = picture.moment.searched;
  if (!nodes.empty() && picture.path_of(*picture.moment.agent).empty() &&
      nodes.back().time == picture.whole_time())
    paint_cell_frame(context, picture.floor->cell(nodes.back().place),
                     Theme::series(*picture.moment.agent));
}

}  // namespace pathscope
