#include "course/setting/exercise_maker.hpp"

#include <fmt/format.h>

#include "analysis/prepared_world.hpp"
#include "base/error.hpp"
#include "catalog/settings.hpp"
#include "course/setting/telling_apart.hpp"
#include "events/outcome.hpp"

namespace pathscope {
namespace {

constexpr int kMostDraws = 20'000;
// Some models have no exercise that tells two algorithms apart.
constexpr int kMostPassedOver = 40;

// FNV-1a, as std::hash differs between libraries.
Random random_for(int seed, std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : fmt::format("{}:{}", seed, name))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return Random(hash);
}

// Runs the scene's search, and stops it soon after `most` expansions.
Outcome outcome_within(Scene scene, int most) {
  scene.pane().max_expansions = most + 1;
  return prepare(scene)->begin()->finish();
}

Scene search_alone(const Scene& given) {
  Scene scene = paper_rules_of(given).search_alone(given);
  scene.title = given.title;
  scene.seed = given.seed;
  scene.pane() = effective(given.pane());
  scene.pane().smooth = false;
  scene.pane().max_expansions = 0;
  scene.pane().agent.tolerance = 0;
  scene.pane().table = {};
  scene.pane().landmarks.clear();
  scene.pane().changes.clear();
  return scene;
}

Scene small_model(const Scene& model, Progress* progress) {
  const PaperRules& rules = paper_rules_of(model);
  const SceneDrawer drawer = rules.small_like(model);
  const StepBand wanted = {rules.small_steps.first, rules.small_steps.second};
  Random random(1);
  for (int draw = 0; draw < kMostDraws; ++draw) {
    report(progress, 0);
    Scene scene = drawer(random);
    const Outcome outcome = outcome_within(scene, wanted.most + 4);
    // Greedy search in a small world seldom takes that long.
    const int allowance = draw / 1000;
    const int steps = static_cast<int>(outcome.expanded);
    if (outcome.found() && steps >= std::max(3, wanted.fewest - allowance) && steps <= wanted.most)
      return scene;
  }
  throw InputError(
      "it is too large for paper; draw a smaller one, with a search of up to 100 steps");
}

}  // namespace

StepBand band_around(int steps) {
  const int margin = std::max(1, steps / 5);
  return {std::max(3, steps - margin), std::min(kMostPaperSteps, steps + margin)};
}

Scene model_for_paper(const Scene& given, std::vector<std::string>& notes, Progress* progress) {
  if (const std::string refusal = why_unmarkable(given); !refusal.empty())
    throw InputError(refusal);
  Scene scene = search_alone(given);
  const PaperRules& rules = paper_rules_of(scene);
  if (rules.fits(scene)) {
    const Outcome outcome = outcome_within(scene, kMostPaperSteps);
    if (outcome.status == Status::NoPath)
      throw InputError("its goal cannot be reached, and an exercise needs a path");
    if (outcome.expanded < 3)
      throw InputError("its search has fewer than 3 steps; move the goal further away");
    if (outcome.found() && outcome.expanded <= kMostPaperSteps) return scene;
  }
  notes.push_back(
      fmt::format("The model is too large for paper, so the exercises are {}s of {}, with the same "
                  "rules. To choose the size yourself, use a model of up to {} and {} steps.",
                  rules.noun, rules.small_size, rules.limit, kMostPaperSteps));
  return small_model(scene, progress);
}

ExerciseMaker::ExerciseMaker(const Scene& model)
    : draw_(paper_rules_of(model).like(model)), seed_(model.seed) {
  const Outcome outcome = outcome_within(model, kMostPaperSteps);
  band_ = band_around(static_cast<int>(outcome.expanded));
  path_moves_ = static_cast<int>(outcome.nodes.size()) - 1;
}

Scene ExerciseMaker::make(std::string_view name, const std::function<bool(const Scene&)>& is_taken,
                          Progress* progress) const {
  Random random = random_for(seed_, name);
  std::optional<Scene> second_best;
  int passed_over = 0;
  for (int count = 0; count < kMostDraws && passed_over < kMostPassedOver; ++count) {
    if (progress != nullptr) progress->report(progress->share());
    Scene scene = draw_(random);
    const Outcome outcome = outcome_within(scene, band_.most);
    if (!outcome.found() || !band_.holds(static_cast<int>(outcome.expanded))) continue;
    // A path of similar length means a similar share of stray steps. The margin grows slowly.
    const int margin = std::max(1, path_moves_ / 4) + count / 200;
    if (std::abs(static_cast<int>(outcome.nodes.size()) - 1 - path_moves_) > margin ||
        is_taken(scene))
      continue;
    if (!passes_wrong_algorithm(scene)) return scene;
    if (passed_over++ == 0) second_best = std::move(scene);
  }
  if (second_best) return *second_best;
  throw input_error(
      "there are not enough different exercises of {} to {} steps like this model; make it a "
      "little larger, or bring its goal nearer",
      band_.fewest, band_.most);
}

}  // namespace pathscope
