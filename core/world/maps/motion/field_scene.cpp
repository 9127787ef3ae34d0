#include "world/maps/motion/field_scene.hpp"

namespace pathscope {

const Parameters<FieldScene>& field_parameters() {
  using Field = FieldScene;
  static const Parameters<Field> parameters = {
      parameter<Field>(&Field::k_att,
                       {"k_att", "Attraction",
                        "k_att: the goal pulls with this times its distance.", 0, 1e6, 5}),
      parameter<Field>(
          &Field::k_rep,
          {"k_rep", "Repulsion",
           "k_rep: a surface at distance d pushes with k_rep (1/d − 1/range) / d².", 0, 1e9, 300}),
      parameter<Field>(&Field::range, as_length({"range", "Range",
                                                 "Beyond this distance an obstacle does not repel.",
                                                 0.1, 1000, 12},
                                                2)),
      parameter<Field>(
          &Field::step,
          as_length({"step", "Step length", "How far the agent moves along the sum of the forces.",
                     0.001, 100, 1.5},
                    0.2)),
      parameter<Field>(
          &Field::arrival,
          as_length({"arrival", "Goal radius",
                     "The agent has arrived when it is this near to the goal.", 0.001, 100, 3},
                    0.5)),
      parameter<Field>(
          &Field::max_steps,
          automatic_at_zero(
              {"max_steps", "Limit",
               "Stop after this many steps. At 0 it is automatic: three times what the longest "
               "route, or the map's width plus its height, takes, and at least 1,000.",
               0, kMostFieldSteps, 10000})),
      parameter<Field>(&Field::border_repels,
                       {"border_repels", "The border repels",
                        "The map's four sides repel like walls. They always stop the agent."}),
      parameter<Field>(&Field::fade, {"fade", "Fade near the goal",
                                      "Repulsion fades with the distance to the goal, so that a "
                                      "goal beside a wall can be reached."}),
      parameter<Field>(&Field::escape,
                       {.key = "escape",
                        .label = "Escape method",
                        .help = "What the agent does when it is stuck in a local minimum.",
                        .choices = {{"none", "None"},
                                    {"random", "Random kicks"},
                                    {"annealing", "Annealing"},
                                    {"virtual-obstacle", "Virtual obstacles"},
                                    {"guided", "Guided by a plan"}}}),
      parameter<Field>(
          &Field::joint_plan,
          {.key = "joint_plan",
           .label = "Joint plan",
           .help = "Whether several guided agents follow one plan that says who goes first. It is "
                   "needed if, on routes of their own, one collides or does not arrive.",
           .choices = {{"auto", "When needed"}, {"on", "Always"}, {"off", "Never"}}}),
      parameter<Field>(&Field::smooth_trail,
                       {"smooth_trail", "Smooth the final path",
                        "Afterwards, shorten the path wherever the fixed obstacles allow."}),
      parameter<Field>(&Field::predict,
                       {"predict", "Predict",
                        "Keep clear of where a Kalman filter expects a moving obstacle to go."}),
      parameter<Field>(
          &Field::noise,
          as_length({"noise", "Noise", "The standard deviation of a sensed position.", 0, 100, 1},
                    0.3)),
      parameter<Field>(&Field::horizon,
                       {"horizon", "Horizon", "How many steps ahead to predict.", 1, 1000, 40}),
  };
  return parameters;
}

const Parameters<ForceSource>& source_parameters() {
  static const Parameters<ForceSource> parameters = {
      parameter(&ForceSource::strength,
                {"strength", "Strength",
                 "Its greatest force: above 0 it attracts, below 0 it repels.", -100, 100}),
      parameter(
          &ForceSource::range,
          as_length({"range", "Reach", "Beyond this distance it has no effect.", 0.5, 1e5, 30}, 8)),
  };
  return parameters;
}

const Parameters<Mover>& mover_parameters() {
  static const Parameters<Mover> parameters = {
      parameter(&Mover::radius, as_length({"radius", "Size", "Its radius.", 0, 1000, 4}, 1)),
      parameter(&Mover::speed,
                as_length({"speed", "Speed", "How far it goes in a step.", 0, 100, 1}, 0.2)),
  };
  return parameters;
}

}  // namespace pathscope
