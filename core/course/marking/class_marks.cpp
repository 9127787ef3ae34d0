#include "course/marking/class_marks.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "course/marking/submissions/ownership.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// What systems leave in folders and archives by themselves.
bool is_systems_litter(const std::string& name) {
  return name.starts_with("._") || name.starts_with("~$") || name.starts_with(".~lock.") ||
         is_among(name, ".DS_Store .git __MACOSX Thumbs.db desktop.ini");
}

// A folder that cannot be listed stands for its files, and so gets a row.
void list_submissions(const std::filesystem::path& folder, int depth,
                      std::vector<std::filesystem::path>& files) {
  namespace fs = std::filesystem;
  constexpr int kDeepest = 8;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    if (is_systems_litter(entry->path().filename().string())) continue;
    if (fs::is_directory(entry->symlink_status(unknown)) && depth < kDeepest) {
      list_submissions(entry->path(), depth + 1, files);
    } else {
      files.push_back(entry->path());
    }
  }
  if (error && depth == 0) throw InputError(error.message()).in_file(folder.string());
  if (error) files.push_back(folder);
}

std::string shown_path(const std::string& path) {
  return is_one_line_of_text(path) ? path : in_quotes(path);
}

// The message says only what was looked for, as a person may well see whose file it is.
std::string why_unmatched(const Submission& submission) {
  constexpr const char* kNotFound =
      "No full name or id from the roster was recognised in this file's name";
  if (!submission.fault.empty())
    return fmt::format("{}, and it {}.", kNotFound,
                       submission.fault.starts_with("is ") ? submission.fault : "cannot be read");
  return fmt::format(
      "{} or {}: put the student's full name in the file's name.", kNotFound,
      submission.name_inside.empty() ? "its first line" : in_quotes(submission.name_inside));
}

// A file that is credited to nobody.
Grade stray_file(const std::vector<Student>& students, const Ownership& ownership,
                 const Submission& submission) {
  constexpr std::size_t kMostNamed = 4;
  const bool has_full_name = !ownership.named.empty() && !ownership.is_by_part_of_name;
  const std::string fits = ownership.done_for
                               ? fmt::format("The work fits only the exercise of {}.",
                                             students[*ownership.done_for].name)
                               : "";
  if (!has_full_name) return {Grade::Status::Unmatched, why_unmatched(submission) + and_then(fits)};
  std::vector<std::string> names;
  for (const std::size_t index : ownership.named) {
    if (index == ownership.done_for || names.size() == kMostNamed) continue;
    names.push_back(fits.empty()
                        ? fmt::format("{} ({})", students[index].name, students[index].folder)
                        : students[index].name);
  }
  if (!fits.empty())
    return {Grade::Status::Flagged,
            fmt::format("This file has the name of {}. {}", join(names, " or "), fits)};
  return {Grade::Status::Ambiguous,
          fmt::format("This file may belong to {}: rename it as in the brackets.",
                      join(names, " or "))};
}

// All that was handed in under one student's name.
struct HandedIn {
  std::vector<MarkRow> marked;
  std::vector<std::string> flagged;
  std::vector<std::string> perhaps;  // files that may be this student's, and went to nobody
  std::vector<std::string> others;   // files with a name like this one, that are another student's
};

Grade without_a_file(const HandedIn& files, std::size_t unmatched) {
  using enum Grade::Status;
  if (!files.flagged.empty())
    return {Flagged, fmt::format("Nothing is credited: see the row of {} at the end of this list.",
                                 join(files.flagged, " and "))};
  if (!files.perhaps.empty())
    return {Missing, fmt::format("No file was matched to this student, but {} may be theirs.",
                                 join(files.perhaps, " or "))};
  if (unmatched > 0)
    return {Missing,
            fmt::format("No file was matched to this student. Check {} at the end of this list.",
                        counted(unmatched, "unmatched file"))};
  if (files.others.empty()) return {Missing, "Nothing was handed in."};
  return {Missing,
          fmt::format("No file fits this student's exercise. {} has a similar name, but fits "
                      "another student's.",
                      join(files.others, " and "))};
}

// Students hand in their program or their worksheet beside their answer.
MarkRow best_of(const HandedIn& files) {
  MarkRow best = std::ranges::min(files.marked, {}, [](const MarkRow& row) {
    return std::pair(-row.grade.score, row.grade.status);
  });
  std::vector<std::string> rest;
  for (const MarkRow& row : files.marked) {
    if (row.file != best.file) rest.push_back(row.file);
  }
  if (!rest.empty())
    best.grade.feedback += fmt::format(" This is the best of {} files. Also handed in: {}.",
                                       files.marked.size(), join(rest, ", "));
  if (!files.flagged.empty())
    best.grade.feedback += fmt::format(" Flagged: {}.", join(files.flagged, ", "));
  return best;
}

