// Exercises of like difficulty, from a teacher's model.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "course/exercise.hpp"
#include "course/graphs/similar_graphs.hpp"
#include "course/maps/similar_maps.hpp"

namespace pathscope {

struct StepBand {
  int fewest;
  int most;

  bool holds(int steps) const { return steps >= fewest && steps <= most; }
};

// Within a fifth of the model's expansions, or within one of them.
StepBand band_around(int steps);

// The search alone, without all else that a scene holds. One that is too large for paper gives way
// to a small one of its kind, and a note says so. Throws InputError if it can be no model.
Scene model_for_paper(const Scene& given, std::vector<std::string>& notes,
                      Progress* progress = nullptr);

class ExerciseMaker {
 public:
  // `model` comes from model_for_paper().
  explicit ExerciseMaker(const Scene& model);

  StepBand band() const { return band_; }

  // It follows from the model, its seed and the name alone, unless that one is taken. Throws
  // InputError if none is found.
  Scene make(std::string_view name, const std::function<bool(const Scene&)>& is_taken,
             Progress* progress = nullptr) const;

 private:
  SceneDrawer draw_;
  int seed_;
  StepBand band_ = {};
  int path_moves_ = 0;
};

}  // namespace pathscope
