#include "teaching/homework/homework_folder.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "course/files/filled_table.hpp"
#include "course/setting/enrolment.hpp"
#include "course/setting/exercise_maker.hpp"
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"
#include "teaching/homework/worksheet.hpp"

namespace pathscope {
namespace {

constexpr const char* kHandoutsFolder = "handouts";
constexpr const char* kAnswersFolder = "answers";
constexpr const char* kAllWorksheets = "all-worksheets.html";

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

void make_homework_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw InputError("cannot be made: " + error.message()).in_file(path.string());
}

void write_homework_file(const std::filesystem::path& path, const Contents& contents) {
  naming_file(path.string(), [&] { stream_file(path, contents.write); });
}

// An existing file is kept, because the teacher may have edited it.
void write_if_missing(const std::filesystem::path& path, const Contents& contents) {
  if (!is_there(path)) write_homework_file(path, contents);
}

// Gives the student's worksheet.
Worksheet write_student(const Student& student, int most_steps, HandoutExtras extras,
                        const std::filesystem::path& folder) {
  const std::filesystem::path handout = folder / kHandoutsFolder / student.folder;
  const std::filesystem::path answers = folder / kAnswersFolder;
  const ViewState view_state = {student.exercise};
  Worksheet blank = lay_out_worksheet(view_state, {false, student.name, most_steps}, nullptr);
  const Worksheet filled = lay_out_worksheet(view_state, {true, student.name}, nullptr);
  make_homework_folder(handout);
  write_if_missing(handout / "worksheet.html", worksheet_document({&blank, 1}));
  write_if_missing(handout / "table.csv",
                   table_to_fill(student.name, with_last_questions(blank.table)));
  if (extras.for_quiz)
    write_if_missing(handout / "scene.json", scene_to_json(student.exercise).dump());
  if (extras.for_program) {
    for (const auto& [name, contents] :
         worksheet_of(student.exercise).program_input(student.exercise))
      write_if_missing(handout / name, contents);
  }
  write_if_missing(answers / (student.folder + ".html"), worksheet_document({&filled, 1}));
  write_if_missing(answers / (student.folder + ".csv"), table_to_fill(student.name, filled.table));
  return blank;
}

Assignment assignment_so_far(const Scene& model, const std::filesystem::path& folder) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(cause + "; choose a new folder").in_file(folder.string());
  };
  if (!is_there(folder / kAssignmentFile)) {
    for (const char* name : {kHandoutsFolder, kAnswersFolder, kAllWorksheets}) {
      if (is_there(folder / name)) refuse(fmt::format("already holds '{}'", name));
    }
    return {model};
  }
  Assignment assignment = read_assignment(folder);
  // Saving rounds some numbers, so the model is saved and read back before it is compared.
  if (!is_same_exercise(assignment.model,
                        scene_from_json(Json::parse(scene_to_json(model).dump()))))
    refuse("holds an assignment with another model or other rules");
  if (assignment.model.seed != model.seed)
    refuse(fmt::format("holds this assignment with the seed {}", assignment.model.seed));
  return assignment;
}

std::vector<std::string> report_on(const Assignment& assignment, std::size_t kept, StepBand band,
                                   const std::filesystem::path& folder) {
  const auto in_folder = [&](const char* name) { return (folder / name).string(); };
  return {fmt::format("{} of {} to {} steps, with {}.{}",
                      counted(assignment.students.size() - kept, "new exercise"), band.fewest,
                      band.most, algorithm_of(assignment.model.pane()).label,
                      kept == 0 ? "" : fmt::format(" Kept from before: {}.", kept)),
          "To hand out, a folder for each student: " + in_folder(kHandoutsFolder),
          "To print, all worksheets in one file: " + in_folder(kAllWorksheets),
          "To keep for yourself: " + in_folder(kAnswersFolder),
          "Put what the students hand in here: " + in_folder(kSubmissionsFolder)};
}

}  // namespace

HomeworkReport set_homework(const Scene& model, const Roster& roster,
                            const std::filesystem::path& folder, HandoutExtras extras,
                            Progress* progress) {
  std::vector<std::string> notes = roster.notes;
  Assignment assignment = assignment_so_far(model_for_paper(model, notes, progress), folder);
  const std::size_t kept = assignment.students.size();
  enrol(roster, assignment, notes, progress);

  // This comes first, so that a run which is cut short can be finished by another.
  make_homework_folder(folder);
  if (assignment.students.size() > kept)
    write_homework_file(folder / kAssignmentFile, assignment_to_json(assignment).dump());
  for (const char* name : {kAnswersFolder, kSubmissionsFolder}) make_homework_folder(folder / name);
  const StepBand band = ExerciseMaker(assignment.model).band();
  std::vector<Worksheet> sheets;
  for (const Student& student : assignment.students) {
    report(progress, 0.5 + 0.5 * static_cast<double>(sheets.size()) /
                               static_cast<double>(assignment.students.size()));
    sheets.push_back(write_student(student, band.most, extras, folder));
  }
  write_homework_file(folder / kAllWorksheets, worksheet_document(sheets));
  if (extras.for_quiz || extras.for_program)
    notes.emplace_back(
        "The handouts hold files that open in Pathscope, which shows their solution.");
  return {report_on(assignment, kept, band, folder), std::move(notes)};
}

}  // namespace pathscope
