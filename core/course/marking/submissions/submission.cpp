#include "course/marking/submissions/submission.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "course/marking/markers.hpp"
#include "course/marking/submissions/own_exports.hpp"
#include "io/files.hpp"
#include "io/text/decoding.hpp"
#include "io/text/lines.hpp"
#include "io/traces/trace_reader.hpp"

namespace pathscope {
namespace {

// The trace of a hundred steps is a fraction of this.
constexpr std::uintmax_t kLargestSubmissionMiB = 2;

bool is_quiz_result(std::string_view text) {
  return trim(text).starts_with('{') && contains(text, kQuizResultFormat);
}

bool is_handed_in_trace(std::string_view text) {
  const std::string_view first = trim(text).substr(0, 2);
  return looks_like_json_lines(text) || first.starts_with('{') || first == "[(" || first == "[[" ||
         (first.starts_with('[') && contains(text, "\"type\"")) || contains(text, "\nevents:") ||
         text.starts_with("events:");
}

void refuse_packed(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1f\x8b"))
    throw InputError(
        "is a workbook or an archive (.xlsx, .zip): save the table as CSV, or unpack it");
  if (bytes.starts_with("%PDF-") || bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8"))
    throw InputError("is a PDF or a picture, which must be marked by hand");
}

// The numbers of a trace could be taken for an id.
std::string heading_of_submission(std::string_view text) {
  constexpr std::size_t kLongestHeading = 120;
  const auto line = Lines(text).next();
  if (!line || line->text.size() > kLongestHeading || line->text.starts_with('{') ||
      line->text.starts_with('['))
    return "";
  return std::string(line->text);
}

Grade mark_text(const Exercise& exercise, const std::string& text, Progress* progress) {
  if (is_quiz_result(text)) return mark_quiz(exercise, quiz_result_from_json(Json::parse(text)));
  if (trim(text).starts_with('<'))
    throw InputError("is a web page: hand in the table as a CSV file");
  if (const std::string kind = own_export_in(text, exercise); !kind.empty())
    return {Grade::Status::Flagged,
            fmt::format("This file is the {} that Pathscope itself exports.", kind)};
  if (contains(text, "pathscope-scene")) throw InputError("is a scene, and holds no answers");
  if (is_handed_in_trace(text)) return mark_trace(exercise, text, progress);
  return mark_table(exercise, read_filled_table(text, exercise));
}

std::vector<FilledRow> expansions_in_text(const std::string& text, const Exercise& exercise) {
  if (!is_quiz_result(text))
    return is_handed_in_trace(text) ? expansions_in_trace(text, exercise)
                                    : read_filled_table(text, exercise);
  std::vector<FilledRow> rows;
  for (const QuizResult::Step& step : quiz_result_from_json(Json::parse(text)).steps)
    rows.push_back({step.expanded});
  return rows;
}

// Our readers' messages are either about "it", or clauses of their own.
std::string unreadable_because(const std::string& cause, int line = 0) {
  if (cause.starts_with("is ") || cause.starts_with("holds ") || cause.starts_with("cannot "))
    return fmt::format("The file {}.", cause);
  return fmt::format("The file cannot be read{}: {}.",
                     line > 0 ? fmt::format(" at line {}", line) : "", cause);
}

}  // namespace

Submission submission_of(std::string bytes) {
  try {
    refuse_packed(bytes);
    Submission submission = {decode_text(std::move(bytes))};
    submission.name_inside = is_quiz_result(submission.text)
                                 ? Json::parse(submission.text).at("name").text()
                                 : name_above_table(submission.text);
    submission.first_line = heading_of_submission(submission.text);
    return submission;
  } catch (const InputError& error) {
    return {"", "", error.what()};
  }
}

Submission read_submission(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  try {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    // A link could lead to the answers, and reading a pipe could wait for ever.
    if (fs::is_symlink(status)) throw InputError("is a link, which is never followed");
    if (error || fs::is_directory(status)) throw InputError("cannot be opened");
    if (!fs::is_regular_file(status)) throw InputError("is a pipe or a device");
    if (fs::file_size(path, error) > kLargestSubmissionMiB << 20)
      throw input_error("is larger than the limit of {} MiB", kLargestSubmissionMiB);
    return submission_of(read_file(path));
  } catch (const InputError& error) {
    return {"", "", error.what()};
  }
}

Grade mark_submission(const Exercise& exercise, const Submission& submission, Progress* progress) {
  if (!submission.fault.empty())
    return {Grade::Status::Unreadable, unreadable_because(submission.fault)};
  if (trim(submission.text).empty()) return {Grade::Status::Empty, "The file is empty."};
  try {
    return mark_text(exercise, submission.text, progress);
  } catch (const InputError& error) {
    return {Grade::Status::Unreadable, unreadable_because(error.what(), error.line())};
  } catch (const std::exception& error) {
    // Whatever one file brings about, the others are still marked.
    return {Grade::Status::Unreadable, unreadable_because(error.what())};
  }
}

std::vector<FilledRow> expansions_in(const Submission& submission, const Exercise& exercise) {
  try {
    return expansions_in_text(submission.text, exercise);
  } catch (const std::exception&) {
    // Marking it will say what is wrong with it.
    return {};
  }
}

}  // namespace pathscope
