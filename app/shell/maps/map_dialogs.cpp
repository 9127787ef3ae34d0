#include "shell/maps/map_dialogs.hpp"

#include "base/error.hpp"
#include "shell/model.hpp"
#include "widgets/parameter_widgets.hpp"
#include "world/maps/editing/piece.hpp"

namespace pathscope {
namespace {

// True if the user said yes. Either answer closes the dialog.
bool confirmed(const Ui& ui, Model& model, const std::string& verb, bool possible) {
  const Reply pressed =
      dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, verb}}, possible);
  if (pressed != Reply::None) model.dialogs.close();
  return pressed == Reply::Accept;
}

}  // namespace

MapDialogs::MapDialogs(Executor& executor)
    : made_(
          executor,
          [](const auto& request, Progress&) {
            return pathscope::generate(request.first.x, request.first.y, request.second);
          },
          OnFailure::Interrupt) {}

bool MapDialogs::size_fields(const Ui& ui, Model& model, bool opening) {
  if (opening)
    size_ = model.scene().holds<GridWorld>()
                ? Cell{model.scene().map().grid.width(), model.scene().map().grid.height()}
                : Cell{32, 20};
  if (opening) size_focus_.ask();
  for (const auto& [label, value] : {std::pair{"Width", &size_.x}, {"Height", &size_.y}}) {
    row_label(ui, label);
    size_focus_.give_to_next_item();
    ImGui::PushID(label);
    ImGui::InputInt("##size", value, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    ui.mark(label);
  }
  try {
    check_map_size(size_.x, size_.y);
    return true;
  } catch (const InputError& error) {
    text(ui, error.what(), ui.theme.bad, kSmallType);
    return false;
  }
}

void MapDialogs::new_scene(const Ui& ui, Model& model, bool opening) {
  title(ui, "New scene", ui.theme.text);
  if (opening) std::tie(world_, lattice_) = std::pair(0, Lattice());
  segments(ui, {"A map", "A graph", "A puzzle"}, world_);
  const bool is_map = world_ == 0;
  if (!is_map)
    note(ui, world_ == 1 ? "An empty page, on which you draw nodes and edges."
                         : "Sliding tiles, 8 or 15, scrambled by the mouse or by a seed.");
  const bool has_size = !is_map || size_fields(ui, model, opening);
  if (is_map) edit_parameter(ui, lattice_parameters(), "grid", lattice_);
  if (!confirmed(ui, model, "Create", has_size)) return;
  Grid cells = is_map ? Grid(size_.x, size_.y) : Grid();
  cells.set_lattice(lattice_);
  const std::array<Scene::AnyWorld, 3> blanks = {GridWorld(cells), GraphWorld(),
                                                 PuzzleWorld(Board::solved(3).scrambled(10, 1))};
  Loaded empty = {Format::Scene, Scene(blanks.at(world_))};
  if (can_take(view_takes(model.editor().mode), empty.scene.world()))
    empty.scene.mode = model.editor().mode;
  model.guard_unsaved([&model, empty] { model.show(empty, ""); });
}

void MapDialogs::resize(const Ui& ui, Model& model, bool opening) {
  title(ui, "Resize the map", ui.theme.text);
  const bool sized = size_fields(ui, model, opening);
  row_label(ui, "Columns at");
  segments(ui, {"Right", "Both sides", "Left"}, anchor_.x);
  row_label(ui, "Rows at");
  segments(ui, {"Bottom", "Both ends", "Top"}, anchor_.y);
  note(ui, "That is where cells are added or taken away.");
  if (!confirmed(ui, model, "Resize", sized && model.scene().holds<GridWorld>())) return;
  model.editor().select_nothing();
  model.document().edit([&](Scene& scene) {
    const Cell more = size_ - Cell{scene.map().grid.width(), scene.map().grid.height()};
    resize_map(scene, size_, {more.x * anchor_.x / 2, more.y * anchor_.y / 2});
  });
  model.workbench.fit();
}

void MapDialogs::generate(const Ui& ui, Model& model, bool opening) {
  title(ui, "Generate a map", ui.theme.text);
  edit_parameter(ui, recipe_parameters(), "kind", recipe_);
  const bool sized = size_fields(ui, model, opening);
  edit_parameter(ui, recipe_parameters(), "seed", recipe_);
  const bool scattered = recipe_.kind == MapKind::Random;
  edit_parameter(ui, recipe_parameters(), scattered ? "wall_share" : "passage", recipe_,
                 recipe_.kind == MapKind::Caves ? "Caves grow their own passages." : "");
  if (sized) made_.follow({size_, recipe_});
  if (made_.job().busy() || !preview_.finished()) model.keep_drawing();

  const Box box = picture_well(ui, 190);
  Legend unused;
  preview_.draw({ui.canvas,
                 unused,
                 ui.theme,
                 model.layers(),
                 {fitted(bounds_of(made_.result()), box, box), box},
                 ui.scale,
                 model.executor.budget()},
                made_.result());
  if (button(ui, "Another seed")) recipe_.seed = recipe_.seed % 2'000'000'000 + 1;
  if (!confirmed(
          ui, model, "Generate",
          sized && model.scene().holds<GridWorld>() && made_.current() && made_.error().empty()))
    return;
  model.document().edit([&](Scene& scene) { replace_map(scene, made_.result()); });
  model.workbench.fit();
}

void MapDialogs::describe(const Ui& ui, Model& model, bool opening) {
  if (opening)
    description_.begin(model, "describe",
                       {{"Title", model.scene().title}, {"Note", model.scene().note}});
  title(ui, "Title and note", ui.theme.text);
  description_.field(ui, model, "Title", "", true);
  description_.field(ui, model, "Note", "One line above the map: what to look for");
  if (description_.buttons(ui, model, {{Reply::Accept, "Keep"}}) == Reply::None) return;
  description_.finish(model);
  model.document().edit([&](Scene& scene) {
    scene.title = description_.value("Title");
    scene.note = description_.value("Note");
  });
}

}  // namespace pathscope
