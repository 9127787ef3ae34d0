// What the user has chosen to see.
#pragma once

#include "base/parameter.hpp"

namespace pathscope {

enum class Mode;

enum class Shade { Order, G, Flat };

enum class Overlay {
  None,
  Estimate,
  TrueCost,
  Error,
  Inconsistent,
  Reopened,
  Forced,
  OnlyHere,
  CheckHeat,
  Visible,
  Clearance,
  Costmap
};

enum class CellLabels { Numbers, Offset, Axial, Cube };
enum class CrowdLayer { Groups, Density, Pressure, Alarm };

// Auto means: shown if there is room.
enum class Shown { Auto, On, Off };

enum class PlotKind {
  None,
  OpenSize,
  BestCost,
  Estimates,
  WeightSweep,
  Dominance,
  Distance,
  Potential,
  Out,
  Flow,
  SpeedSweep
};

constexpr double kSteepestTilt = 85;

struct Layers {
  Overlay overlay = Overlay::None;
  bool open = true;
  bool closed = true;
  Shade shade = Shade::Order;
  bool parents = true;
  bool numbers = true;
  bool scans = true;
  bool earlier_checks = true;
  bool shortest = true;
  bool grid_lines = true;
  bool coordinates = true;
  CellLabels cell_labels = CellLabels::Numbers;
  Shown tree = Shown::Auto;
  Shown frontier = Shown::Auto;
  bool faults = true;
  int stages_back = 0;  // how many stages before the finished partition to show

  bool forces = true;
  bool potential = true;
  bool field_arrows = true;
  bool streamlines = false;
  bool ranges = false;
  bool trap_map = false;
  bool landscape = false;
  double turn = 25;  // in degrees
  double tilt = 44;

  CrowdLayer crowd = CrowdLayer::Alarm;
  bool trails = false;

  bool paths = true;
  bool pushes = true;
  bool cube = false;

  Shown open_list = Shown::Auto;
  Shown pseudocode = Shown::Auto;
  Shown force_table = Shown::Auto;
  bool why = false;
  PlotKind plot = PlotKind::None;

  // The program sets these two; they are not settings. During a quiz, nothing may show f or the
  // order of the open nodes. While a lesson's question is unanswered, the open list is shown only
  // if the page sets open_list to On.
  bool in_quiz = false;
  bool awaits_answer = false;

  void show_nothing_beside() {
    tree = frontier = open_list = pseudocode = force_table = Shown::Off;
    why = false;
    plot = PlotKind::None;
  }

  friend bool operator==(const Layers&, const Layers&) = default;
};

const Parameters<Layers>& layer_parameters();
// Those of one view's map, without the exhibits.
Parameters<Layers> map_layers(Mode view);

}  // namespace pathscope
