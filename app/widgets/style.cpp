#include "widgets/style.hpp"

#include "render/imgui.hpp"

namespace pathscope {
namespace {

void apply_colours(ImGuiStyle& style, const Theme& theme) {
  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  paint(theme.text, {ImGuiCol_Text});
  paint(theme.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(theme.panel,
        {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
  paint({}, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg,
             ImGuiCol_TableRowBgAlt});
  paint(theme.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                       ImGuiCol_TableBorderStrong});
  paint(mix(theme.border, theme.muted, 0.3),
        {ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(theme.control, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(mix(theme.control, theme.accent, 0.12),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint(mix(theme.control, theme.accent, 0.22),
        {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_Header});
  paint(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_PlotHistogram});
  paint(faded(theme.accent, 0.35), {ImGuiCol_TextSelectedBg});
  paint(faded(rgb(0x0a0d12), 0.45), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_style(const Theme& theme, float scale, bool for_fingers) {
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, for_fingers ? 9.0F : 5.0F};
  style.SelectableTextAlign = {0, 0.5F};
  style.ItemSpacing = {6, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {4, 1};
  style.WindowRounding = style.PopupRounding = 7;
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 5;
  style.ScrollbarSize = 10;

  style.DisabledAlpha = 0.42F;
  style.WindowMinSize = {8, 8};
  style.ScaleAllSizes(scale);
  apply_colours(style, theme);
  ImGui::GetStyle() = style;
}

}  // namespace pathscope
