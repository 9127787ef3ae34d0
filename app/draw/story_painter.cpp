#include "draw/story_painter.hpp"

#include "draw/map_painter.hpp"
#include "geometry/path.hpp"

namespace pathscope {
namespace {

using MarkKind = Story::Mark::Kind;

void paint_area(const Easel& easel, const Path& corners, Colour colour, const char* label) {
  std::vector<Vec> points;
  for (const Point corner : corners) points.push_back(easel.lens.to_screen(corner));
  easel.canvas.polygon(points, colour);
  easel.legend.add(Swatch::Square, colour, label);
}

void paint_latest(const Easel& easel, const Story::Mark& mark, bool ended) {
  if (mark.points.empty() || (ended && mark.kind != MarkKind::FreshSearch)) return;
  if (mark.kind == MarkKind::Planned)
    paint_dashed_path(easel, mark.points, easel.theme.path, "Plan");
  if (mark.kind == MarkKind::Funnel) {
    paint_area(easel, mark.points, faded(easel.theme.good, 0.3), "Funnel");
    easel.canvas.polyline(screen_points(easel.lens, mark.points), easel.theme.good,
                          2.5F * easel.scale);
  }
  if (mark.kind != MarkKind::FreshSearch || !easel.layers.shortest) return;
  for (const Point point : mark.points)
    easel.canvas.fill(Box{easel.lens.to_screen(point), easel.lens.to_screen(point)}.grown(
                          easel.sized(0.1F, 0.6F, 3)),
                      faded(easel.theme.text, 0.55));
  easel.legend.add(Swatch::Disc, faded(easel.theme.text, 0.55), "A fresh A* would expand");
}

}  // namespace

void paint_story(const Easel& easel, const SearchPicture& picture) {
  const Story& story = picture.cursor.log().story;
  std::map<MarkKind, const Story::Mark*> latest;
  Path walked;
  for (const Story::Mark& mark : story.marks) {
    if (mark.step > picture.step) break;
    if (mark.kind == MarkKind::Area)
      paint_area(easel, mark.points, faded(easel.theme.goal, 0.1), "Corridor");
    if (mark.kind == MarkKind::Portal)
      paint_path(easel, mark.points, easel.theme.goal, "Portal", 0.5F);
    if (mark.kind == MarkKind::Walked)
      walked.insert(walked.end(), mark.points.begin(), mark.points.end());
    if (mark.kind > MarkKind::Walked) latest[mark.kind] = &mark;
  }
  for (const auto& [kind, mark] : latest) paint_latest(easel, *mark, picture.ended);
  if (picture.path.empty())
    paint_path(easel, turning_points(walked), easel.theme.path,
               story.ticks.empty() ? "Refined" : "Walked");
  if (story.ticks.empty() || walked.empty()) return;
  easel.canvas.disc(easel.lens.to_screen(walked.back()), easel.sized(0.55F, 7, 14),
                    easel.theme.ground);
  easel.canvas.disc(easel.lens.to_screen(walked.back()), easel.sized(0.45F, 5.5F, 12),
                    easel.theme.path);
  easel.legend.add(Swatch::Disc, easel.theme.path, "Agent");
}

}  // namespace pathscope
