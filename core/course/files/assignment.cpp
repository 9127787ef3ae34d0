#include "course/files/assignment.hpp"

#include "base/error.hpp"
#include "io/json/json_parameters.hpp"
#include "io/neighbouring_files.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

constexpr const char* kAssignmentFormat = "pathscope-assignment";
constexpr int kAssignmentVersion = 1;

Json student_to_json(const Student& student) {
  Json json = Json::object().add("name", student.name);
  if (student.listed_as != student.name) json.add("listed_as", student.listed_as);
  if (!student.ids.empty()) json.add("ids", student.ids);
  return json.add("folder", student.folder).add("exercise", scene_to_json(student.exercise));
}

Student student_from_json(const Json& json) {
  json.allow_only({"name", "listed_as", "ids", "folder", "exercise"});
  const Json& folder = json.at("folder");
  if (folder.text().empty() || folder.text().find_first_of("/\\.:") != std::string::npos)
    folder.reject("must be the plain name of a folder");
  return {json.at("name").text(),
          json.at(json.find("listed_as") != nullptr ? "listed_as" : "name").text(),
          list_from_json(json.find("ids"), [](const Json& id) { return id.text(); }), folder.text(),
          scene_from_json(json.at("exercise"))};
}

}  // namespace

Json assignment_to_json(const Assignment& assignment) {
  Json json = Json::object()
                  .add("format", kAssignmentFormat)
                  .add("version", kAssignmentVersion)
                  .add("model", scene_to_json(assignment.model));
  add_list(json, "students", assignment.students, student_to_json);
  return json;
}

Assignment assignment_from_json(const Json& json) {
  check_format(json, kAssignmentFormat, kAssignmentVersion);
  json.allow_only({"format", "version", "model", "students"});
  return {scene_from_json(json.at("model")),
          list_from_json(json.find("students"), student_from_json)};
}

Assignment read_assignment(const std::filesystem::path& folder) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(folder / kAssignmentFile, error))
    throw InputError("has no assignment.json; choose the folder that the homework was set in")
        .in_file(folder.string());
  return with_text_of((folder / kAssignmentFile).string(), [](const std::string& text) {
    return assignment_from_json(Json::parse(text));
  });
}

}  // namespace pathscope
