// Makes exercises of similar difficulty from a teacher's model.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "course/exercise.hpp"

namespace pathscope {

struct StepBand {
  int fewest;
  int most;

  bool holds(int steps) const { return steps >= fewest && steps <= most; }
};

// steps ± max(1, steps / 5), kept between 3 and kMostPaperSteps.
StepBand band_around(int steps);

// The scene reduced to its search. If that is too large for paper, a small scene of its kind takes
// its place, and a note says so. Throws InputError if the scene cannot serve as a model.
Scene model_for_paper(const Scene& given, std::vector<std::string>& notes,
                      Progress* progress = nullptr);

class ExerciseMaker {
 public:
  // `model` comes from model_for_paper().
  explicit ExerciseMaker(const Scene& model);

  StepBand band() const { return band_; }

  // A student's exercise. It depends only on the model, its seed and `name`, unless `is_taken`
  // rejects it. Throws InputError if none is found.
  Scene make(std::string_view name, const std::function<bool(const Scene&)>& is_taken,
             Progress* progress = nullptr) const;

 private:
  SceneDrawer draw_;
  int seed_;
  StepBand band_ = {};
  int path_moves_ = 0;
};

}  // namespace pathscope
