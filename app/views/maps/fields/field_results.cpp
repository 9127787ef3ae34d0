// What a lesson's page can state about a run in a field.
#include "geometry/path.hpp"
#include "io/json/json.hpp"
#include "views/maps/fields/field_view.hpp"

namespace pathscope {

Json FieldView::results() {
  Json json = Json::object();
  if (record() == nullptr) return json;
  const Journey& journey = record()->run.journeys[agent];
  json.add("status", agent_status_id(journey.status))
      .add("steps", journey.steps())
      .add("length", path_length(journey.path()));
  if (journey.status != AgentStatus::Arrived)
    json.add("short_by",
             glm::distance(journey.minimum.value_or(journey.frames.back().at), journey.goal));
  if (!record()->run.is_still()) json.add("collisions", journey.collisions);
  return json;
}

}  // namespace pathscope
