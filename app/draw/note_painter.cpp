#include "draw/note_painter.hpp"

#include "draw/map_painter.hpp"

namespace pathscope {
namespace {

void paint_scan(const Easel& easel, const Places& places, const Event& event, double opacity) {
  const bool sideways = event.kind == Kind::Probed || event.kind == Kind::ProbeHit ||
                        (event.kind == Kind::Spotted && opacity == 1);
  if (!sideways && event.kind != Kind::Scanned && event.kind != Kind::Jumped) return;
  const Vec from = easel.lens.to_screen(places.point(event.parent));
  const Vec to = easel.lens.to_screen(places.point(event.node));
  const Colour colour = faded(easel.theme.scan, opacity * (event.kind == Kind::Probed ? 0.45 : 1));
  if (event.kind == Kind::Jumped) {
    draw_arrow(easel.canvas, from, to, colour, 2 * easel.scale, easel.sized(0.5F, 6, 12));
    easel.legend.add(Swatch::Arrow, easel.theme.scan, "Jump");
  } else {
    draw_line(easel.canvas, from, to, colour, (sideways ? 1.2F : 1.6F) * easel.scale);
    easel.legend.add(Swatch::Line, faded(easel.theme.scan, 0.45), "Scan");
  }
}

}  // namespace

void paint_notes(const Easel& easel, const SearchPicture& picture) {
  if (!easel.layers.scans) return;
  constexpr std::size_t kMostMoments = 6000;
  constexpr int kMostSteps = 200;
  const Places& places = picture.cursor.log().places();
  std::size_t drawn = 0;
  for (int age = 0; age < kMostSteps && drawn < kMostMoments; ++age) {
    const auto moments = age == 0 ? picture.moments : picture.detail.moments(picture.step - age);
    const double opacity = age == 0 && !picture.ended ? 1 : 0.28 + 0.3 / (age + 1);
    for (const Moment& moment : moments) paint_scan(easel, places, moment.event, opacity);
    drawn += moments.size();
  }
}

void paint_moment(const Easel& easel, const SearchPicture& picture) {
  if (picture.moment == nullptr || picture.moment->event.node == kNoNode || picture.ended) return;
  const Event& event = picture.moment->event;
  const Places& places = picture.cursor.log().places();
  const bool refused = event.kind == Kind::NoCheaper || event.kind == Kind::KeptClosed ||
                       event.kind == Kind::AlreadySeen || event.kind == Kind::IsClosed ||
                       event.kind == Kind::Deferred;
  const Colour colour = refused ? easel.theme.muted : easel.theme.accent;
  const Vec at = easel.lens.to_screen(places.point(event.node));
  if (is_sight_check(event.kind) || event.kind == Kind::Repaired) return;
  if (places.is_cell(event.node)) {
    paint_cell_frame(easel, places.cell(event.node), colour);
  } else {
    easel.canvas.ring(at, easel.sized(0.4F, 6, 11), colour, 2 * easel.scale);
  }
  if (event.parent != kNoNode && event.kind != Kind::Expanded) {
    draw_arrow(easel.canvas, easel.lens.to_screen(places.point(event.parent)), at, colour,
               2.2F * easel.scale, easel.sized(0.4F, 6, 13));
  }
}

}  // namespace pathscope
