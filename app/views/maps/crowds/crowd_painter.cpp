#include "views/maps/crowds/crowd_painter.hpp"

#include <numbers>

#include "base/text.hpp"
#include "draw/maps/force_painter.hpp"
#include "draw/maps/map_painter.hpp"
#include "motion/crowds/behaviours.hpp"

namespace pathscope {
namespace {

constexpr double kHighestPressure = 16'000;

Box box_on_screen(const Viewport& viewport, const Bounds& box) {
  return {viewport.to_screen(box.min), viewport.to_screen(box.max)};
}

Colour agent_colour(const PaintContext& context, const Group& group, const Agent& agent) {
  const CrowdLayer layer = context.layers.crowd;
  const std::array stops = {context.theme.closed[0][1], context.theme.open, context.theme.bad};
  if (group.kind == Group::Kind::Predator) return context.theme.text;
  if (layer == CrowdLayer::Pressure && group.kind == Group::Kind::People) {
    context.legend.add_ramp(stops, "Pressure, 0 to 16,000 N/m (square-root scale)");
    return along(stops, std::sqrt(agent.pressure / kHighestPressure));
  }
  if (layer != CrowdLayer::Alarm || group.kind != Group::Kind::Prey)
    return group_colour(context.theme, agent.group);
  context.legend.add_ramp(stops, "Calm to alarmed");
  return along(stops, 1.5 * agent.alarm);
}

void paint_agent(const PaintContext& context, const Group& group, const Agent& agent,
                 Colour colour) {
  const Vec at = context.viewport.to_screen(agent.at);
  const float radius =
      agent.radius * context.viewport.zoom() * (group.kind == Group::Kind::Predator ? 2.4F : 1);
  if (agent.injured) {
    context.canvas.disc(at, radius, faded(context.theme.text, 0.3));
    draw_cross(context.canvas, at, radius * 0.6F, context.theme.text, 2 * context.scale);
    context.legend.add(Swatch::Cross, context.theme.text, "Injured");
  } else if (radius < 1.2F) {
    context.canvas.fill(Box{at, at}.grown(context.scale), colour);
  } else if (group.kind == Group::Kind::People) {
    context.canvas.disc(at, radius, colour);
  } else {
    const Vec ahead = Vec(heading_of(agent)) * std::max(radius, 2.6F * context.scale);
    const Vec side(-ahead.y, ahead.x);
    context.canvas.polygon(
        std::array{at + ahead * 1.7F, at - ahead + side * 0.85F, at - ahead - side * 0.85F},
        colour);
  }
}

void paint_view(const PaintContext& context, const Group& group, const Agent& agent) {
  constexpr int kPieces = 32;
  const Point heading = heading_of(agent);
  std::vector<Vec> rim = {context.viewport.to_screen(agent.at)};
  for (int piece = 0; piece <= kPieces; ++piece) {
    const double angle = (1.0 * piece / kPieces - 0.5) * group.view * std::numbers::pi / 180;
    rim.push_back(context.viewport.to_screen(
        agent.at +
        (heading * std::cos(angle) + right_of(heading) * std::sin(angle)) * group.sight));
  }
  context.canvas.polyline(rim, faded(context.theme.text, 0.55), 1.3F * context.scale, true);
  context.legend.add(Swatch::Line, faded(context.theme.text, 0.55), "Field of view");
}

}  // namespace

Colour group_colour(const Theme& theme, std::size_t group) {
  return std::array{
      theme.accent, theme.path, theme.start, theme.goal, theme.warning, theme.muted}[group % 6];
}

Colour push_colour(std::string_view name) {
  // Forces that share a colour never act on one agent together, or seldom.
  constexpr std::array<std::string_view, 10> kNames = {
      "Separation Repulsion", "Alignment", "Cohesion Drive", "Contact Wander", "Seek Pursue Mouse",
      "Arrive Route Run",     "Walls",     "Flee Dodge",     "Avoidance",      "Evade"};
  return Theme::series(
      std::ranges::find_if(kNames, [&](std::string_view names) { return contains(names, name); }) -
      kNames.begin());
}

void paint_crowd_places(const PaintContext& context, const CrowdScene& crowd) {
  for (const Exit& exit : crowd.exits) {
    context.canvas.fill(box_on_screen(context.viewport, exit.box), faded(context.theme.good, 0.25));
    context.legend.add(Swatch::Square, faded(context.theme.good, 0.25), "Exit");
  }
  for (std::size_t index = 0; index < crowd.groups.size(); ++index) {
    const Group& group = crowd.groups[index];
    const Colour colour = group_colour(context.theme, index);
    for (const SpawnArea& area : group.areas)
      draw_outline(context.canvas, box_on_screen(context.viewport, area.box), faded(colour, 0.3),
                   context.scale);
    if (!group.areas.empty()) context.legend.add(Swatch::Line, faded(colour, 0.3), "Spawn area");
    if (!group.uses_target()) continue;
    draw_diamond(context.canvas, context.viewport.to_screen(group.target), 9 * context.scale,
                 colour);
    context.legend.add(Swatch::Diamond, colour,
                       group.kind == Group::Kind::Prey ? "Source of alarm" : "Target");
  }
}

void paint_density(const PaintContext& context, const GridWorld& map, const CrowdState& state,
                   Raster& raster) {
  constexpr double kDensest = 5;
  const Grid& grid = map.grid;
  const double cell = map.crowd_cell();
  // A texel is about a metre, or more on a large map.
  const int side = std::max(std::max(grid.width(), grid.height()) / 256 + 1,
                            static_cast<int>(std::min(1e4, std::round(1 / cell))));
  raster.width = (grid.width() + side - 1) / side;
  raster.height = (grid.height() + side - 1) / side;
  std::vector<double> density(static_cast<std::size_t>(raster.width) * raster.height);
  for (const Agent& agent : state.agents) {
    const Point place = (agent.at / cell + 0.5) / static_cast<double>(side) - 0.5;
    for (int corner = 0; corner < 4; ++corner) {
      const Cell texel = cell_at(place - 0.5) + Cell{corner % 2, corner / 2};
      const Point weight = 1.0 - glm::abs(place - centre(texel));
      density[std::clamp(texel.y, 0, raster.height - 1) * raster.width +
              std::clamp(texel.x, 0, raster.width - 1)] +=
          weight.x * weight.y / (side * side * cell * cell);
    }
  }
  raster.pixels.clear();
  for (const double value : density)
    raster.pixels.push_back(faded(along(context.theme.heat, value / kDensest), value * 2));
  ++raster.version;
  context.canvas.image(
      raster,
      context.viewport.box_of({0, 0}, Cell{raster.width * side - 1, raster.height * side - 1}),
      true);
  context.legend.add_ramp(context.theme.heat, "Density, 0 to 5 per m²");
}

void paint_agents(const PaintContext& context, const CrowdScene& crowd, const CrowdState& state,
                  const Trails& trails) {
  const Box view = context.viewport.box.grown(context.viewport.zoom());
  const bool is_sparse = state.agents.size() <= 20;
  for (const Agent& agent : state.agents) {
    const auto trail = trails.find(agent.id);
    if (trail != trails.end())
      context.canvas.polyline(
          screen_points(context.viewport, trail->second),
          faded(group_colour(context.theme, agent.group), is_sparse ? 0.55 : 0.3),
          (is_sparse ? 2.0F : 1.0F) * context.scale);
  }
  for (const Agent& agent : state.agents) {
    const Group& group = crowd.groups[agent.group];
    if (view.contains(context.viewport.to_screen(agent.at)))
      paint_agent(context, group, agent, agent_colour(context, group, agent));
  }
}

void paint_insight(const PaintContext& context, const Group& group, const Agent& agent,
                   const ForceBreakdown& breakdown) {
  const Theme& theme = context.theme;
  const float ring = context.sized(0.45F, 5, 40);
  if (group.kind != Group::Kind::People) paint_view(context, group, agent);
  for (const Point other : breakdown.neighbours)
    context.canvas.ring(context.viewport.to_screen(other), ring * 0.8F, theme.warning,
                        2 * context.scale);
  if (!breakdown.neighbours.empty()) context.legend.add(Swatch::Ring, theme.warning, "Neighbour");
  context.canvas.ring(context.viewport.to_screen(agent.at), ring, theme.text, 2 * context.scale);
  if (breakdown.wander_circle) {
    context.canvas.ring(context.viewport.to_screen(*breakdown.wander_circle),
                        static_cast<float>(kWanderRadius) * context.viewport.zoom(), theme.goal,
                        1.5F * context.scale);
    context.canvas.disc(context.viewport.to_screen(breakdown.wander_point), 3 * context.scale,
                        theme.goal);
    context.legend.add(Swatch::Ring, theme.goal, "Wander circle");
  }
  if (breakdown.predicted) {
    draw_cross(context.canvas, context.viewport.to_screen(*breakdown.predicted), 5 * context.scale,
               theme.bad, 2.5F * context.scale);
    context.legend.add(Swatch::Cross, theme.bad, "Predicted point");
  }
  std::vector<ForceArrow> arrows;
  arrows.reserve(breakdown.pushes.size());
  for (const Push& push : breakdown.pushes)
    arrows.push_back({push.force, push_colour(push.name), push.name, false, true});
  paint_forces(context, agent.at, arrows);
}

}  // namespace pathscope
