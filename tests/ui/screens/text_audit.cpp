#include "ui/screens/text_audit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "render/imgui.hpp"
// It must come after render/imgui.hpp.
#include <imgui_internal.h>

namespace pathscope {
namespace {

struct DrawnLetter {
  Box box;
  Box clip;
  bool is_trimmed;
};

// Dear ImGui cuts the label of a button or a field itself, by showing less of the letter's texture.
bool is_trimmed([[maybe_unused]] Vec first, [[maybe_unused]] Vec last) {
#if IMGUI_VERSION_NUM < 19200
  for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) {
    for (const ImFontGlyph& glyph : font->Glyphs) {
      if (glyph.Visible != 0 && first == Vec(glyph.U0, glyph.V0)) return last.x != glyph.U1;
    }
  }
#endif
  return false;
}

// A letter is a rectangle that shows a small part of a texture. Pictures show all of theirs, and
// shapes a single point or row.
std::vector<DrawnLetter> letters_in(const ImDrawList& list) {
  std::vector<DrawnLetter> letters;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const Box clip = {{command.ClipRect.x, command.ClipRect.y},
                      {command.ClipRect.z, command.ClipRect.w}};
    for (unsigned index = 0; index + 2 < command.ElemCount; index += 3) {
      const auto corner = [&](unsigned offset) -> const ImDrawVert& {
        return list.VtxBuffer[static_cast<int>(
            command.VtxOffset +
            list.IdxBuffer[static_cast<int>(command.IdxOffset + index + offset)])];
      };
      const Box box = {corner(0).pos, corner(2).pos};
      const Vec part = Vec(corner(2).uv) - Vec(corner(0).uv);
      const bool is_first_half = corner(1).pos.x == box.max.x && corner(1).pos.y == box.min.y;
      if (is_first_half && part.x > 0 && part.y > 0 && part.x < 0.5F && part.y < 0.9F)
        letters.push_back({box, clip, is_trimmed(corner(0).uv, corner(2).uv)});
    }
  }
  return letters;
}

bool can_scroll(const ImGuiWindow* window, int axis) {
  for (; window != nullptr;
       window = window == window->RootWindow ? nullptr : window->ParentWindow) {
    if (axis == 0 ? window->ScrollbarX : window->ScrollbarY) return true;
  }
  return false;
}

bool is_cut(const DrawnLetter& letter, const ImGuiWindow& window) {
  constexpr float kBlur = 1.5F;
  const auto crosses = [&](int axis, float edge) {
    return !can_scroll(&window, axis) && letter.box.min[axis] + kBlur < edge &&
           letter.box.max[axis] - kBlur > edge;
  };
  return (letter.is_trimmed && !can_scroll(&window, 0)) || crosses(0, letter.clip.min.x) ||
         crosses(0, letter.clip.max.x) || crosses(1, letter.clip.min.y) ||
         crosses(1, letter.clip.max.y);
}

// Neighbours in a word touch a little, and a marker may be painted twice.
bool cover_each_other(const DrawnLetter& one, const DrawnLetter& other) {
  const Vec shared =
      glm::min(glm::min(one.box.max, other.box.max), glm::min(one.clip.max, other.clip.max)) -
      glm::max(glm::max(one.box.min, other.box.min), glm::max(one.clip.min, other.clip.min));
  return one.box != other.box && shared.x > 4 && shared.y > 4;
}

std::string fault_in(const ImGuiWindow& window) {
  std::vector<DrawnLetter> letters = letters_in(*window.DrawList);
  const auto at = [](const DrawnLetter& letter) {
    return fmt::format("({:.0f}, {:.0f})", letter.box.min.x, letter.box.min.y);
  };
  for (const int axis : {0, 1}) {
    // Dear ImGui misjudges the contents of a menu bar and of a box of text.
    const bool is_drawn_freely =
        std::string_view(window.Name) == "map" || contains(std::string_view(window.Name), "/##") ||
        (window.Flags & (ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_MenuBar)) != 0;
    if (!is_drawn_freely && !can_scroll(&window, axis) &&
        window.ScrollMax[axis] > window.WindowPadding[axis] + 1)
      return fmt::format("its contents are {} too {}", window.ScrollMax[axis],
                         axis == 0 ? "wide" : "high");
  }
  for (const DrawnLetter& letter : letters) {
    if (is_cut(letter, window)) return "a letter is cut at " + at(letter);
  }
  std::ranges::sort(letters, {}, [](const DrawnLetter& letter) { return letter.box.min.x; });
  for (auto one = letters.begin(); one != letters.end(); ++one) {
    for (auto other = one + 1; other != letters.end() && other->box.min.x < one->box.max.x;
         ++other) {
      if (cover_each_other(*one, *other)) return "letters overlap at " + at(*one);
    }
  }
  return "";
}

}  // namespace

std::vector<std::string> faults_of_text() {
  std::vector<std::string> faults;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (!window->Active || window->Hidden) continue;
    if (const std::string fault = fault_in(*window); !fault.empty())
      faults.push_back(fmt::format("{}: {}", window->Name, fault));
  }
  return faults;
}

}  // namespace pathscope
