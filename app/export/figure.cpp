#include "export/figure.hpp"

#include "base/error.hpp"
#include "draw/strokes.hpp"
#include "platform/letters.hpp"
#include "render/figures/gif.hpp"
#include "render/figures/svg_canvas.hpp"
#include "views/headless_renderer.hpp"
#include "views/maps/crowds/crowd_tables.hpp"
#include "views/pane_layout.hpp"
#include "views/pane_painter.hpp"
#include "views/search/world_view.hpp"

namespace pathscope {
namespace {

class Figure {
 public:
  Figure(const ViewState& view_state, const FigureStyle& style, Progress* progress)
      : renderer(view_state, style.dark, progress),
        style_(style),
        scale_(static_cast<float>(style.scale)) {
    const int panes = renderer.workbench.view().pane_count();
    const Vec across(panes > 1 ? 2 : 1, panes > 2 ? 2 : 1);
    const Vec extent(region().max - region().min);
    const Vec room = (panes > 1 ? Vec(1200, 800) : Vec(936, 640)) / across;
    float zoom = std::min({room.x / extent.x, room.y / extent.y, 110.0F});
    if (zoom > 10) zoom = std::floor(zoom);
    const Vec pane = glm::max(extent * zoom + Vec(24, panes > 1 ? 14 : 16) +
                                  Vec(0, 2) * renderer.workbench.world().look.margin,
                              Vec(640 / std::sqrt(across.x * across.y), 60));
    const bool shows_more = renderer.workbench.view().shows_more() ||
                            !renderer.workbench.exhibits(renderer.theme).empty();
    map_ = glm::ceil((shows_more ? Vec(1200, 680) : pane * across) * scale_);
    map_.y += pane_gutter(renderer.workbench, scale_).y * across.y;
    PixelCanvas scratch(1, 1);
    if (panes > 1)
      map_.y +=
          pane_title_height(scratch, renderer.workbench.scene(), map_.x / 2 - 4 * scale_, scale_) *
          across.y;
    make_room();
    if (std::max(size().x, size().y) > 16384 ||
        size().x * size().y > static_cast<float>(kMostCells))
      throw input_error(
          "a picture of {} by {} is too large: the limits are 16,384 pixels a side and "
          "{} million pixels",
          size().x, size().y, kMostCells / 1'000'000);
  }

  Vec size() const { return map_ + Vec(0, top_ + bottom_); }

  // Makes room for the current step's caption and legend. The room never shrinks, so that the
  // frames of an animation can share it.
  void make_room() {
    PixelCanvas scratch(1, 1);
    if (style_.legend)
      bottom_ = std::max(bottom_, std::ceil(paint_map(scratch).height(scratch, map_.x, scale_)));
    if (style_.caption) top_ = std::max(top_, std::ceil(paint_caption(scratch)));
  }

  void paint(Canvas& canvas) {
    Theme theme = renderer.theme;
    theme.backdrop = theme.ground;
    canvas.fill({{0, 0}, size()}, theme.backdrop);
    if (style_.caption) paint_caption(canvas);
    const Legend legend = paint_map(canvas);
    const float legend_end = top_ + map_.y + legend.height(canvas, map_.x, scale_);
    if (style_.legend) legend.draw(canvas, {{0, 0}, {map_.x, legend_end}}, theme, scale_);
  }

  Raster pixels() {
    PixelCanvas canvas(static_cast<int>(size().x), static_cast<int>(size().y));
    paint(canvas);
    missing_letters.insert(canvas.missing_letters().begin(), canvas.missing_letters().end());
    return canvas.raster();
  }

  HeadlessRenderer renderer;
  std::set<char32_t> missing_letters;

 private:
  Bounds region() const {
    return renderer.workbench.camera.region().value_or(renderer.workbench.bounds());
  }

  Legend paint_map(Canvas& canvas) {
    Workbench& workbench = renderer.workbench;
    const Box whole = {{0, top_}, map_ + Vec(0, top_)};
    const std::vector<Exhibit> exhibits = workbench.exhibits(renderer.theme);
    const PaneLayout layout =
        lay_out_panes(canvas, workbench, whole, least_size(exhibits, scale_), scale_);
    const Box& pane = layout.panes[0];
    workbench.camera.now = fitted(region(), pane, fitting_room(pane, workbench, scale_), scale_);
    if (layout.exhibits)
      paint_exhibits(canvas, *layout.exhibits, exhibits, renderer.theme, scale_, {});
    return paint_panes(canvas, workbench, renderer.theme, layout, scale_);
  }

