// Pathscope's own format. docs/formats.md describes it.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

constexpr int kSceneVersion = 5;
constexpr int kLessonVersion = 2;
inline constexpr const char* kLessonFormat = "pathscope-lesson";

Json scene_to_json(const Scene& scene);
Scene scene_from_json(const Json& json);

// Throws InputError unless `json` names this format and a version from 1 to `newest`.
void check_format(const Json& json, std::string_view format, int newest);

}  // namespace pathscope
