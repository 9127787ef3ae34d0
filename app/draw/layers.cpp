#include "draw/layers.hpp"

namespace pathscope {
namespace {

template <class Value>
Parameter<Layers> layer(Value Layers::* member, const char* key, const char* label,
                        const char* help, double min = 0, double max = 1) {
  return parameter<Layers>(member, {key, label, help, min, max});
}

template <class Enum>
Parameter<Layers> choice_layer(Enum Layers::* member, const char* key, const char* label,
                               const char* help, const std::vector<Choice>& choices) {
  return parameter<Layers>(member, {.key = key, .label = label, .help = help, .choices = choices});
}

Parameter<Layers> shown_or_not(Shown Layers::* member, const char* key, const char* label,
                               const char* help) {
  return choice_layer(member, key, label, help, {{"auto", "Auto"}, {"on", "On"}, {"off", "Off"}});
}

Parameters<Layers> search_layers() {
  return {
      choice_layer(&Layers::overlay, "overlay", "Overlay", "A colour for every cell.",
                   {{"none", "None"},
                    {"h", "h"},
                    {"true-cost", "True cost"},
                    {"error", "h − true cost"},
                    {"inconsistent", "Inconsistent edges"},
                    {"reopened", "Reopened nodes"},
                    {"forced", "Must be expanded, or ties"},
                    {"only-here", "Only in this pane"},
                    {"check-heat", "Sight checks per cell"},
                    {"visible", "All that is in sight"},
                    {"clearance", "Clearance"},
                    {"costmap", "Costmap"}}),
      layer(&Layers::open, "open", "Open set", "The nodes that wait to be expanded."),
      layer(&Layers::closed, "closed", "Closed set", "The nodes that have been expanded."),
      choice_layer(&Layers::shade, "shade", "Shade by", "What the shade of a closed node tells.",
                   {{"order", "Order"}, {"g", "g"}, {"flat", "Nothing"}}),
      layer(&Layers::parents, "parents", "Parent arrows", "They appear as you zoom in."),
      layer(&Layers::numbers, "numbers", "Numbers",
            "f, g and h in the cells, or a graph's labels. They appear when you zoom in."),
      layer(&Layers::scans, "scans", "Scans and sight checks",
            "The lines along which a search looks."),
      layer(&Layers::earlier_checks, "earlier_checks", "Earlier sight checks",
            "The last 40, fading. Without them, only the present one is drawn."),
      layer(&Layers::shortest, "shortest", "Shortest path", "Drawn beside a path that is longer."),
      layer(&Layers::grid_lines, "grid_lines", "Grid lines", "They appear as you zoom in."),
      layer(&Layers::coordinates, "coordinates", "Row and column numbers",
            "A cell is named (column, row)."),
      choice_layer(&Layers::cell_labels, "cell_labels", "In a cell",
                   "What is written in large cells: the search's numbers, or coordinates.",
                   {{"numbers", "f, g and h"},
                    {"offset", "Offset: x, y"},
                    {"axial", "Axial: q, r"},
                    {"cube", "Cube: q, r, s"}}),
      layer(&Layers::stages_back, "stages_back", "Stages left out",
            "How many stages of a partition's construction are left out.", 0, 100),
      layer(&Layers::faults, "faults", "Faults of h",
            "On a graph, where h overestimates or is inconsistent."),
  };
}

Parameters<Layers> crowd_layers() {
  return {
      choice_layer(&Layers::crowd, "crowd", "Show",
                   "What the colours show. Pressure is for people, and alarm for prey.",
                   {{"groups", "Groups"},
                    {"density", "Density"},
                    {"pressure", "Pressure"},
                    {"alarm", "Groups and alarm"}}),
      layer(&Layers::trails, "trails", "Trails", "The last two seconds, of up to 2,000 agents."),
  };
}

Parameters<Layers> field_layers() {
  return {
      layer(&Layers::forces, "forces", "Forces at the agent", "All arrows have the same scale."),
      layer(&Layers::potential, "potential", "Potential and contours",
            "The agent runs downhill, across the contours."),
      layer(&Layers::field_arrows, "field_arrows", "Field of arrows",
            "Their length grows with the logarithm of the force."),
      layer(&Layers::streamlines, "streamlines", "Streamlines", "They flow while the run plays."),
      layer(&Layers::ranges, "ranges", "Each obstacle's range",
            "An obstacle repels only inside this line."),
      layer(&Layers::trap_map, "trap_map", "Trap map",
            "Shades every start from which the agent never reaches the goal, without "
            "an escape method or moving obstacles."),
      layer(&Layers::landscape, "landscape", "Landscape",
            "Shows the potential as a surface, which the mouse turns."),
      layer(&Layers::turn, "turn", "Turn",
            "How far the landscape or the cube is turned clockwise, in degrees.", -180, 180),
      layer(&Layers::tilt, "tilt", "Tilt",
            "How far from straight above the landscape or the cube is seen, in degrees.", 0,
            kSteepestTilt),
  };
}

Parameters<Layers> fleet_layers() {
  return {
      layer(&Layers::paths, "paths", "Agents' paths",
            "Of more than 40 agents, only the chosen one's is drawn."),
      layer(&Layers::pushes, "pushes", "Who pushes whom",
            "LaCAM's pushes in the present time step."),
      layer(&Layers::cube, "cube", "Cube of space and time",
            "Shows paths as threads, with time running upward. The mouse turns it."),
  };
}

Parameters<Layers> exhibit_layers() {
  return {
      shown_or_not(&Layers::tree, "tree", "Search tree",
                   "The search tree, beside the map or graph."),
      shown_or_not(&Layers::frontier, "frontier", "Frontier table",
                   "A table of the frontier, with a row for each step."),
      shown_or_not(&Layers::open_list, "open_list", "Open list",
                   "The open nodes, with the next one first."),
      shown_or_not(&Layers::pseudocode, "pseudocode", "Pseudocode",
                   "The algorithm, with its present line lit."),
      shown_or_not(&Layers::force_table, "force_table", "Table of forces",
                   "The forces on the chosen agent."),
      layer(&Layers::why, "why", "Why?",
            "What happened to the selected node, why the path is too "
            "long, or what the check of h or of a trace found."),
      choice_layer(&Layers::plot, "plot", "Plot", "A plot beside the map.",
                   {{"none", "None"},
                    {"open-size", "Size of the open list"},
                    {"best-cost", "Best cost so far"},
                    {"h", "h against the true cost"},
                    {"weight-sweep", "Cost and work, by weight"},
                    {"dominance", "Heuristics, by depth"},
                    {"distance", "Distance to the goal"},
                    {"potential", "Potential"},
                    {"out", "People out"},
                    {"flow", "People out per second"},
                    {"speed-sweep", "Time to leave, by speed"}}),
  };
}

}  // namespace

Parameters<Layers> map_layers(Mode view) {
  return std::array{search_layers, field_layers, crowd_layers,
                    fleet_layers}[static_cast<int>(view)]();
}

const Parameters<Layers>& layer_parameters() {
  static const Parameters<Layers> parameters = [] {
    Parameters<Layers> all = search_layers();
    std::ranges::move(crowd_layers(), std::back_inserter(all));
    std::ranges::move(field_layers(), std::back_inserter(all));
    std::ranges::move(fleet_layers(), std::back_inserter(all));
    std::ranges::move(exhibit_layers(), std::back_inserter(all));
    return all;
  }();
  return parameters;
}

}  // namespace pathscope
