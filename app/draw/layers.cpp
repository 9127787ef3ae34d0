#include "draw/layers.hpp"

namespace pathscope {

const Parameters<Layers>& layer_parameters() {
  static const Parameters<Layers> parameters = {
      parameter<Layers>(&Layers::overlay, {.key = "overlay",
                                           .label = "Overlay",
                                           .help = "A colour for every cell.",
                                           .choices = {{"none", "None"},
                                                       {"h", "h"},
                                                       {"true-cost", "True cost"},
                                                       {"error", "h − true cost"},
                                                       {"inconsistent", "Inconsistent edges"},
                                                       {"reopened", "Reopened nodes"},
                                                       {"forced", "Forced, or ties"},
                                                       {"only-here", "Only in this pane"},
                                                       {"check-heat", "Heat of sight checks"},
                                                       {"visible", "All that is in sight"},
                                                       {"clearance", "Clearance"}}}),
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
      parameter<Layers>(&Layers::forces, {"forces", "Forces at the agent",
                                          "All to one scale, which fits the greatest."}),
      parameter<Layers>(&Layers::potential, {"potential", "Potential and contours",
                                             "The agent runs downhill, across the contours."}),
      parameter<Layers>(&Layers::field_arrows,
                        {"field_arrows", "Field of arrows",
                         "Their length grows with the logarithm of the force."}),
      parameter<Layers>(&Layers::streamlines,
                        {"streamlines", "Streamlines", "They flow while the run plays."}),
      parameter<Layers>(&Layers::ranges,
                        {"ranges", "Each obstacle's range", "Within its line an obstacle repels."}),
      parameter<Layers>(
          &Layers::trap_map,
          {"trap_map", "Trap map",
           "Shades every start from which the standing field, with no way out, never arrives."}),
  };
  return parameters;
}

}  // namespace pathscope
