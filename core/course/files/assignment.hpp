// Who has which exercise. Marking reads the exercises from here, so it does not depend on the
// version of Pathscope that made them.
#pragma once

#include <filesystem>

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

// Names within an assignment's folder.
inline constexpr const char* kAssignmentFile = "assignment.json";
inline constexpr const char* kSubmissionsFolder = "submissions";

struct Student {
  std::string name;       // unique within the class
  std::string listed_as;  // the name on the roster, which two students may share
  std::vector<std::string> ids;
  std::string folder;
  Scene exercise;
};

struct Assignment {
  Scene model;  // small enough for paper; it holds the seed
  std::vector<Student> students = {};
};

Json assignment_to_json(const Assignment& assignment);
Assignment assignment_from_json(const Json& json);

// Throws InputError with the file's name.
Assignment read_assignment(const std::filesystem::path& folder);

}  // namespace pathscope
