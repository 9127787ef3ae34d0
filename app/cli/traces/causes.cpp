#include "cli/traces/causes.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

Json causes_json(const std::vector<Cause>& causes) {
  Json list = Json::list();
  for (const Cause& cause : causes) {
    list.add(Json::object()
                 .add("id", cause.id)
                 .add("severity", cause.is_fault ? "fault" : "advice")
                 .add("step", cause.step)
                 .add("cell", cause.cell)
                 .add("message", cause.message()));
  }
  return list;
}

Json conventions_json(const Movement& movement, double unit) {
  const auto spelled = [&](const char* key) {
    const auto& setting = *find_parameter(common_search_parameters(), key);
    return setting.to_text(setting.get({movement}));
  };
  return Json::object()
      .add("unit", unit)
      .add("diagonal", movement.diagonal)
      .add("move_cost", spelled("move_cost"))
      .add("moves", movement.has_diagonals() ? 8 : 4)
      .add("corners", spelled("corners"));
}

void print_causes(const std::vector<Cause>& causes, std::ostream& out) {
  for (const Cause& cause : causes) {
    const char* rank = !cause.is_fault ? "Advice" : &cause == causes.data() ? "Cause" : "Also";
    out << fmt::format("\n{}: {}.\n  {}{}\n", rank, cause.headline,
                       cause.step > 0 ? fmt::format("Step {}: ", with_commas(cause.step)) : "",
                       cause.evidence);
    if (!cause.remedy.empty()) out << "  " << cause.remedy << "\n";
  }
}

}  // namespace pathscope
