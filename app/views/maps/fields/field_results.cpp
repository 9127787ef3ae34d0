// What a lesson's page can state about a run in a field.
#include "geometry/path.hpp"
#include "io/json/json.hpp"
#include "views/maps/fields/field_view.hpp"

namespace pathscope {
namespace {

Json field_results(const FieldRun& run, const Journey& journey) {
  Json json = Json::object();
  json.add("status", agent_status_id(journey.status))
      .add("steps", journey.steps())
      .add("length", path_length(journey.path()));
  if (journey.status != AgentStatus::Arrived)
    json.add("short_by",
             glm::distance(journey.minimum.value_or(journey.frames.back().at), journey.goal));
  if (!run.is_still()) json.add("collisions", journey.collisions);
  return json;
}

}  // namespace

Json FieldView::results() {
  if (record() == nullptr) return Json::object();
  return field_results(record()->run, record()->run.journeys[agent]);
}

}  // namespace pathscope
