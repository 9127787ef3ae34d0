#include "views/search/traces/program_runner.hpp"

#include "views/search/traces/observer.hpp"

namespace pathscope {

void ProgramRunner::open(Script opened) {
  hold();
  script = std::move(opened);
  program = {{}, {}, program.seconds};
  wants_own_scene_ = true;
}

void ProgramRunner::run() {
  is_held_ = false;
  error_.clear();
  if (!script) {
    program.watch = nullptr;
    ++program.revision;
    return;
  }
  watching_.start([watched = *script, seconds = program.seconds](Progress& progress) {
    Watch watch = *watch_script(watched, seconds, &progress);
    watch.own.scene.world().arrange(watch.own.scene.pane());
    return std::make_shared<const Watch>(std::move(watch));
  });
}

void ProgramRunner::hold() {
  is_held_ = true;
  wants_own_scene_ = false;
  last_own_scene_.reset();
  error_.clear();
  watching_.cancel();
  testing_.cancel();
  program.watch = nullptr;
}

std::optional<Program> ProgramRunner::program_for(const PaneSettings& pane) const {
  const bool is_ready = script ? program.watch != nullptr : !program.command.empty();
  return pane.source == PaneSource::Program && is_ready && !is_held_ ? std::optional(program)
                                                                     : std::nullopt;
}

void ProgramRunner::read_script_again() {
  try {
    script->text = read_script(script->path).text;
  } catch (const InputError&) {
    return;  // an editor may be in the middle of saving it
  }
  if (!is_held_) run();
}

void ProgramRunner::follow() {
  sources_.watch(!script            ? program.command
                 : script->has_file ? std::vector{script->path}
                                    : std::vector<std::string>());
  if (!sources_.take_change()) return;
  if (script) return read_script_again();
  ++program.revision;
}

Scene ProgramRunner::own_scene() const {
  Scene scene = program.watch->own.scene;
  scene.pane() = {scene.pane().movement(), kProgramId};
  return scene;
}

std::optional<Scene> ProgramRunner::take_own_scene(const Scene& present) {
  auto watch = watching_.take();
  if (const auto failure = watching_.take_failure())
    std::tie(error_, program.watch) = std::pair(*failure, nullptr);
  if (!watch) return std::nullopt;
  program.watch = std::move(*watch);
  Scene own = own_scene();
  const bool is_untouched = last_own_scene_ && last_own_scene_->has_same_world(present);
  const bool has_new_problem = last_own_scene_ && !last_own_scene_->has_same_world(own);
  last_own_scene_ = own;
  // What the user has built stays, unless they have since changed the problem in the file.
  if (!std::exchange(wants_own_scene_, false) && !is_untouched && !has_new_problem)
    return std::nullopt;
  // Other panes compare it with our algorithms.
  if (is_untouched && own.has_same_kind_of_world(present)) own.panes = present.panes;
  return own;
}

void ProgramRunner::start_test(const Scene& scene, const PaneSettings& settings) {
  test_.reset();
  tested_ = program;
  testing_.start(
      [program = program, scene,
       request = TestRequest{settings, program.stated, false, scene.seed}](Progress& progress) {
        return test_program(program, scene, request, &progress);
      });
}

std::optional<Scene> ProgramRunner::take_counterexample() {
  auto test = testing_.take();
  if (!test) return std::nullopt;
  std::optional<Scene> scene = (test_ = std::move(test))->counterexample;
  if (scene && test_->is_its_own) return own_scene();
  // A program that fails at once needs no other map to show it.
  if (!scene || test_->runs == 1) return std::nullopt;
  if (!test_->shows_its_moves) program.stated.moves = tested_.stated.moves = true;
  scene->title = "Counterexample";
  scene->note = fmt::format("The test of {} has found this {}.",
                            script ? script->name() : "your program", test_->noun);
  scene->pane() = {test_->movement.value_or(Movement()), kProgramId};
  scene->world().arrange(scene->pane());
  return scene;
}

}  // namespace pathscope
