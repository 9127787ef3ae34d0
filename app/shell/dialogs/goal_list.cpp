#include "shell/dialogs/goal_list.hpp"

#include <fmt/format.h>

#include "teaching/lessons/results.hpp"

namespace pathscope {
namespace {

enum class Relation { Is, AtLeast, AtMost, Between };

Relation relation_of(const Json& goal) {
  if (goal.type() != Json::Type::List) return Relation::Is;
  return goal.items()[1].type() == Json::Type::Null   ? Relation::AtLeast
         : goal.items()[0].type() == Json::Type::Null ? Relation::AtMost
                                                      : Relation::Between;
}

Json goal_of(Relation relation, double value) {
  if (relation == Relation::Is) return value;
  return relation == Relation::AtLeast ? Json::list().add(value).add(Json())
                                       : Json::list().add(Json()).add(value);
}

// A word, and a range with two ends, which only a file can give, stay as they are.
Json edited_goal(const Ui& ui, const Json& goal) {
  const Relation relation = relation_of(goal);
  if (goal.type() == Json::Type::Text || relation == Relation::Between) {
    text(ui, wanted_text(goal));
    return goal;
  }
  double value = relation == Relation::Is
                     ? goal.number()
                     : goal.items()[relation == Relation::AtMost ? 1 : 0].number();
  auto chosen = static_cast<int>(relation);
  segments(ui, {"is", "at least", "at most"}, chosen, ui.px(160));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputDouble("##value", &value, 0, 0, "%g");
  ui.mark("Value of " + result_name(goal.key()));
  return goal_of(static_cast<Relation>(chosen), std::isfinite(value) ? value : 0);
}

void add_goal_choice(const Ui& ui, Json& goal, const Json& results) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!begin_combo(ui, "Add a goal", "Add a goal…")) return;
  for (const Json& result : results.members()) {
    if (goal.find(result.key()) == nullptr &&
        selectable(ui, fmt::format("{}: {}", result_name(result.key()), result_text(result)),
                   false))
      goal.add(result.key(), rounded_result(result));
  }
  ImGui::EndCombo();
}

}  // namespace

void goal_list(const Ui& ui, Json& goal, const Json& results) {
  Json kept = Json::object();
  for (const Json& each : goal.members()) {
    ImGui::PushID(each.key().c_str());
    const bool is_removed = icon_button(ui, "close");
    tooltip(ui, "Remove this goal");
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(result_name(each.key()).c_str());
    ImGui::SameLine();
    Json edited = edited_goal(ui, each);
    if (!is_removed) kept.add(each.key(), std::move(edited));
    ImGui::PopID();
  }
  goal = std::move(kept);
  add_goal_choice(ui, goal, results);
}

}  // namespace pathscope
