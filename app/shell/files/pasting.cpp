#include "shell/files/pasting.hpp"

#include "analysis/prepared_world.hpp"
#include "base/text.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/scene/examples.hpp"
#include "io/traces/open_trace.hpp"
#include "shell/model.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

Loaded read_pasted(Model& model, const std::string& text, Ask ask = Ask::IfNeeded) {
  const Scene& open = model.scene();
  const LoadOptions options = {.ask = ask,
                               .expects_plan = shows_many_agents(open, model.editor().mode)};
  return naming_file("The clipboard", [&] {
    Loaded loaded;
    try {
      loaded = trim(text).starts_with(kTilesPrefix) ? load(std::string(trim(text)))
                                                    : load_bytes(text, options);
    } catch (const InputError&) {
      if (auto path = options.expects_plan ? std::nullopt : as_path_on(open, text)) return *path;
      throw;
    }
    if (auto path =
            loaded.is_unsettled() && ask != Ask::Always ? as_path_on(open, text) : std::nullopt)
      return *path;
    check_names(loaded.scene);
    lay_over_open_world(loaded, open, model.document().queries());
    return loaded;
  });
}

}  // namespace

void paste_text(Model& model, const std::string& text) {
  Loaded pasted = read_pasted(model, text);
  if (pasted.is_unsettled())
    return model.files.take_opened({.loaded = std::move(pasted), .source = "", .is_pasted = true});
  paste_loaded(model, std::move(pasted));
}

void paste_loaded(Model& model, Loaded pasted) {
  Workbench& workbench = model.workbench;
  if (pasted.takes_one_for_wall)
    pasted.notes.emplace_back(
        "1 is taken for a wall. If it means free, choose Edit ▸ Swap walls and floor.");
  if (pasted.has_symbols || pasted.has_columns) workbench.document.show_notes(pasted.notes);
  const bool is_of_fleet =
      pasted.format == Format::FleetPlan || pasted.format == Format::FleetScenario;
  if (is_of_fleet) workbench.editor.mode = Mode::Fleets;
  if (pasted.has_symbols && paste_cells(model, pasted.scene)) return;
  Scene& fresh = pasted.scene;
  if (algorithm_of(fresh.pane()).shows(Panel::CheckTab))
    workbench.search().debugger.tab = Debugger::Tab::Check;
  const bool is_bare = !is_of_fleet && fresh.pane() == PaneSettings() &&
                       fresh.world().features(feature::kShapes) == 0 && fresh.title.empty();
  workbench.document.edit([&](Scene& scene) {
    if (is_bare && scene.has_same_kind_of_world(fresh)) fresh.pane() = scene.pane().without_trace();
    scene = fresh;
    settle_endpoints(scene);
  });
  if (is_of_fleet) workbench.document.show_notes(pasted.notes);
  workbench.fit();
}

void open_pasted_text(Model& model, const std::string& text, Ask ask) {
  model.files.take_opened(
      {.loaded = read_pasted(model, text, ask), .source = "", .pasted_text = text});
}

}  // namespace pathscope
