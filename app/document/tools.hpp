// The table of tools.
#pragma once

#include <span>
#include <vector>

#include "world/scene.hpp"

namespace pathscope {

enum class Tool {
  Wall,
  Eraser,
  Line,
  Rectangle,
  Fill,
  Terrain,
  Pick,
  Select,
  Link,
  OneWayCells,
  Door,
  Circle,
  Box,
  Polygon,
  Label,
  Arrow,
  Source,
  Agent,
  Mover,
  People,
  Spawn,
  Exit,
  Lead,
  Draw,
  OneWay,
  MoveNode,
  Start,
  Goal,
  Slide,
  Inspect,
  Ruler,
  Pan,
  Pointer,
  Pen
};

// A set of views; by default, all.
class Views {
 public:
  constexpr Views() = default;
  constexpr Views(Mode one) : Views(one, one) {}
  constexpr Views(Mode one, Mode other) : bits_(bit_of(one) | bit_of(other)) {}

  constexpr bool has(Mode mode) const { return (bits_ & bit_of(mode)) != 0; }

 private:
  static constexpr unsigned bit_of(Mode mode) { return 1U << static_cast<int>(mode); }

  unsigned bits_ = ~0U;
};

struct ToolInfo {
  Tool tool;
  const char* id;
  const char* label;
  const char* shortcut;
  const char* hint;  // what the mouse does with it
  Views views = {};

  Takes takes = kTakesMaps;

  bool serves(Mode mode, const World& world) const {
    return views.has(mode) && can_take(takes, world);
  }
};

std::span<const ToolInfo> tools();
const ToolInfo& info_of(Tool tool);

// The tools that share a button of the rail.
struct ToolGroup {
  const char* caption;
  std::vector<Tool> tools;
};

// In the rail's order. Those that every world has come first, so that no button ever moves.
std::span<const ToolGroup> tool_groups();
// Pointer and Pen do not change the scene, and have buttons only in a presentation.
inline bool only_points(Tool tool) {
  return tool == Tool::Pointer || tool == Tool::Pen;
}

}  // namespace pathscope
