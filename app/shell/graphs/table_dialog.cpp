#include "shell/graphs/table_dialog.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/strokes.hpp"
#include "export/figure.hpp"
#include "shell/graphs/column_list.hpp"
#include "shell/model.hpp"
#include "widgets/dialog_parts.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

constexpr float kTableHeight = 380;

TableAttempt attempt_reading(const TableFile& file, const TableChoices& choices) {
  TableAttempt attempt = {{choices}};
  try {
    attempt.loaded = file.read(attempt.table);
  } catch (const FileQuestion& question) {
    attempt.question = question;
  } catch (const InputError& error) {
    attempt.problem = error.line() > 0 ? fmt::format("Line {}: {}.", error.line(), error.what())
                                       : problem_as_sentence(error.what());
  }
  return attempt;
}

std::string summary_of(const Scene& scene) {
  if (!scene.holds<GraphWorld>()) return scene.world().size_in_words();
  const NamedGraph& graph = *scene.as<GraphWorld>().graph;
  const auto& links = graph.links;
  const auto one_way = std::ranges::count_if(links, &NamedGraph::Link::is_one_way);
  return fmt::format("{} and {}, {}", counted(graph.nodes.size(), "node"),
                     counted(links.size(), "edge"),
                     one_way == 0                   ? "all two-way"
                     : one_way == std::ssize(links) ? "all one-way"
                                                    : with_commas(one_way) + " of them one-way");
}

// Later questions get their first answer, so that there is something to see.
TablePicture picture_of_reading(const TableFile& file, TableChoices choices, bool is_dark,
                                Progress& progress) {
  constexpr int kMostQuestions = 4;
  constexpr std::size_t kMostDrawnNodes = 5000;
  TableAttempt attempt = attempt_reading(file, choices);
  for (int count = 0;
       count < kMostQuestions && attempt.question && !attempt.question->answers.empty(); ++count) {
    choices.add(attempt.question->answers[0].choices);
    attempt = attempt_reading(file, choices);
  }
  if (!attempt.loaded) return {{}, "It cannot be read so"};
  if (attempt.loaded->unsettled) return {{}, "You say next what its symbols mean"};
  Scene& scene = attempt.loaded->scene;
  if (scene.holds<GraphWorld>() && scene.as<GraphWorld>().graph->nodes.size() > kMostDrawnNodes)
    return {{}, summary_of(scene)};
  settle_endpoints(scene);
  return {scene_preview(scene, is_dark, &progress), summary_of(scene)};
}

}  // namespace

TableDialog::TableDialog(Executor& executor)
    : attempt_(
          executor,
          [](const Request& request, Progress&) {
            return attempt_reading(*request.file, request.choices);
          },
          OnFailure::OwnerShows),
      picture_(
          executor,
          [](const Request& request, Progress& progress) {
            return picture_of_reading(*request.file, request.choices, request.is_dark, progress);
          },
          OnFailure::OwnerShows) {}

void TableDialog::show(const Ui& ui, Model& model, bool opening) {
  const std::shared_ptr<const TableFile> file = model.files.unsettled().loaded.unsettled_table;
  if (opening) choices_ = file->choices;
  if (attempt_.follow({file, choices_})) tried_answer_ = 0;
  title(ui, "How is this file to be read?", ui.theme.text);
  two_parts(
      ui, 0.54F, ui.px(kTableHeight), [&] { show_choices(ui); }, [&] { show_picture(ui, model); });
  at_least(ui.px(84), [&] { show_outcome(ui); });
  if (!attempt_.current() || !picture_.current()) model.keep_drawing();
  finish(ui, model);
}

void TableDialog::show_choices(const Ui& ui) {
  const TableReading& table = attempt_.result().table;
  if (table.kind || table.roles.empty()) {
    row_label(ui, "Read it as");
    int kind = table.kind ? static_cast<int>(*table.kind) : -1;
    if (segments(ui, {"Map", "Edges", "Matrix", "Neighbours"}, kind))
      choices_ = {.kind = static_cast<TableKind>(kind)};
  }
  headings_choice(ui, table, choices_);
  if (table.kind ? table.kind != TableKind::Map : !table.roles.empty()) {
    row_label(ui, "Edges");
    int ways = choices_.is_directed ? 2 - static_cast<int>(*choices_.is_directed) : 0;
    if (segments(ui, {"By the file", "One-way", "Two-way"}, ways))
      choices_.is_directed = ways == 0 ? std::nullopt : std::optional(ways == 1);
  }
  // Saying that edges are one-way must not bring back the question of what the table is.
  if (choices_ != table.choices && attempt_.current() && !choices_.kind) choices_.kind = table.kind;
  ImGui::Separator();
  column_list(ui, table, choices_);
}

void TableDialog::show_picture(const Ui& ui, Model& model) {
  const TableAttempt& attempt = attempt_.result();
  TableChoices choices = attempt.table.choices;
  std::string supposed;
  if (attempt.question && tried_answer_ < attempt.question->answers.size()) {
    choices.add(attempt.question->answers[tried_answer_].choices);
    supposed = fmt::format("Shown: {}. ", attempt.question->answers[tried_answer_].label);
  }
  if (attempt_.current())
    picture_.follow(
        {model.files.unsettled().loaded.unsettled_table, choices, model.preferences.dark});
  const Box well = picture_well(ui, kTableHeight - 48, 1);
  if (!picture_.current()) return;
  if (picture_.result().raster.width > 0)
    draw_fitted(ui.canvas, picture_.result().raster, well.grown(-ui.px(3)));
  note(ui,
       supposed + (picture_.error().empty() ? picture_.result().summary : picture_.error()) + ".");
}

void TableDialog::show_outcome(const Ui& ui) {
  const TableAttempt& attempt = attempt_.result();
  if (attempt.question) {
    tried_answer_ = question_buttons(ui, *attempt.question, choices_).value_or(tried_answer_);
  } else if (attempt.loaded) {
    note(ui, without_flags(join(attempt.loaded->notes, " ")));
  } else {
    text(ui, attempt.problem + attempt_.error(), ui.theme.bad);
  }
}

void TableDialog::finish(const Ui& ui, Model& model) {
  const std::optional<Loaded>& loaded = attempt_.result().loaded;
  const char* label = loaded && loaded->unsettled         ? "Next"
                      : model.files.unsettled().is_pasted ? "Paste"
                                                          : "Open";
  const Reply pressed =
      dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, label}},
                     attempt_.current() && attempt_.result().table.choices == choices_ && loaded);
  if (pressed == Reply::None) return;
  OpenedFile opened = std::exchange(model.files.unsettled(), {});
  if (pressed == Reply::Accept) {
    Fingerprint fingerprint = std::move(opened.loaded.fingerprint);
    opened.loaded = *loaded;
    opened.loaded.fingerprint = std::move(fingerprint);
    // The dialog has shown the notes already.
    opened.loaded.notes.clear();
  }
  attempt_.reset();
  picture_.reset();
  model.dialogs.close();
  if (pressed == Reply::Accept) model.files.take_answered(std::move(opened));
}

}  // namespace pathscope