  // Returns the caption's height.
  float paint_caption(Canvas& canvas) {
    const Caption caption = renderer.workbench.view().caption();
    const Theme& theme = renderer.theme;
    Vec at = Vec(12, 10) * scale_;
    for (const auto& [words, type] :
         {std::pair{caption.headline, Type{20 * scale_, theme.text, true}},
          {caption.sentence, {16 * scale_, theme.muted}}}) {
      for (const std::string_view line : wrap_text(canvas, words, type, map_.x - 2 * at.x)) {
        canvas.text(at, line, type);
        at.y += type.size * 1.15F;
      }
    }
    return at.y;
  }

  FigureStyle style_;
  float scale_;
  Vec map_;
  float top_ = 0;
  float bottom_ = 0;
};

std::string animate(Figure& figure, double seconds, Progress* progress) {
  constexpr double kMostFramesASecond = 16;
  constexpr int kLastFrameHundredths = 200;
  // At the end of a view that has a clock, it is the clock that plays.
  View& view = figure.renderer.workbench.view();
  Playback* clock = view.playback.at_end() ? view.clock() : nullptr;
  const std::int64_t last = clock != nullptr ? clock->last() : figure.renderer.step();
  const int frames_a_step = clock != nullptr ? 6 : 1;
  const auto frames =
      std::min<std::int64_t>(last * frames_a_step, std::llround(seconds * kMostFramesASecond));
  const auto seek = [&](std::int64_t frame, double share) {
    report(progress, share + 0.5 * static_cast<double>(frame) / static_cast<double>(frames + 1));
    const auto step = static_cast<int>(frame == frames ? last : last * frame / frames);
    if (clock == nullptr) return figure.renderer.seek(step);
    clock->seek_between(
        frame == frames ? step : static_cast<double>(last * frame) / static_cast<double>(frames));
  };
  for (std::int64_t frame = 0; frame < frames; ++frame) {
    seek(frame, 0);
    figure.make_room();
  }
  GifWriter gif(static_cast<int>(figure.size().x), static_cast<int>(figure.size().y));
  for (std::int64_t frame = 0; frame <= frames; ++frame) {
    seek(frame, 0.5);
    gif.add(figure.pixels(),
            frame == frames
                ? kLastFrameHundredths
                : static_cast<int>(std::lround(100 * seconds / static_cast<double>(frames))));
  }
  return gif.finish();
}

}  // namespace

const Parameters<FigureStyle>& figure_parameters() {
  static const Parameters<FigureStyle> parameters = {
      parameter(&FigureStyle::format,
                {.key = "format",
                 .label = "Format",
                 .help = "PNG is pixels, SVG is shapes and text, and GIF plays the run.",
                 .choices = {{"png", "PNG"}, {"svg", "SVG"}, {"gif", "GIF"}}}),
      parameter(&FigureStyle::scale,
                {"scale", "Scale", "At 1 a picture is up to 960 pixels wide.", 0.1, 100, 4}),
      parameter(&FigureStyle::caption,
                {"caption", "Caption", "The result, and this step's sentence."}),
      parameter(&FigureStyle::legend, {"legend", "Legend", "It names what the picture shows."}),
      parameter(&FigureStyle::dark, {"dark", "Dark theme", "For dark slides."}),
      parameter(&FigureStyle::seconds,
                {"seconds", "Seconds", "How long the animation takes.", 1, 120, 30}),
  };
  return parameters;
}

const char* extension_of(FigureFormat format) {
  return std::array{".png", ".svg", ".gif"}[static_cast<int>(format)];
}

int usual_step(const Scene& scene, FigureFormat format) {
  return scene.mode == Mode::Crowds ? usual_crowd_step(scene, format == FigureFormat::Gif)
                                    : ViewState::kEnd;
}

Contents make_figure(const ViewState& view_state, const FigureStyle& style, Progress* progress) {
  Figure figure(view_state, style, progress);
  if (style.format != FigureFormat::Svg) {
    Contents file = style.format == FigureFormat::Gif ? animate(figure, style.seconds, progress)
                                                      : to_png(figure.pixels());
    file.warning = about_missing_letters(figure.missing_letters);
    return file;
  }
  SvgCanvas canvas(figure.size());
  figure.paint(canvas);
  return canvas.document();
}

Raster figure_pixels(const ViewState& view_state, const FigureStyle& style, Progress* progress) {
  return Figure(view_state, style, progress).pixels();
}

Raster scene_preview(const Scene& scene, bool is_dark, Progress* progress) {
  ViewState view_state = {scene_of_pane(scene, 0), {}, 0};
  view_state.layers.show_nothing_beside();
  view_state.layers.coordinates = false;
  // On a graph, the numbers are the costs of the edges.
  view_state.layers.numbers = can_take(kTakesGraphs, scene.world());
  return figure_pixels(
      view_state, {.scale = 0.6, .caption = false, .legend = false, .dark = is_dark}, progress);
}

}  // namespace pathscope
