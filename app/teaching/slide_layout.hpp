// Shares the middle of the window between a page's words, the panes and what stands beside them.
#pragma once

#include "views/pane_layout.hpp"

namespace pathscope {

struct SlideLayout {
  Box words;
  Box picture;                       // for the panes and their legend
  std::optional<Box> exhibits = {};  // set if they go under the words
};

SlideLayout words_above(const Box& whole, float height);

// The words go above the picture or at its left, whichever makes the map larger.
// `height_of` gives their height for a width.
SlideLayout lay_out_slide(Canvas& canvas, Workbench& workbench, const Box& whole,
                          const std::function<float(float)>& height_of, Vec exhibits, float scale);

}  // namespace pathscope
