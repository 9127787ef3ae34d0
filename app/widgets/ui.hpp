// What every panel draws with. The state that a panel shows is passed to it separately.
#pragma once

#include <cmath>
#include <map>

#include "base/scale.hpp"
#include "draw/camera.hpp"
#include "draw/theme.hpp"
#include "render/window/display.hpp"
#include "widgets/commands.hpp"

namespace pathscope {

// The positions and texts of the last frame's widgets. Tests use it to find and read them.
struct Probe {
  std::map<std::string, Box, std::less<>> places;
  std::string text;
  std::vector<Viewport> viewports;
};

// What has been typed in a field, which may not be usable yet, and the value that it last gave.
struct Draft {
  std::string text;
  std::string stands_for;
};

struct Ui {
  Commands& commands;
  Display& display;
  Canvas& canvas;
  const Input& input;
  const Theme& theme;
  float scale;
  Probe* probe;  // may be null
  std::map<std::string, Draft>& drafts;
  std::vector<std::string>& named;  // the words under the mouse, which may name a node
  Scale map_scale = {};             // for showing lengths in metres

  float px(float size) const { return std::round(size * scale); }
  Vec px(float x, float y) const { return {px(x), px(y)}; }

  // Names the last item for the probe.
  void mark(std::string_view name) const {
    if (probe != nullptr && ImGui::IsItemVisible())
      probe->places[std::string(name)] = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  }
  void said(std::string_view text) const {
    if (probe != nullptr) probe->text.append(text).append("\n");
  }
};

}  // namespace pathscope
