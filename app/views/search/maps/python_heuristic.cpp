#include "views/search/maps/python_heuristic.hpp"

#include <filesystem>

#include "views/search/traces/observer.hpp"

namespace pathscope {

std::optional<Script> heuristic_script(const std::string& name) {
  const std::size_t ending = lower_case(name).rfind(".py");
  const std::size_t length = ending + 3;
  if (ending == std::string::npos || (length < name.size() && name[length] != ':'))
    return std::nullopt;
  Script script = read_script(name.substr(0, length));
  script.function = name.substr(std::min(length + 1, name.size()));
  script.folder = std::filesystem::absolute(script.path).parent_path().string();
  return script;
}

HeuristicTable table_by(const Script& script, const Scene& scene, Progress* progress) {
  MapScene map = map_scene(scene, 0, "A heuristic in Python");
  if (!map.goal) throw InputError("a heuristic in Python needs a goal (command line: --to X,Y)");
  if (is_huge(map.grid))
    throw InputError("a heuristic in Python takes maps of up to two million cells");
  map.grid = search_grid(map);
  return {map.grid.width(), estimates_by(script, map, Program().seconds, progress)};
}

PythonHeuristic::PythonHeuristic(Executor& executor)
    : tables_(
          executor,
          [](const std::pair<Script, Scene>& input, Progress& progress) {
            return share(table_by(input.first, input.second, &progress));
          },
          OnFailure::Interrupt) {}

void PythonHeuristic::use(Script script, std::size_t pane) {
  drop();
  file_.watch({script.path});
  script_ = std::move(script);
  pane_ = pane;
}

void PythonHeuristic::drop() {
  script_.reset();
  tables_.reset();
  file_.watch({});
  is_behind_ = false;
}

void PythonHeuristic::follow(Document& document) {
  const Scene& scene = document.scene();
  const bool is_used =
      script_ && pane_ < scene.panes.size() && scene.pane(pane_).table && scene.holds<GridWorld>();
  try {
    if (file_.take_change()) script_->text = read_script(script_->path).text;
  } catch (const InputError&) {
    return;  // an editor may be in the middle of saving it
  }
  is_behind_ = false;
  if (!is_used) return;
  MapScene map(scene.map());
  map.start = map.goal;  // h does not depend on it
  tables_.follow({*script_, map});
  is_behind_ = tables_.job().busy();
  if (tables_.current() && tables_.result())
    document.amend([&](Scene& changed) { changed.pane(pane_).table = tables_.result(); });
}

}  // namespace pathscope
