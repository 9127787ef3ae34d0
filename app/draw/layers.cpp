#include "draw/layers.hpp"

namespace pathscope {

const Parameters<Layers>& layer_parameters() {
  static const Parameters<Layers> parameters = {
      parameter<Layers>(&Layers::overlay, {.key = "overlay",
                                           .label = "Overlay",
                                           .help = "A colour for every cell.",
                                           .choices = {{"none", "None"},
                                                       {"check-heat", "Heat of sight checks"},
                                                       {"visible", "All that is in sight"}}}),
      parameter<Layers>(&Layers::open, {"open", "Open set", "The nodes that wait to be expanded."}),
      parameter<Layers>(&Layers::closed,
                        {"closed", "Closed set", "The nodes that have been expanded."}),
      parameter<Layers>(&Layers::shade,
                        {.key = "shade",
                         .label = "Shade by",
                         .help = "What the shade of a closed node tells.",
                         .choices = {{"order", "Order"}, {"g", "g"}, {"flat", "Nothing"}}}),
      parameter<Layers>(&Layers::parents,
                        {"parents", "Parent arrows", "They appear as you zoom in."}),
      parameter<Layers>(&Layers::numbers, {"numbers", "f, g and h in the cells",
                                           "They appear when you zoom in close."}),
      parameter<Layers>(&Layers::scans, {"scans", "Scans and sight checks",
                                         "The lines along which a search looks."}),
      parameter<Layers>(&Layers::shortest,
                        {"shortest", "Shortest path", "Drawn beside a path that is longer."}),
      parameter<Layers>(&Layers::grid_lines,
                        {"grid_lines", "Grid lines", "They appear as you zoom in."}),
  };
  return parameters;
}

}  // namespace pathscope
