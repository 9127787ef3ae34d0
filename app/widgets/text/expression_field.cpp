#include <utility>

#include "base/formulas/expression.hpp"
#include "base/text.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {

bool expression_field(const Ui& ui, const std::string& name, std::string& value, const char* hint,
                      const std::function<void(const std::string&)>& check) {
  Draft& draft = ui.drafts[name];
  if (draft.stands_for != value) draft = {value, value};
  if (lead_to(ui, name)) focus_next_item();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool typed = text_field(ui, name, draft.text, hint);
  const Box box = last_item_box();
  // The field shows one line, and scrolls it.
  const bool overflows = ImGui::CalcTextSize(draft.text.c_str()).x >
                         box.size().x - 2 * ImGui::GetStyle().FramePadding.x;
  if (overflows) note(ui, draft.text);
  try {
    if (!trim(draft.text).empty()) check(draft.text);
  } catch (const ExpressionError& error) {
    const auto x_of = [&](std::size_t column) {
      return std::min(box.max.x, box.min.x + ImGui::GetStyle().FramePadding.x +
                                     ImGui::CalcTextSize(draft.text.substr(0, column).c_str()).x);
    };
    if (!overflows)
      ui.canvas.fill({{x_of(error.first) - 1, box.max.y - ui.px(4)},
                      {x_of(error.first + error.length) + 1, box.max.y - ui.px(2)}},
                     ui.theme.bad);
    text(ui, error.what(), ui.theme.bad, kSmallType);
    return false;
  }
  if (!typed) return false;
  draft.stands_for = trim(draft.text);
  return std::exchange(value, draft.stands_for) != draft.stands_for;
}

}  // namespace pathscope
