#include "shell/dialogs/recover_dialog.hpp"

#include <fmt/chrono.h>

#include "draw/strokes.hpp"
#include "export/figure.hpp"
#include "platform/web_page.hpp"
#include "shell/model.hpp"
#include "widgets/dialog_parts.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

std::string time_of_copy(const UnsavedWork& work) {
  if (!work.kept_at) return "an unknown time";
  const auto seconds = static_cast<std::time_t>(*work.kept_at);
  const std::tm* local = std::localtime(&seconds);
  return local != nullptr ? fmt::format("{:%Y-%m-%d %H:%M:%S}", *local) : "an unknown time";
}

}  // namespace

RecoverDialog::RecoverDialog(Executor& executor)
    : preview_(
          executor,
          [](const PreviewRequest& request, Progress& progress) {
            return scene_preview(request.scene, request.is_dark, &progress);
          },
          OnFailure::OwnerShows) {}

void RecoverDialog::choose_copy(const Ui& ui, const std::vector<Autosave::Copy>& offers) {
  const auto count = static_cast<int>(offers.size());
  const TableWidget table(ui, "copies", {{"Copy", 1.5F, false}, {"Kept at", 1, false}},
                          ui.px(19) * static_cast<float>(std::min(count, 5) + 1) + ui.px(4));
  table.rows(count, [&](int row) {
    const UnsavedWork& work = offers[row].work;
    if (table.select(fmt::format("copy {}", row), chosen_ == static_cast<std::size_t>(row)))
      chosen_ = row;
    table.cells({work.name, time_of_copy(work)});
  });
}

void RecoverDialog::show_preview(const Ui& ui, Model& model, const Scene& scene) {
  preview_.follow({scene, model.preferences.dark});
  const Box well = picture_well(ui, 240);
  if (preview_.current()) draw_fitted(ui.canvas, preview_.result(), well.grown(-ui.px(3)));
  if (preview_.job().busy()) model.keep_drawing();
}

void RecoverDialog::show(const Ui& ui, Model& model, Autosave& autosave) {
  const std::vector<Autosave::Copy>& offers = autosave.offers();
  chosen_ = std::min(chosen_, offers.size() - 1);
  title(ui, "Get your unsaved work back?", ui.theme.text);
  if (offers.size() > 1) choose_copy(ui, offers);
  const UnsavedWork& work = offers[chosen_].work;
  text(ui, fmt::format("{} has {}. This copy was kept at {}.{}", work.name,
                       work.quizzes.empty() || work.scene_is_unsaved ? "changes that were not saved"
                                                                     : "a quiz under way",
                       time_of_copy(work),
                       is_in_browser() ? " It may still be open in another tab." : ""));
  show_preview(ui, model, work.scene);
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Later, "Later"}, {Reply::Discard, "Discard"}, {Reply::Accept, "Restore"}});
  if (pressed != Reply::None) preview_.reset();
  if (pressed == Reply::Later) model.dialogs.close();
  if (pressed == Reply::Discard) autosave.discard(chosen_);
  if (pressed == Reply::Accept) autosave.restore(chosen_);
}

}  // namespace pathscope
