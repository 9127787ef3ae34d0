#include "io/maps/tiled/tiled_properties.hpp"

#include "base/text.hpp"
#include "io/maps/tiled/tiled_questions.hpp"
#include "io/maps/tiled/tiled_values.hpp"

namespace pathscope::tiled {
namespace {

void take_property(Properties& properties, const std::string& name, const Json* value) {
  const bool is_single = value != nullptr && value->type() < Json::Type::List;
  const std::string word = is_single ? lower_case(trim(value->spelling())) : "";
  if (name != "collides" && name != "cost") {
    if (word == "true" && (is_named_like_a_wall(name) || is_named_like_a_floor(name)))
      properties.hint = shortened(name, 40);
    return;
  }
  const double number = parse_real(word).value_or(0);
  if (name == "cost" && number >= kLowestCost && number <= kHighestCost) {
    properties.cost = terrain_costing(number);
  } else if (name == "collides" && (word == "true" || word == "1")) {
    properties.collides = true;
  } else if (name == "collides" && (word == "false" || word == "0")) {
    properties.collides = false;
  } else if (!word.empty()) {
    properties.is_unclear = true;
  }
}

}  // namespace

Properties Properties::over(const Properties& base) const {
  return {collides ? collides : base.collides, cost ? cost : base.cost,
          is_unclear || (base.is_unclear && !meaning()), hint.empty() ? base.hint : hint};
}

std::optional<Meaning> Properties::meaning() const {
  if (collides == true) return kMeansWall;
  if (cost) return Meaning{Meaning::Kind::Ground, *cost};
  return collides ? std::optional(kMeansFree) : std::nullopt;
}

Properties read_properties(const Json* properties) {
  Properties found;
  if (properties == nullptr) return found;
  if (properties->type() == Json::Type::Object) {
    for (const Json& value : properties->members())
      take_property(found, lower_case(value.key()), &value);
  } else {
    for (const Json& property : properties->items())
      take_property(found, lower_case(text_at(property, "name")), property.find("value"));
  }
  return found;
}

}  // namespace pathscope::tiled
