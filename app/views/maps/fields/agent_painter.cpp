#include <set>

#include "draw/maps/force_painter.hpp"
#include "draw/maps/map_painter.hpp"
#include "views/maps/fields/field_painters.hpp"
#include "views/maps/fields/lighting.hpp"

namespace pathscope {
namespace {

float on_screen(const PaintContext& context, double length) {
  return static_cast<float>(length) * context.viewport.zoom();
}

void paint_mover(const PaintContext& context, const FieldSettings& settings, const Mover& mover,
                 const MoverFrame& frame) {
  const Theme& theme = context.theme;
  paint_dashed_path(context, mover.route, faded(theme.muted, 0.6), "Route");
  if (settings.predict) {
    for (int part = 1; part <= 3; ++part) {
      const double ahead = settings.horizon * part / 3.0;
      const Point at = frame.tracker.position(ahead);
      const double spread = 2 * frame.tracker.spread(ahead);
      if (context.viewport.slope == nullptr)
        context.canvas.disc(context.viewport.to_screen(at), on_screen(context, spread),
                            faded(theme.warning, 0.1));
      paint_circle(context, at, spread, faded(theme.warning, 0.55), context.scale);
    }
    draw_arrow(context.canvas, context.viewport.to_screen(frame.tracker.position()),
               context.viewport.to_screen(frame.tracker.position(settings.horizon)), theme.warning,
               2 * context.scale, 8 * context.scale);
    context.legend.add(Swatch::Ring, theme.warning, "Predicted position (2σ)");
  }
  context.canvas.disc(context.viewport.to_screen(frame.at),
                      std::max(3.0F, on_screen(context, mover.radius)), theme.muted);
  draw_cross(context.canvas, context.viewport.to_screen(frame.seen), 3 * context.scale, theme.open,
             2 * context.scale);
  context.legend.add(Swatch::Cross, theme.open, "Sensed position");
}

// Hundreds of virtual obstacles can lie in one local minimum. So that the map stays visible, dots
// keep apart, and only the latest shows its range.
void paint_virtual_obstacles(const PaintContext& context, std::span<const ForceSource> bumps) {
  if (bumps.empty()) return;
  std::set<std::pair<int, int>> taken;
  const double spacing = 10 * context.scale / context.viewport.zoom();
  for (const ForceSource& bump : bumps) {
    const Cell place = cell_at(bump.at / spacing);
    if (taken.emplace(place.x, place.y).second)
      context.canvas.disc(context.viewport.to_screen(bump.at), 3.5F * context.scale,
                          context.theme.goal);
  }
  paint_circle(context, bumps.back().at, bumps.back().range, faded(context.theme.goal, 0.5),
               1.2F * context.scale);
  context.legend.add(Swatch::Disc, context.theme.goal, "Virtual obstacle");
  context.legend.add(Swatch::Ring, faded(context.theme.goal, 0.5), "Range of the newest one");
}

void paint_remedies(const PaintContext& context, const Journey& journey, const AgentFrame& frame) {
  paint_dashed_path(context, journey.route, context.theme.accent, "Plan");
  if (frame.gait != AgentFrame::Gait::Guided && frame.gait != AgentFrame::Gait::Planned) return;
  context.canvas.ring(context.viewport.to_screen(frame.waypoint), 4 * context.scale,
                      context.theme.accent, 2 * context.scale);
  context.legend.add(Swatch::Ring, context.theme.accent, "Waypoint");
}

// An agent's number, from 0, if it is one of several.
using AgentNumber = std::optional<std::size_t>;

AgentNumber number_of(const FieldRun& run, const Journey& journey) {
  return run.journeys.size() > 1 ? AgentNumber(&journey - run.journeys.data()) : std::nullopt;
}

Colour colour_of_agent(const Theme& theme, AgentNumber number) {
  return number ? Theme::series(*number) : theme.path;
}

// The trail is painted in stretches, so that escapes from a minimum get their own colour.
void paint_trail(const PaintContext& context, const Journey& journey, AgentNumber number, int step,
                 float weight) {
  using Gait = AgentFrame::Gait;
  // More would crowd the legend. The list of agents shows the colours of them all.
  constexpr std::size_t kMostInLegend = 6;
  const std::string name = !number                   ? "Trail"
                           : *number < kMostInLegend ? fmt::format("Agent {}", *number + 1)
                                                     : "";
  const auto escaping = [&](int at) {
    return journey.frames[at].gait == Gait::Kicked || journey.frames[at].gait == Gait::Annealing;
  };
  const Colour escape = number ? context.theme.text : context.theme.goal;
  Path stretch = {journey.frames.front().at};
  for (int at = 0, last = std::min(step, journey.steps()); at < last; ++at) {
    stretch.push_back(journey.frames[at + 1].at);
    if (at + 1 < last && escaping(at + 1) == escaping(at)) continue;
    paint_path(context, stretch, escaping(at) ? escape : colour_of_agent(context.theme, number),
               escaping(at) ? "Escaping" : name.c_str(), weight);
    stretch = {stretch.back()};
  }
}

// The agent as a ball on the landscape. Behind a hill only its outline shows.
void paint_ball(const PaintContext& context, Point at, float radius, Colour colour) {
  constexpr int kShades = 6;
  const Vec middle = context.viewport.to_screen(at) - Vec(0, 0.7F * radius);
  if (context.viewport.hides(at))
    return context.canvas.ring(middle, radius, colour, 2 * context.scale);
  context.canvas.disc(middle, radius + context.scale, context.theme.ground);
  for (int shade = 0; shade < kShades; ++shade) {
    const float share = static_cast<float>(shade) / kShades;
    context.canvas.disc(middle - 0.4F * radius * share, radius * (1 - share),
                        lit(colour, 2.6F * share - 0.5F));
  }
}

void paint_agent_disc(const PaintContext& context, Vec at, float radius, AgentNumber number) {
  context.canvas.disc(at, radius + 1.5F * context.scale, context.theme.ground);
  context.canvas.disc(at, radius, colour_of_agent(context.theme, number));
  if (number)
    draw_text(context.canvas, at, Vec(0.5F), std::to_string(*number + 1),
              {12 * context.scale, rgb(0xffffff), true});
}

void paint_journey(const PaintContext& context, const Journey& journey, AgentNumber number,
                   int step, bool chosen) {
  const AgentFrame& frame = journey.frame(step);
  if (chosen) paint_remedies(context, journey, frame);
  paint_trail(context, journey, number, step, chosen ? 0.7F : 0.5F);
  if (chosen) paint_virtual_obstacles(context, std::span(journey.bumps.all()).first(frame.bumps));
  // The start is painted again, as the trail covers its letter.
  paint_start(context, journey.frames.front().at, number);
  if (step < journey.steps()) return;
  paint_path(context, journey.smoothed, context.theme.good, "Smoothed", 0.8F);
}

}  // namespace

Colour colour_of(const Theme& theme, const Force& force) {
  if (force.from == Force::From::Goal || force.from == Force::From::Waypoint) return theme.good;
  return force.from == Force::From::Source || force.from == Force::From::VirtualObstacles
             ? theme.goal
             : theme.bad;
}

void paint_sources(const PaintContext& context, std::span<const ForceSource> sources) {
  for (const ForceSource& source : sources) {
    const Vec at = context.viewport.to_screen(source.at);
    const Colour colour = source.strength > 0 ? context.theme.good : context.theme.goal;
    const float size =
        (6 + static_cast<float>(std::sqrt(std::abs(source.strength))) * 0.8F) * context.scale;
    paint_circle(context, source.at, source.range, faded(colour, 0.5), 1.2F * context.scale);
    context.canvas.fill(Box{at, at}.grown(size), colour, 3 * context.scale);
    context.legend.add(Swatch::Square, colour,
                       source.strength > 0 ? "Attracting source" : "Repelling source");
    draw_text(context.canvas, at, {0.5F, 0.53F}, source.strength > 0 ? "+" : "−",
              {16 * context.scale, context.theme.panel, true});
  }
}

void paint_agents_ends(const PaintContext& context, const GridWorld& map) {
  const std::vector<ExtraAgent>& others = map.field.extra_agents;
  if (others.empty()) return paint_endpoints(context, map);
  if (map.start) paint_start(context, centre(*map.start), 0);
  if (map.goal) paint_goal(context, centre(*map.goal), 0);
  for (std::size_t index = 0; index < others.size(); ++index) {
    paint_start(context, others[index].start, index + 1);
    paint_goal(context, others[index].goal, index + 1);
  }
  context.legend.add(Swatch::Disc, context.theme.muted, "Start");
  context.legend.add(Swatch::Diamond, context.theme.muted, "Goal");
}

void paint_field_forces(const PaintContext& context, Point at, const std::vector<Force>& forces) {
  std::vector<ForceArrow> arrows;
  for (const Force& force : forces) {
    const Colour colour = colour_of(context.theme, force);
    arrows.push_back({force.force, colour,
                      colour == context.theme.good  ? "Attraction"
                      : colour == context.theme.bad ? "Repulsion"
                                                    : "Other force"});
  }
  if (forces.size() > 1) arrows.push_back({sum_of(forces), context.theme.text, "Sum", true});
  paint_forces(context, at, arrows);
}

void paint_field_run(const PaintContext& context, const FieldRun& run, int step,
                     std::size_t chosen_agent) {
  for (std::size_t index = 0; index < run.movers.size(); ++index)
    paint_mover(context, run.scene.field, run.scene.field.movers[index], run.movers[index][step]);
  for (const Journey& journey : run.journeys)
    paint_journey(context, journey, number_of(run, journey), step,
                  &journey == &run.journeys[chosen_agent]);
  const Journey& chosen = run.journeys[chosen_agent];
  if (context.layers.forces && (chosen.status != AgentStatus::Arrived || step < chosen.steps())) {
    const Legend::WithLayer layer(context.legend, &Layers::forces);
    paint_field_forces(context, chosen.place_of_forces(step), run.forces_at(step, chosen_agent));
  }
  for (const Journey& journey : run.journeys) {
    const Vec at = context.viewport.to_screen(journey.frame(step).at);
    const AgentNumber number = number_of(run, journey);
    const Colour colour = colour_of_agent(context.theme, number);
    const float radius = std::max((number ? 7.0F : 5.0F) * context.scale,
                                  on_screen(context, run.scene.settings.agent.radius));
    const auto is_on = [&](Point end) {
      return glm::distance(context.viewport.to_screen(end), at) < 14 * context.scale;
    };
    if (context.viewport.slope != nullptr) {
      paint_ball(context, journey.frame(step).at, std::max(radius, 8 * context.scale), colour);
    } else if (number && (is_on(journey.goal) || is_on(journey.frames.front().at))) {
      // A disc would hide the number of its start or its goal.
      context.canvas.ring(at, std::max(radius, 15 * context.scale), colour, 2.5F * context.scale);
    } else {
      paint_agent_disc(context, at, radius, number);
    }
    if (journey.is_trapped_at(step) && run.is_still()) paint_minima(context, {*journey.minimum});
    if (!journey.frame(step).colliding) continue;
    context.canvas.ring(at, radius + 6 * context.scale, context.theme.bad, 3 * context.scale);
    context.legend.add(Swatch::Ring, context.theme.bad, "Collision");
  }
}

}  // namespace pathscope
