// What the sampling planners share: random points, and exact checks of the edges between them.
#pragma once

#include "base/random.hpp"
#include "events/notes/sampling_notes.hpp"
#include "search/algorithm_info.hpp"
#include "search/engine/grid_search.hpp"
#include "space/maps/point_space.hpp"

namespace pathscope {

// A point, and its node id in the recording.
struct Spot {
  Point at;
  NodeId id;
};

class Sampler : public GridSearch {
 protected:
  explicit Sampler(const Problem& problem);

  // One step. It counts as an expansion if it adds a node.
  virtual void grow() = 0;

  Spot spot_at(Point at) { return {at, space_.add(at)}; }
  Spot start() const { return {centre(query_.start), start_}; }
  Spot goal() const { return {centre(query_.goal), goal_}; }
  bool has_samples_left() const { return outcome_.samples < most_samples_; }
  // Draws the goal with probability `goal_bias`, and otherwise a uniform point in the bounding box
  // of the free cells.
  Spot draw(double goal_bias = 0);
  // Checks an edge for collisions, and counts the check.
  bool is_clear(const Spot& from, const Spot& to);
  // Like is_clear(), and also reports the result as a note.
  bool check_edge(const Spot& from, const Spot& to, Lane lane = kForward);
  // The near_radius setting if it is above 0. Otherwise Karaman and Frazzoli's radius, γ √(ln n /
  // n) with n = nodes + 1, up to `most`.
  double near_radius(std::size_t nodes, double most) const;

  Cost cost_of(double length) const { return static_cast<Cost>(length * cost_of_a_cell_); }
  static Cost length_note(double length) { return static_cast<Cost>(length * kUnitCost); }
  void report_added(const Event& event);
  void run_out();

  PointSpace& space_;
  const FreeSpace& free_;

 private:
  void step() final;

  Random random_;
  std::uint64_t most_samples_;
  double chosen_radius_;
  double cost_of_a_cell_;
  bool has_added_ = false;
};

OwnSetting near_radius_setting();

// Adds what the whole family shares: its needs, its settings and its sentences.
AlgorithmInfo like_a_sampler(AlgorithmInfo own);

}  // namespace pathscope
