// A ViewState as a picture or an animation, with its caption and its legend.
#pragma once

#include "base/progress.hpp"
#include "draw/canvas.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

enum class FigureFormat { Png, Svg, Gif };

struct FigureStyle {
  FigureFormat format = FigureFormat::Png;
  double scale = 1;
  bool caption = true;
  bool legend = true;
  bool dark = false;
  double seconds = 6;  // the length of an animation

  friend bool operator==(const FigureStyle&, const FigureStyle&) = default;
};
const Parameters<FigureStyle>& figure_parameters();
const char* extension_of(FigureFormat format);

// The default step: the last, or an earlier one for a crowd, which may have left by the end.
int usual_step(const Scene& scene, FigureFormat format);

// The file's bytes. An animation runs from step 0 to `view_state.step`. Throws InputError.
Contents make_figure(const ViewState& view_state, const FigureStyle& style,
                     Progress* progress = nullptr);

Raster figure_pixels(const ViewState& view_state, const FigureStyle& style,
                     Progress* progress = nullptr);

// A small picture of the scene alone, before any search or step.
Raster scene_preview(const Scene& scene, bool is_dark, Progress* progress);

}  // namespace pathscope
