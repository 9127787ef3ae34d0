#include "views/search/maps/programs/program_runner.hpp"

namespace pathscope {

void ProgramRunner::follow() {
  sources_.watch(program.command);
  program.revision += sources_.take_change();
}

void ProgramRunner::start_test(const PaneSettings& settings, int seed) {
  test_.reset();
  tested_ = program;
  testing_.start([program = program, request = TestRequest{settings, program.stated, false, seed}](
                     Progress& progress) {
    return test_program(
        [&](const MapScene& asked) { return ask_program(program, asked, &progress); }, request,
        &progress);
  });
}

std::optional<Scene> ProgramRunner::take_counterexample() {
  auto test = testing_.take();
  if (!test) return std::nullopt;
  std::optional<Scene> scene = (test_ = std::move(test))->counterexample;
  // A program that fails at once needs no other map to show it.
  if (!scene || test_->runs == 1) return std::nullopt;
  if (!test_->shows_its_moves) program.stated.moves = tested_.stated.moves = true;
  scene->title = "Counterexample";
  scene->note = "The test has found this map. Undo brings your own map back.";
  scene->pane() = {test_->movement, kProgramId};
  return scene;
}

}  // namespace pathscope
