// The small pieces that panels are built from.
#pragma once

#include <functional>

#include "draw/text/rich_text.hpp"
#include "widgets/tooltip.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

constexpr float kSmallType = 14;
constexpr float kBodyType = 16;
constexpr float kTitleType = 21;

// Sets the font until the end of the scope.
class WithFont {
 public:
  WithFont(const Ui& ui, float size, bool bold = false);
  WithFont(const WithFont&) = delete;
  ~WithFont() { ImGui::PopFont(); }
};

// Text wraps at the edge of its panel.
void text(const Ui& ui, std::string_view words, Colour colour, float size = kBodyType,
          bool bold = false);
void text(const Ui& ui, std::string_view words);
void note(const Ui& ui, std::string_view words);
void title(const Ui& ui, std::string_view words, Colour colour);
void heading(const Ui& ui, std::string_view words);

// One line, whose font shrinks until it fits. It always takes the same height.
void one_line(const Ui& ui, const std::string& words, Colour colour, float size = kBodyType,
              bool bold = false);
// Text that may name nodes. Pointing at a name highlights its node.
void sentence(const Ui& ui, std::string_view words);

// Like sentence(), but for markup, and drawn at `corner` without taking room in the layout.
void draw_rich(const Ui& ui, const RichText& text, Vec corner);

// Draws wrapped text at `at` without taking room in the layout, and returns its height. `anchor` is
// 0 to align it left and 0.5 to centre it.
float draw_paragraph(const Ui& ui, std::string_view words, Vec at, float width, const Type& type,
                     float anchor = 0);

// One line of right-aligned text, such as a number in a table.
void figure(const Ui& ui, const std::string& words);

// A headline with an icon, and a reason under it, on a tinted background.
void card(const Ui& ui, const char* icon, Colour colour, std::string_view headline,
          std::string_view reason);

// Call it before the control of a setting. If the user is being led to that setting, this scrolls
// to it and lights it. True once, when a field should take the keyboard.
bool lead_to(const Ui& ui, std::string_view key);
// A small button of accent-coloured text.
bool link_button(const Ui& ui, const std::string& label);

// A heading that opens and closes. True while it is open.
bool fold(const Ui& ui, const char* label, bool open_at_first = false);

bool button(const Ui& ui, const std::string& label, bool primary = false, float width = 0);
// `name` tells it from another button with the same icon.
bool icon_button(const Ui& ui, const std::string& icon, bool lit = false, Vec size = {0, 0},
                 const std::string& name = {});

// These run the action, show its shortcut, and say why it is disabled.
void action_icon(const Ui& ui, std::string_view id, Vec size);
void action_button(const Ui& ui, std::string_view id);
void action_menu_item(const Ui& ui, std::string_view id);

bool checkbox(const Ui& ui, const std::string& label, bool& on);
// A row of buttons of which one is chosen, across the panel or `width`. True if `chosen` changed.
// A button is disabled if `why_not` gives a reason for its index.
bool segments(const Ui& ui, const std::vector<std::string>& labels, int& chosen, float width = 0,
              const std::function<std::string(int)>& why_not = {});

bool selectable(const Ui& ui, const std::string& label, bool selected,
                ImGuiSelectableFlags flags = 0);

// Puts a label at the left, and sizes the next control to fill the row.
void row_label(const Ui& ui, std::string_view label);

// Follow it with entries and ImGui::EndCombo() if it returns true.
bool begin_combo(const Ui& ui, const std::string& name, const std::string& shown);

bool text_field(const Ui& ui, const std::string& name, std::string& value, const char* hint = "",
                ImGuiInputTextFlags flags = 0);

// Gives the keyboard to the field that follows.
void focus_next_item();

// A fixed part of the window. Follow it with ImGui::End().
void begin_panel(const char* name, const Box& box, Vec padding, ImGuiWindowFlags flags = 0);

// begin_panel(), `contents` and ImGui::End().
void fixed_panel(const char* name, const Box& box, Vec padding, ImGuiWindowFlags flags,
                 const std::function<void()>& contents);
constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
// A card over the other panels, as high as its contents. `pivot` is its point that lies at `at`.
void floating_panel(const Ui& ui, const char* name, Vec at, Vec pivot, float width,
                    ImGuiWindowFlags flags, const std::function<void()>& contents);

// Pads what `contents` adds to a least height, so that what follows does not jump as text changes.
void at_least(float height, const std::function<void()>& contents);

Box last_item_box();
float room_across();

}  // namespace pathscope
