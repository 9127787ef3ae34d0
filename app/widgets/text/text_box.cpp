// Fields for several lines.
#include "draw/strokes.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kRoomToType = 4096;

Vec box_size(int lines) {
  return {room_across(), ImGui::GetTextLineHeight() * static_cast<float>(lines) +
                             2 * ImGui::GetStyle().FramePadding.y};
}

// Dear ImGui wraps no text that is being edited. So it is given a copy in which some spaces are
// ends of lines. An edit of the copy is repeated on the text.
struct WrappedText {
  const Ui& ui;
  std::string& text;
  float width;

  std::string copy() const {
    const std::string plain = as_editable(text);
    std::string wrapped = plain;
    for (const std::string_view line : wrap_text(ui.canvas, plain, {ui.px(kBodyType), {}}, width)) {
      const auto end = static_cast<std::size_t>(line.data() + line.size() - plain.data());
      if (end < plain.size() && plain[end] == ' ') wrapped[end] = '\n';
    }
    return wrapped;
  }
};

int follow_edit(ImGuiInputTextCallbackData* data) {
  const auto& wrapped = *static_cast<const WrappedText*>(data->UserData);
  wrapped.text =
      with_edit(wrapped.text, wrapped.copy(),
                {data->Buf, static_cast<std::size_t>(data->BufTextLen)}, data->CursorPos);
  std::ranges::copy(wrapped.copy(), data->Buf);
  data->BufDirty = true;
  return 0;
}

}  // namespace

void code_box(const Ui& ui, const std::string& name, std::string& value) {
  const WithFont font(ui, kSmallType);
  const std::string shown = as_editable(value);
  // It is as tall as its text, so that the numbers beside it need not follow any scrolling.
  const int lines = static_cast<int>(std::ranges::count(shown, '\n')) + 1;
  const Vec corner = ImGui::GetCursorScreenPos();
  const float row = ImGui::GetTextLineHeight();
  for (int line = 0; line < lines; ++line) {
    const float down = ImGui::GetStyle().FramePadding.y + row * (static_cast<float>(line) + 0.5F);
    draw_text(ui.canvas, corner + Vec(ui.px(18), down), {1, 0.5F}, std::to_string(line + 1),
              {ui.px(kSmallType), ui.theme.muted});
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.px(22));
  std::string buffer = shown + std::string(kRoomToType, '\0');
  if (ImGui::InputTextMultiline(("##" + name).c_str(), buffer.data(), buffer.size(),
                                box_size(lines + 2)))
    value = with_edit(value, shown, buffer.substr(0, buffer.find('\0')));
  ui.mark(name);
}

void text_box(const Ui& ui, const std::string& name, std::string& value, int lines) {
  const ImGuiStyle& style = ImGui::GetStyle();
  WrappedText wrapped = {ui, value, room_across() - 3 * style.FramePadding.x - style.ScrollbarSize};
  std::string buffer = wrapped.copy() + std::string(kRoomToType, '\0');
  ImGui::InputTextMultiline(("##" + name).c_str(), buffer.data(), buffer.size(), box_size(lines),
                            ImGuiInputTextFlags_CallbackEdit, follow_edit, &wrapped);
  ui.mark(name);
}

}  // namespace pathscope
