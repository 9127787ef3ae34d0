// The bar and the settings of the fields view.
#include <fmt/format.h>

#include "catalog/algorithms.hpp"
#include "catalog/settings.hpp"
#include "document/document.hpp"
#include "views/maps/fields/field_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/row.hpp"

namespace pathscope {

void FieldView::show_method(const Ui& ui, const SharedState& shared, Row& row) {
  const float width = row.share(2, ui.px(180));
  int look = shared.layers.landscape;
  row.add(width);
  if (segments(ui, {"Flat", "Landscape"}, look, width)) shared.layers.landscape = look != 0;
  shared.document.edit([&](Scene& scene) {
    row.add(row.share(2, ui.px(220)));
    choice_menu(ui, *find_parameter(field_parameters(), "escape"), scene.map().field, "Escape: ");
  });
  if (!shared.layers.landscape)
    switch_button(ui, row, *find_parameter(layer_parameters(), "trap_map"), shared.layers);
}

void FieldView::show_settings(const Ui& ui, const SharedState& shared) {
  Layers& layers = shared.layers;
  Scene scene = shared.document.scene();
  const auto settings = [&](std::initializer_list<const char*> keys) {
    edit_parameters(ui, field_parameters(), keys, scene.map().field);
  };
  if (layers.landscape) edit_parameters(ui, layer_parameters(), {"turn", "tilt"}, layers);
  settings({"k_att", "k_rep", "range", "step", "escape"});
  if (scene.map().field.escape == Escape::Guided)
    note(ui, fmt::format("The plan is by {}, as chosen under Search.",
                         algorithm_of(scene.pane()).label));
  const FieldScene& field = scene.map().field;
  edit_parameter(ui, field_parameters(), "joint_plan", scene.map().field,
                 field.escape != Escape::Guided || field.extra_agents.empty()
                     ? "This is for several guided agents."
                     : "");
  settings({"fade"});
  edit_parameter(ui, layer_parameters(), "trap_map", layers,
                 layers.landscape ? "The landscape shows only its minima." : "");
  if (!scene.map().field.movers.empty() && fold(ui, "Moving obstacles", true))
    settings({"predict", "noise", "horizon"});
  if (fold(ui, "Agent")) {
    edit_parameter(ui, search_parameters(), "radius", scene.pane());
    edit_parameter(ui, scene_parameters(), "seed", scene);
    settings({"arrival", "max_steps", "border_repels", "smooth_trail"});
  }
  if (fold(ui, "Layers")) {
    edit_parameters(ui, layer_parameters(), {"forces", "potential"}, layers);
    for (const char* key : {"field_arrows", "streamlines", "ranges"})
      edit_parameter(ui, layer_parameters(), key, layers,
                     layers.landscape ? "This is for the flat map." : "");
  }
  shared.document.edit([&](Scene& changed) { changed = scene; });
}

}  // namespace pathscope
