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
  std::vector<std::pair<std::string, Box>> targets;  // what can be clicked
  std::string text;
  std::vector<Viewport> viewports;
};

// What has been typed in a field, which may not be usable yet, and the value that it last gave.
struct Draft {
  std::string text;
  std::string stands_for;
};

// The setting that the user is being led to. For one frame every fold opens, so that it can be
// found.
struct SoughtSetting {
  enum class State { None, Looking, Found, Shown };
  State state = State::None;
  std::string key = {};
  ImGuiID fold = 0;  // the last that was passed while looking
  int frames = 0;    // in this state
};

// The least side of anything that a finger must hit, at scale 1.
constexpr float kFingerSize = 32;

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
  SoughtSetting& sought;
  bool for_fingers;      // targets are large
  bool is_compact;       // the screen is a phone's, or as small
  Box map_box;           // where the last frame had the maps, without their legend
  Scale map_scale = {};  // for showing lengths in metres

  float px(float size) const { return std::round(size * scale); }
  Vec px(float x, float y) const { return {px(x), px(y)}; }

  // A control's size in pixels, which for fingers is never too small.
  float target(float size) const {
    return px(for_fingers ? std::max(size, kFingerSize + 2) : size);
  }
  Vec target(float x, float y) const { return {target(x), target(y)}; }
  // The padding round a line of text that makes a control of it.
  Vec padding(float x, float y) const { return px(x, for_fingers ? 9 : y); }

  // Names the last item, which can be clicked, for the probe.
  void mark(std::string_view name) const {
    if (probe == nullptr) return;
    const Box box = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    // A part that is scrolled out of sight lays nothing out.
    if (box.size().y > 0) probe->targets.emplace_back(name, box);
    if (ImGui::IsItemVisible()) probe->places[std::string(name)] = box;
  }
  void said(std::string_view text) const {
    if (probe != nullptr) probe->text.append(text).append("\n");
  }
};

}  // namespace pathscope
