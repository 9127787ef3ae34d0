#include "widgets/row.hpp"

namespace pathscope {

Row::Row(Overflow overflow, float width)
    : overflow_(overflow), width_(width > 0 ? width : room_across()) {}

bool Row::add(float width) {
  if (width > room() + 0.5F) {
    if (overflow_ == Overflow::LeftOut) return false;
    taken_ = 0;
  }
  if (taken_ > 0) ImGui::SameLine();
  taken_ += width + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(std::min(width, width_));
  return true;
}

bool Row::add_button(const std::string& label) {
  return add(ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
}

bool Row::add_checkbox(const std::string& label) {
  return add(ImGui::CalcTextSize(label.c_str()).x + 1.4F * ImGui::GetFrameHeight());
}

float Row::share(int count, float most, float others) const {
  if (overflow_ == Overflow::NextLine) return width_;
  const float each =
      (width_ - others) / static_cast<float>(count) - ImGui::GetStyle().ItemSpacing.x;
  return std::floor(std::min(most, each));
}

void two_parts(const Ui& ui, float share, float height, const std::function<void()>& first,
               const std::function<void()>& second) {
  const bool is_narrow = room_across() < ui.px(540);
  ImGui::BeginChild("first", {is_narrow ? 0 : std::round(room_across() * share), height});
  first();
  ImGui::EndChild();
  if (!is_narrow) ImGui::SameLine(0, ui.px(12));
  ImGui::BeginChild("second", {0, height});
  second();
  ImGui::EndChild();
}

}  // namespace pathscope
