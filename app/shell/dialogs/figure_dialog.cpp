#include "shell/dialogs/figure_dialog.hpp"

#include <fmt/format.h>

#include "draw/strokes.hpp"
#include "shell/model.hpp"
#include "views/common/large_map_budget.hpp"
#include "views/search/search_view.hpp"
#include "widgets/dialog_parts.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/row.hpp"

namespace pathscope {

ViewState FigureDialog::Request::framed() const {
  ViewState framed = *view_state;
  if (whole_map) framed.region = framed.scene.world().first_view();
  return framed;
}

FigureDialog::FigureDialog(Executor& executor)
    : preview_(
          executor,
          [](const Request& request, Progress& progress) {
            return figure_pixels(request.framed(), request.style, &progress);
          },
          OnFailure::OwnerShows) {}

void FigureDialog::preview(const Ui& ui, Model& model) {
  constexpr double kPreviewScale = 0.6;
  Request small = request_;
  small.style = {.scale = kPreviewScale * ui.scale,
                 .caption = small.style.caption,
                 .legend = small.style.legend,
                 .dark = small.style.dark};
  preview_.follow(small, job_kind_for(small.view_state->scene.world()));
  if (preview_.job().busy()) model.keep_drawing();
  const Raster& raster = preview_.result();
  const Box box = picture_well(ui, 300);
  if (!raster.pixels.empty()) draw_fitted(ui.canvas, raster, box);

  const double factor = request_.style.scale / small.style.scale;
  if (!preview_.error().empty()) return text(ui, preview_.error(), ui.theme.bad, kSmallType);
  note(ui, fmt::format(
               "About {:.0f} × {:.0f} pixels. {}", raster.width * factor, raster.height * factor,
               request_.style.format == FigureFormat::Gif ? "It plays the run from its beginning."
                                                          : "It shows the present step."));
}

void FigureDialog::show(const Ui& ui, Model& model, bool opening) {
  FigureStyle& style = request_.style;
  if (opening) {
    ViewState shown = model.workbench.view_state();
    // A figure can have room for the table where the window has none.
    if (!model.search().tree_and_frontier.shows_frontier()) shown.layers.frontier = Shown::Off;
    request_.view_state = std::make_shared<const ViewState>(std::move(shown));
    style.dark = model.preferences.dark;
    preview_.reset();
  }
  title(ui, "Export a picture", ui.theme.text);
  preview(ui, model);
  if (edit_parameter(ui, figure_parameters(), "format", style))
    style.scale = style.format == FigureFormat::Png ? 2 : 1;
  edit_parameter(ui, figure_parameters(), "scale", style);
  const bool animated = style.format == FigureFormat::Gif;
  edit_parameter(ui, figure_parameters(), "seconds", style, animated ? "" : "This is for a GIF.");
  Row row;
  for (const char* key : {"caption", "legend", "dark"}) {
    row.add_checkbox(find_parameter(figure_parameters(), key)->label);
    edit_parameter(ui, figure_parameters(), key, style);
  }
  row.add_checkbox("The whole map");
  static const Parameters<Request> area = {
      parameter(&Request::whole_map,
                {"whole_map", "The whole map", "Otherwise only the part that is on screen."})};
  edit_parameter(ui, area, "whole_map", request_);

  const Reply pressed = dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, "Save…"}},
                                       preview_.error().empty());
  if (pressed == Reply::Cancel) model.dialogs.close();
  if (pressed != Reply::Accept) return;
  ViewState view_state = request_.framed();
  if (animated)
    std::tie(view_state.step, view_state.lines_back) =
        std::pair(std::max(view_state.step, usual_step(view_state.scene, style.format)), 0);
  model.files.offer_file(model.document().stem() + extension_of(style.format),
                         [view_state, style](Progress& progress) {
                           return make_figure(view_state, style, &progress);
                         });
}

}  // namespace pathscope
