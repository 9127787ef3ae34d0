#include "shell/traces/program_actions.hpp"

#include "io/scene/examples.hpp"
#include "platform/programs/code_editor.hpp"
#include "platform/programs/python.hpp"
#include "shell/actions/action_table.hpp"
#include "views/search/search_view.hpp"
#include "views/search/traces/source_place.hpp"

namespace pathscope {
namespace {

const ProgramNotes* shown_program(Model& model) {
  const Replay* replay = model.search().pane().replay();
  return replay != nullptr && model.workbench.shows_search() ? source_place(*replay).program
                                                             : nullptr;
}

void let_pane_run_program(Model& model) {
  model.document().edit([&](Scene& scene) {
    PaneSettings& pane = scene.pane(model.search().active);
    if (pane.source != PaneSource::Program) pane = {pane.movement(), kProgramId};
  });
  model.search().debugger.tab = Debugger::Tab::Check;
  model.show_result();
}

// The source that a scene or a lesson shows becomes the user's program. What they have made of it
// before stays.
void edit_shown_program(Model& model) {
  const ProgramNotes program = *shown_program(model);
  ProgramRunner& runner = model.search().runner;
  const bool is_resumed =
      runner.script && !runner.script->has_file && runner.script->path == program.name;
  const Script script = is_resumed ? *runner.script : Script{program.name, program.source, false};
  runner.hold();
  runner.script = script;
  show_in_code_editor(script.name(), script.text);
  let_pane_run_program(model);
}

void show_script(Model& model, Script script) {
  Scene waiting(GridWorld(Grid(16, 10)));
  waiting.title = script.name();
  waiting.note = "Press Run to see the program's own maze or graph.";
  waiting.pane().choose(kProgramId);
  model.show({Format::Trace, waiting}, script.path);
  show_in_code_editor(script.name(), script.text);
  model.search().runner.open(std::move(script));
  model.show_result();
}

}  // namespace

void open_script(Model& model, Script script) {
  ProgramRunner& runner = model.search().runner;
  // A saved scene may be waiting for its program, as a counterexample does.
  const bool is_awaited = model.scene().pane(model.search().active).source == PaneSource::Program &&
                          !runner.script && runner.program.command.empty() &&
                          !model.document().source().empty() &&
                          !is_built_in(model.document().source());
  if (!is_awaited) return model.guard_unsaved([&model, script] { show_script(model, script); });
  show_in_code_editor(script.name(), script.text);
  runner.hold();
  runner.script = std::move(script);
}

void follow_code_editor(Model& model) {
  const std::optional<EditedCode> code = take_code_to_run();
  if (!code) return;
  const auto run = [&model, code] {
    ProgramRunner& runner = model.search().runner;
    runner.script->text = code->text;
    runner.script->has_file = false;
    runner.run();
  };
  const std::optional<Script>& script = model.search().runner.script;
  if (script && script->name() == code->name &&
      model.scene().pane(model.search().active).source == PaneSource::Program)
    return run();
  model.guard_unsaved([&model, code, run] {
    show_script(model, {code->name, code->text, false});
    run();
  });
}

void add_program_actions(ActionTable& table) {
  table.add(
      "open-program", "Open a Python search…", "", [](Model&) { return why_no_python(); },
      [](Model& model) { model.dialogs.open(Dialog::Open); });
  table.add(
      "edit-program", "Edit this program", "",
      [](Model& model) {
        return shown_program(model) == nullptr ? "This run has no source." : why_no_python();
      },
      edit_shown_program);
  table.add(
      "open-array", "Open its array as a map instead", "",
      [](Model& model) {
        const std::optional<Script>& script = model.search().runner.script;
        return script && script->has_file ? "" : "Open a Python file first.";
      },
      [](Model& model) { model.files.open_as_data(model.search().runner.script->path); });
}

}  // namespace pathscope