class ClassMarker {
 public:
  // `students` must outlive this object.
  explicit ClassMarker(const std::vector<Student>& students)
      : students_(students), finder_(students), handed_in_(students.size()) {}

  void add(const std::string& path, const Submission& submission, Progress* progress) {
    const std::string file = shown_path(path);
    const Ownership ownership = finder_.ownership(path, submission);
    if (!ownership.owner)
      return add_stray(file, stray_file(students_, ownership, submission), ownership);
    const std::size_t owner = *ownership.owner;
    Grade grade = mark_submission(finder_.exercise(owner), submission, progress);
    if (grade.status == Grade::Status::Flagged) return add_stray(file, grade, {{}, {owner}});
    const std::vector<std::size_t> inside = finder_.names().named_in(submission.name_inside);
    if (inside.size() == 1 && inside.front() != owner)
      grade.feedback += fmt::format(" The name inside is {}.", in_quotes(submission.name_inside));
    if (ownership.is_by_part_of_name)
      grade.feedback += " The file was matched by a part of the name, and by its exercise.";
    handed_in_[owner].marked.push_back({students_[owner].name, file, std::move(grade)});
    for (const std::size_t index : ownership.named) handed_in_[index].others.push_back(file);
  }

  std::vector<MarkRow> rows() const {
    const auto unmatched = std::ranges::count(strays_, Grade::Status::Unmatched,
                                              [](const MarkRow& row) { return row.grade.status; });
    std::vector<MarkRow> rows;
    rows.reserve(students_.size() + strays_.size());
    for (std::size_t index = 0; index < students_.size(); ++index) {
      const HandedIn& files = handed_in_[index];
      rows.push_back(files.marked.empty()
                         ? MarkRow{students_[index].name, "", without_a_file(files, unmatched)}
                         : best_of(files));
    }
    rows.insert(rows.end(), strays_.begin(), strays_.end());
    return rows;
  }

 private:
  void add_stray(const std::string& file, const Grade& grade, const Ownership& ownership) {
    strays_.push_back({"", file, grade});
    if (ownership.done_for) handed_in_[*ownership.done_for].perhaps.push_back(file);
    for (const std::size_t index : ownership.named) {
      if (index == ownership.done_for) continue;
      HandedIn& files = handed_in_[index];
      (grade.status == Grade::Status::Flagged ? files.flagged : files.perhaps).push_back(file);
    }
  }

  const std::vector<Student>& students_;
  OwnerFinder finder_;
  std::vector<HandedIn> handed_in_;
  std::vector<MarkRow> strays_;
};

}  // namespace

std::vector<MarkRow> mark_folder(const std::filesystem::path& folder, Progress* progress) {
  const std::vector<Student> students = read_assignment(folder).students;
  std::vector<std::filesystem::path> files;
  // Copying the assignment may have dropped the folder while it was empty.
  if (std::error_code error; std::filesystem::exists(folder / kSubmissionsFolder, error) || error)
    list_submissions(folder / kSubmissionsFolder, 0, files);
  std::ranges::sort(files);

  ClassMarker marker = naming_file(kAssignmentFile, [&] { return ClassMarker(students); });
  double done = 0;
  for (const std::filesystem::path& file : files) {
    report(progress, done++ / static_cast<double>(files.size()));
    marker.add(file.lexically_relative(folder / kSubmissionsFolder).generic_string(),
               read_submission(file), progress);
  }
  return marker.rows();
}

Table marks_table(const std::vector<MarkRow>& rows) {
  Table table = {"name", {{"score"}, {"wrong_step"}, {"status"}, {"file"}, {"feedback"}}};
  for (const auto& [name, file, grade] : rows)
    table.rows.push_back(
        {name,
         {name.empty() ? std::nullopt : std::optional<double>(grade.score), grade.wrong_step},
         {status_word(grade.status), file, grade.feedback}});
  return table;
}

std::string marks_summary(const std::vector<MarkRow>& rows) {
  std::map<Grade::Status, int> counts;
  std::size_t strays = 0;
  for (const MarkRow& row : rows) {
    strays += row.name.empty();
    if (!row.name.empty()) ++counts[row.grade.status];
  }
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [status, count] : counts)
    parts.push_back(fmt::format("{} {}", count, status_word(status)));
  return fmt::format(
      "{}: {}.{}", counted(rows.size() - strays, "student"), join(parts, ", "),
      strays == 0 ? "" : fmt::format(" Credited to nobody: {}.", counted(strays, "file")));
}

}  // namespace pathscope
