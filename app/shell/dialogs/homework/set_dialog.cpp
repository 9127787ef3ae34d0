#include "shell/dialogs/homework/set_dialog.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "course/exercise.hpp"
#include "io/files.hpp"
#include "shell/dialogs/homework/job_progress.hpp"
#include "shell/graphs/column_list.hpp"
#include "views/search/search_view.hpp"
#include "widgets/row.hpp"

namespace pathscope {
namespace {

// A typed heuristic may be half finished.
std::string why_no_homework(const Scene& scene) {
  try {
    return why_unmarkable(scene);
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

void SetHomeworkDialog::show(const Ui& ui, Model& model, bool opening,
                             const std::filesystem::path& scene_file) {
  if (opening) {
    std::error_code error;
    const std::string name = model.document().stem() + "-homework";
    folder_ = std::filesystem::absolute(scene_file.parent_path() / name, error).string();
    seed_ = model.scene().seed;
    page_ = Page::Form;
    read_names(table_.choices);
    focus_.ask();
  }
  if (auto done = job_.take()) {
    report_ = std::move(*done);
    last_folder_ = folder_;
    page_ = Page::Done;
  }
  if (const auto failure = job_.take_failure()) problem_ = problem_as_sentence(*failure);
  if (job_.busy()) return show_job_progress(ui, model, job_, "Making the exercises…");
  switch (page_) {
    case Page::Form: return form(ui, model);
    case Page::RosterFile: return choose_roster(ui);
    case Page::Columns: return choose_columns(ui);
    case Page::Folder: return choose_folder(ui);
    case Page::Done: return outcome(ui, model);
  }
}

void SetHomeworkDialog::read_names(TableChoices choices) {
  table_ = {std::move(choices)};
  roster_.reset();
  question_.reset();
  problem_.clear();
  try {
    if (!trim(names_).empty()) roster_ = read_roster(names_, table_);
  } catch (const FileQuestion& question) {
    question_ = question;
  } catch (const InputError& error) {
    problem_ = problem_as_sentence(error.in_file("The names").what());
  }
}

void SetHomeworkDialog::roster_field(const Ui& ui) {
  constexpr std::size_t kRoomToPaste = 1 << 18;
  text(ui, "Students: type or paste one name on each line.");
  std::string buffer = names_ + std::string(kRoomToPaste, '\0');
  focus_.give_to_next_item();
  const bool changed = ImGui::InputTextMultiline("##names", buffer.data(), buffer.size(),
                                                 {room_across(), ui.px(150)});
  ui.mark("Students");
  // On Escape, Dear ImGui puts back what the field held before.
  if (changed && !ui.input.pressed("Escape")) {
    names_ = buffer.substr(0, buffer.find('\0'));
    read_names(table_.choices);
    // The choices of columns may belong to the text before this edit, so try without them.
    if (!problem_.empty()) read_names({});
  }
  if (button(ui, "From a file…")) {
    files_.reset(folder_);
    page_ = Page::RosterFile;
  }
  if (!roster_ && !question_) return;
  ImGui::SameLine();
  if (button(ui, "Columns…", question_.has_value())) page_ = Page::Columns;
  if (!ui.is_compact) ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  if (question_)
    return text(ui, "Say which rows and columns are the names.", ui.theme.warning, kSmallType);
  note(ui, fmt::format("{}. The first is {}.", counted(roster_->entries.size(), "name"),
                       shortened(roster_->entries.front().name, 30)));
}

void SetHomeworkDialog::folder_field(const Ui& ui) {
  const float button_width = ui.px(96);
  row_label(ui, "Folder");
  ImGui::SetNextItemWidth(room_across() - button_width - ImGui::GetStyle().ItemSpacing.x);
  text_field(ui, "Folder", folder_, "", ImGuiInputTextFlags_AutoSelectAll);
  ImGui::SameLine();
  if (!button(ui, "Choose…", false, button_width)) return;
  const std::filesystem::path folder = folder_;
  files_.reset_for_folder(folder.parent_path(), folder.filename().string());
  page_ = Page::Folder;
}

void SetHomeworkDialog::form(const Ui& ui, Model& model) {
  Scene scene = scene_of_pane(model.scene(), model.search().active);
  title(ui, "Set homework", ui.theme.text);
  if (const std::string refusal = why_no_homework(scene); !refusal.empty()) {
    text(ui, problem_as_sentence(refusal), ui.theme.warning);
    if (close_button(ui)) model.dialogs.close();
    return;
  }
  note(ui, fmt::format("Each student gets a different {} like this one, to search by hand with {}. "
                       "To add a late student, set it again in the same folder.",
                       paper_rules_of(scene).noun, algorithm_of(scene.pane()).label));
  roster_field(ui);
  folder_field(ui);
  row_label(ui, "Seed");
  ImGui::InputInt("##seed", &seed_, 0, 0);
  tooltip(ui, "Another seed gives everyone another exercise.");
  scene.seed = seed_ = std::clamp(seed_, 0, 2'000'000'000);
  checkbox(ui, "Also hand out a scene, for the quiz", extras_.for_quiz);
  checkbox(ui, "Also hand out input for a program", extras_.for_program);
  if (extras_.for_quiz || extras_.for_program)
    note(ui, "Those files open in Pathscope, which shows their solution.");
  if (!problem_.empty()) text(ui, problem_, ui.theme.bad);
  const Reply pressed = dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, "Set"}},
                                       roster_ && !trim(folder_).empty());
  if (pressed == Reply::Cancel) model.dialogs.close();
  // Among the names, Enter begins a new line.
  if (pressed != Reply::Accept || (ui.input.pressed("Return") && ImGui::IsAnyItemActive())) return;
  problem_.clear();
  job_.start([scene, roster = *roster_, folder = folder_, extras = extras_](Progress& progress) {
    return set_homework(scene, roster, folder, extras, &progress);
  });
  model.keep_drawing();
}

void SetHomeworkDialog::choose_roster(const Ui& ui) {
  const auto path = files_.show(ui, "Open the list of students");
  if (!path) return;
  page_ = Page::Form;
  if (path->empty()) return;
  try {
    std::string names = roster_text(read_file(*path));
    std::erase(names, contains(names, '\n') ? '\r' : '\0');
    std::swap(names_, names);
    read_names({});
    if (question_) page_ = Page::Columns;
    // A file that is not a roster must not replace the typed names.
    if (problem_.empty()) return;
    const std::string problem = problem_;
    names_ = names;
    read_names({});
    problem_ = problem;
  } catch (const InputError& error) {
    problem_ = problem_as_sentence(error.in_file(*path).what());
  }
}

void SetHomeworkDialog::choose_columns(const Ui& ui) {
  constexpr float kHeight = 290;
  title(ui, "Where are the names?", ui.theme.text);
  TableChoices choices = table_.choices;
  headings_choice(ui, table_, choices);
  two_parts(
      ui, 0.66F, ui.px(kHeight), [&] { column_list(ui, table_, choices); },
      [&] {
        heading(ui, roster_ ? counted(roster_->entries.size(), "student") : "No students yet");
        for (std::size_t index = 0;
             roster_ && index < std::min(roster_->entries.size(), TableReading::kShownRows);
             ++index)
          text(ui, roster_->entries[index].name, ui.theme.text, kSmallType);
      });
  at_least(ui.px(70), [&] {
    if (question_) question_buttons(ui, *question_, choices);
    if (roster_)
      note(
          ui,
          "A name may have several columns, in the order of your clicks. IDs help to match files.");
    if (!problem_.empty()) text(ui, problem_, ui.theme.bad);
  });
  if (choices != table_.choices) read_names(choices);
  if (dialog_buttons(ui, {{Reply::Accept, "Done"}}) != Reply::None) page_ = Page::Form;
}

void SetHomeworkDialog::choose_folder(const Ui& ui) {
  const auto path = files_.show(ui, "Choose a folder for the homework");
  if (!path) return;
  page_ = Page::Form;
  if (!path->empty()) folder_ = *path;
}

void SetHomeworkDialog::outcome(const Ui& ui, Model& model) {
  title(ui, "The homework is ready", ui.theme.good);
  for (const std::string& line : report_.lines) text(ui, line);
  for (const std::string& line : report_.notes) text(ui, line, ui.theme.warning);
  note(ui, "When the work is in, choose Teach ▸ Mark homework.");
  if (close_button(ui)) model.dialogs.close();
}

}  // namespace pathscope
