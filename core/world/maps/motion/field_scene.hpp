// The part of a scene that only potential fields use.
#pragma once

#include "base/cell.hpp"
#include "base/parameter.hpp"

namespace pathscope {

constexpr int kMostFieldSteps = 1'000'000;

enum class Escape { None, Random, Annealing, VirtualObstacle, Guided };
enum class JointPlan { WhenNeeded, Always, Never };

// A source of force that the user places. The force is greatest at 58% of `range`, and zero at the
// centre and at `range`.
struct ForceSource {
  Point at = {0, 0};
  double strength = -20;  // the greatest force: above 0 it attracts, below it repels
  double range = 6;

  friend bool operator==(const ForceSource&, const ForceSource&) = default;
};

// An agent besides the one that goes from the scene's start to its goal.
struct ExtraAgent {
  Point start;
  Point goal;

  friend bool operator==(const ExtraAgent&, const ExtraAgent&) = default;
};

// A round obstacle that goes to and fro along its route, from a place that the seed picks.
struct Mover {
  Path route;
  double radius = 1;
  double speed = 0.3;  // cells per step

  friend bool operator==(const Mover&, const Mover&) = default;
};

struct FieldSettings {
  double k_att = 1;
  double k_rep = 100;
  double range = 5;
  double step = 0.3;
  double arrival = 0.5;
  int max_steps = 0;  // 0 for a limit that suits the map
  bool border_repels = true;
  bool fade = false;
  Escape escape = Escape::None;
  bool smooth_trail = false;
  bool predict = true;
  double noise = 0.15;
  int horizon = 15;
  JointPlan joint_plan = JointPlan::WhenNeeded;

  friend bool operator==(const FieldSettings&, const FieldSettings&) = default;
};

struct FieldScene : FieldSettings {
  std::vector<ForceSource> sources;
  std::vector<ExtraAgent> extra_agents;
  std::vector<Mover> movers;

  friend bool operator==(const FieldScene&, const FieldScene&) = default;
};

const Parameters<FieldScene>& field_parameters();
const Parameters<ForceSource>& source_parameters();
const Parameters<Mover>& mover_parameters();

}  // namespace pathscope
