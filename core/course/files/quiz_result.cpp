#include "course/files/quiz_result.hpp"

#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

constexpr int kQuizResultVersion = 1;

}  // namespace

Json guess_to_json(const NodeKey& key) {
  return key.cell ? Json(*key.cell) : Json(key.name);
}

NodeKey guess_from_json(const Json& json) {
  return json.type() == Json::Type::List ? NodeKey(json.cell()) : NodeKey(json.text());
}

Json quiz_result_to_json(const QuizResult& result) {
  Json steps = Json::list();
  for (const QuizResult::Step& step : result.steps) {
    Json item = Json::object();
    if (step.guess) item.add("guess", guess_to_json(*step.guess));
    steps.add(item.add("expanded", guess_to_json(step.expanded)));
  }
  return Json::object()
      .add("format", kQuizResultFormat)
      .add("version", kQuizResultVersion)
      .add("name", result.name)
      .add("steps", std::move(steps));
}

QuizResult quiz_result_from_json(const Json& json) {
  check_format(json, kQuizResultFormat, kQuizResultVersion);
  QuizResult result = {json.at("name").text(), {}};
  for (const Json& item : json.at("steps").items()) {
    result.steps.push_back({guess_from_json(item.at("expanded"))});
    if (const Json* guess = item.find("guess")) result.steps.back().guess = guess_from_json(*guess);
  }
  return result;
}

}  // namespace pathscope
