#include "shell/dialogs/homework/set_dialog.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "course/exercise.hpp"
#include "io/files.hpp"
#include "io/lines.hpp"
#include "shell/dialogs/homework/job_progress.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// Our errors are written to follow a file's name.
std::string problem_as_sentence(std::string problem) {
  if (problem.front() >= 'a' && problem.front() <= 'z' && problem.find(": ") > problem.find(' '))
    problem.front() = static_cast<char>(problem.front() - 'a' + 'A');
  return problem + ".";
}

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
    const std::string name = model.workbench.document.stem() + "-homework";
    folder_ = std::filesystem::absolute(scene_file.parent_path() / name, error).string();
    seed_ = model.scene().seed;
    page_ = Page::Form;
    read_names();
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
    case Page::Folder: return choose_folder(ui);
    case Page::Done: return outcome(ui, model);
  }
}

void SetHomeworkDialog::read_names() {
  roster_.reset();
  problem_.clear();
  try {
    if (!trim(names_).empty()) roster_ = read_roster(names_);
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
    read_names();
  }
  if (button(ui, "From a file…")) {
    files_.reset(folder_);
    page_ = Page::RosterFile;
  }
  if (!roster_) return;
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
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

void SetHomeworkDialog::extras_fields(const Ui& ui) {
  checkbox(ui, "Also hand out a scene, for the quiz", extras_.for_quiz);
  checkbox(ui, "Also hand out input for a program", extras_.for_program);
  if (extras_.for_quiz || extras_.for_program)
    note(ui, "Those files open in Pathscope, which shows their solution.");
}

void SetHomeworkDialog::form(const Ui& ui, Model& model) {
  Scene scene = scene_of_pane(model.scene(), model.workbench.search().active);
  title(ui, "Set homework", ui.theme.text);
  if (const std::string refusal = why_no_homework(scene); !refusal.empty()) {
    text(ui, problem_as_sentence(refusal), ui.theme.warning);
    if (close_button(ui)) model.dialogs.close();
    return;
  }
  note(ui, fmt::format("Each student gets a different {} like this one, to search by hand with {}. "
                       "To add a late student, set it again in the same folder.",
                       scene.graph ? "graph" : "map", algorithm_of(scene.plan).label));
  roster_field(ui);
  folder_field(ui);
  row_label(ui, "Seed");
  ImGui::InputInt("##seed", &seed_, 0, 0);
  tooltip(ui, "Another seed gives everyone another exercise.");
  scene.seed = seed_ = std::clamp(seed_, 0, 2'000'000'000);
  extras_fields(ui);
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
    std::string bytes = read_file(*path);
    read_roster(bytes);  // what is no roster must not replace the typed names
    names_ = decode_text(std::move(bytes));
    std::erase(names_, names_.find('\n') != std::string::npos ? '\r' : '\0');
    read_names();
  } catch (const InputError& error) {
    problem_ = problem_as_sentence(error.in_file(*path).what());
  }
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
