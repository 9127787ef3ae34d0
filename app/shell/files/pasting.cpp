#include "shell/files/pasting.hpp"

#include "base/text.hpp"
#include "catalog/maps/planner.hpp"
#include "io/scene/examples.hpp"
#include "shell/model.hpp"
#include "traces/maps/trace_player.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// Only if it has an end on the map's own, as a broken matrix could pass for a path.
std::optional<Loaded> as_path_on(const Scene& map, const std::string& text) {
  try {
    Loaded path = load_trace(text, "", map);
    return path.scene.start == map.start && path.scene.goal == map.goal ? std::optional(path)
                                                                        : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Loaded read_pasted(const Scene& open, const std::string& text, Ask ask = Ask::IfNeeded) {
  return naming_file("The clipboard", [&] {
    Loaded loaded;
    try {
      loaded = trim(text).starts_with(kTilesPrefix) ? load(std::string(trim(text)))
                                                    : load_bytes(text, {.ask = ask});
    } catch (const InputError&) {
      if (auto path = as_path_on(open, text)) return *path;
      throw;
    }
    if (auto path =
            loaded.is_unsettled() && ask != Ask::Always ? as_path_on(open, text) : std::nullopt)
      return *path;
    check_names(loaded.scene);
    return lacks_map(loaded.scene) && !lacks_map(open) && open.is_map() ? load_trace(text, "", open)
                                                                        : loaded;
  });
}

// Under the mouse, or else in the middle of the view.
void paste_cells(Model& model, const Scene& pasted) {
  Workbench& workbench = model.workbench;
  Editor& editor = workbench.editor;
  const Piece piece = {pasted.grid, pasted.start, pasted.goal};
  const Cell middle = editor.pointed.value_or(cell_at(workbench.camera.now.middle));
  const Grid before = workbench.scene().grid;
  editor.select_nothing();
  editor.tool = Tool::Select;
  workbench.document.edit([&](Scene& scene) {
    editor.cells.paste(scene, piece, middle - Cell{piece.size().x / 2, piece.size().y / 2});
  });
  const bool has_grown = !before.same_size(workbench.scene().grid);
  if (has_grown) workbench.fit();
  model.messages.announce(has_grown ? "The map has grown to hold what was pasted"
                                    : "Drag the pasted cells to their place");
}

}  // namespace

void paste_text(Model& model, const std::string& text) {
  Loaded pasted = read_pasted(model.scene(), text);
  if (pasted.is_unsettled())
    return model.files.take_opened({.loaded = std::move(pasted), .source = "", .is_pasted = true});
  paste_loaded(model, std::move(pasted));
}

void paste_loaded(Model& model, Loaded pasted) {
  Workbench& workbench = model.workbench;
  if (pasted.takes_one_for_wall)
    pasted.notes.emplace_back(
        "1 is taken for a wall. If it means free, choose Edit ▸ Swap walls and floor.");
  if (pasted.has_symbols || pasted.scene.graph) workbench.document.show_notes(pasted.notes);
  if (pasted.has_symbols && model.scene().is_map() && !is_imported(model.scene().plan))
    return paste_cells(model, pasted.scene);
  Scene& fresh = pasted.scene;
  if (is_imported(fresh.plan)) workbench.search().debugger.tab = Debugger::Tab::Check;
  const bool is_bare =
      fresh.plan == SearchSettings() && fresh.shapes.empty() && fresh.title.empty();
  workbench.document.edit([&](Scene& scene) {
    if (is_bare && !is_imported(scene.plan) && !scene.plan.graph_trace &&
        scene.world() == fresh.world())
      fresh.plan = scene.plan;
    scene = fresh;
    settle_endpoints(scene);
  });
  workbench.fit();
}

void open_pasted_text(Model& model, const std::string& text, Ask ask) {
  model.files.take_opened(
      {.loaded = read_pasted(model.scene(), text, ask), .source = "", .pasted_text = text});
}

}  // namespace pathscope
