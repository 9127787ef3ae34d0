// A field for several paragraphs, which wraps its lines.
#include "draw/strokes.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {
namespace {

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

void text_box(const Ui& ui, const std::string& name, std::string& value, int lines) {
  constexpr std::size_t kRoomToType = 4096;
  const ImGuiStyle& style = ImGui::GetStyle();
  WrappedText wrapped = {ui, value, room_across() - 3 * style.FramePadding.x - style.ScrollbarSize};
  std::string buffer = wrapped.copy() + std::string(kRoomToType, '\0');
  const Vec size(room_across(),
                 ImGui::GetTextLineHeight() * static_cast<float>(lines) + 2 * style.FramePadding.y);
  ImGui::InputTextMultiline(("##" + name).c_str(), buffer.data(), buffer.size(), size,
                            ImGuiInputTextFlags_CallbackEdit, follow_edit, &wrapped);
  ui.mark(name);
}

}  // namespace pathscope
