#include "views/search/traces/program.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "views/search/traces/command.hpp"
#include "views/search/traces/observer.hpp"

namespace pathscope {
namespace {

// Only the run needs to be the same: a drawing of a graph may have been moved.
bool is_own_problem(const Watch& watch, const Scene& scene) {
  const Scene& own = watch.own.scene;
  if (!own.has_same_kind_of_world(scene)) return false;
  const ProgramRules& rules = programs_of(own);
  return rules.for_observer(own).dump() == rules.for_observer(scene).dump();
}

void check_can_be_given(const Watch& watch, const Scene& scene) {
  const OwnProblem& own = watch.own;
  if (!own.why_no_other_world.empty())
    throw input_error("{} can search only what it holds itself, as {}.", watch.script.name(),
                      own.why_no_other_world);
  check_takes(watch.script.name(), programs_of(own.scene).takes, scene.world());
  if (!own.takes_other_ends && own.scene.world().ends_in_words() != scene.world().ends_in_words())
    throw input_error("{} takes no other start and goal than its own: it runs {}.",
                      watch.script.name(), own.scene.world().ends_in_words());
}

}  // namespace

std::string Script::name() const {
  return std::filesystem::path(path).filename().string();
}

std::string Watch::summary() const {
  const auto known = [&](const char* key) { return found.contains(key) ? found.at(key) : ""; };
  std::vector<std::string> parts;
  for (const auto& [key, label] : kRoles) {
    if (!known(key).empty()) parts.push_back(fmt::format("{}: {}", label, known(key)));
  }
  if (!known("world").empty())
    parts.push_back(fmt::format("{}: {}", world == "map" ? "Maze" : "Graph", known("world")));
  return fmt::format(
      "The search is {}. {}.{}",
      known("function") == "<module>" ? "in no function"
                                      : fmt::format("in {}()", known("function")),
      join(parts, ". "),
      names_goal ? "" : " No goal was found in it, so the node at which it ends stands for one.");
}

Trace ask_program(const Program& program, const Scene& asked, const Asking& asking,
                  Progress* progress) {
  return program.watch ? ask_watched(*program.watch, asked, program.seconds, asking, progress)
                       : ask_command(program, asked, asking, progress);
}

std::shared_ptr<const Run> run_program(const Program& program, const Scene& scene,
                                       const RunOptions& options, Progress* progress) {
  const ProgramRules& rules = programs_of(scene);
  const Scene asked = rules.as_asked(scene, program);
  const auto play = [&](const Trace& answer, bool is_whole) {
    return rules.play(asked, program, answer, {.budget = options.budget, .judges = is_whole},
                      progress);
  };
  if (program.watch && is_own_problem(*program.watch, asked))
    return play(program.watch->own.scene.pane().trace, true);
  if (program.watch) check_can_be_given(*program.watch, asked);
  Asking asking;
  // What a program has printed later can change how its beginning is read, so every part is a run
  // of its own.
  if (options.while_growing)
    asking.on_part = [&](const Trace& part) { options.while_growing(play(part, false)); };
  return play(ask_program(program, asked, asking, progress), true);
}

ProgramTest test_program(const Program& program, const Scene& scene, TestRequest request,
                         Progress* progress) {
  if (program.watch) request.own = program.watch->own;
  const AskProgram ask = [&](const Scene& asked, int most_steps) {
    return ask_program(program, asked, {most_steps, false}, progress);
  };
  if (request.own && !request.own->why_no_other_world.empty())
    return test_own_run(ask, request, progress);
  return programs_of(request.own ? request.own->scene : scene).test(ask, request, progress);
}

}  // namespace pathscope
