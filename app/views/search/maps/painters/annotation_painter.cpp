#include "draw/maps/map_painter.hpp"
#include "geometry/path.hpp"
#include "views/search/maps/painters/layer_painters.hpp"

namespace pathscope {
namespace {

using MarkKind = Annotations::Mark::Kind;

void paint_area(const PaintContext& context, const Path& corners, Colour colour,
                const char* label) {
  std::vector<Vec> points;
  for (const Point corner : corners) points.push_back(context.viewport.to_screen(corner));
  context.canvas.polygon(points, colour);
  context.legend.add(Swatch::Square, colour, label);
}

void paint_latest(const PaintContext& context, const Annotations::Mark& mark, bool ended) {
  if (mark.points.empty() || (ended && mark.kind != MarkKind::FreshSearch)) return;
  if (mark.kind == MarkKind::Planned)
    paint_dashed_path(context, mark.points, context.theme.path, "Plan");
  if (mark.kind == MarkKind::Funnel) {
    paint_area(context, mark.points, faded(context.theme.good, 0.3), "Funnel");
    context.canvas.polyline(screen_points(context.viewport, mark.points), context.theme.good,
                            2.5F * context.scale);
  }
  if (mark.kind != MarkKind::FreshSearch || !context.layers.shortest) return;
  for (const Point point : mark.points) {
    const Vec at = context.viewport.to_screen(point);
    context.canvas.fill(Box{at, at}.grown(context.sized(0.13F, 0.6F, 4)),
                        faded(context.theme.text, 0.55));
  }
  context.legend.add(Swatch::Square, faded(context.theme.text, 0.55), "A fresh A* would expand");
}

}  // namespace

void paint_annotations(const PaintContext& context, const SearchPicture& picture) {
  const Annotations& annotations = picture.log().annotations;
  std::map<MarkKind, const Annotations::Mark*> latest;
  Path walked;
  for (const Annotations::Mark& mark : annotations.marks) {
    if (mark.step > picture.step) break;
    if (mark.kind == MarkKind::Area)
      paint_area(context, mark.points, faded(context.theme.goal, 0.1), "Corridor");
    if (mark.kind == MarkKind::Portal)
      paint_path(context, mark.points, context.theme.goal, "Portal", 0.5F);
    if (mark.kind == MarkKind::Walked)
      walked.insert(walked.end(), mark.points.begin(), mark.points.end());
    if (mark.kind > MarkKind::Walked) latest[mark.kind] = &mark;
  }
  for (const auto& [kind, mark] : latest) paint_latest(context, *mark, picture.ended);
  if (const Annotations::Route* route = annotations.route_at(picture.step);
      route != nullptr && picture.path.empty()) {
    Path points;
    for (const NodeId node : route->nodes) points.push_back(picture.positions().point(node));
    paint_dashed_path(context, points, context.theme.path, "Route");
  }
  if (picture.path.empty())
    paint_path(context, turning_points(walked), context.theme.path,
               annotations.ticks.empty() ? "Refined" : "Walked");
  if (annotations.ticks.empty() || walked.empty()) return;
  const Vec agent = context.viewport.to_screen(walked.back());
  context.canvas.disc(agent, context.sized(0.55F, 7, 14), context.theme.ground);
  context.canvas.disc(agent, context.sized(0.45F, 5.5F, 12), context.theme.path);
  context.legend.add(Swatch::Disc, context.theme.path, "Agent");
}

}  // namespace pathscope
