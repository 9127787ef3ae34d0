// Turns the mouse's gestures on the map into edits.
#pragma once

#include <span>

#include "state/document.hpp"

namespace pathscope {

enum class Tool { Wall, Eraser, Line, Rectangle, Fill, Terrain, Inspect, Ruler, Pan };

struct ToolInfo {
  Tool tool;
  const char* id;
  const char* label;
  const char* shortcut;
  const char* hint;  // what the mouse does with it
};

std::span<const ToolInfo> tools();
const ToolInfo& info_of(Tool tool);

// Something that can be dragged with any tool.
struct Handle {
  std::string name;
  Point at;
  std::function<void(Scene&, Point)> move;
};

class Editor {
 public:
  static constexpr int kLargestBrush = 64;

  Tool tool = Tool::Wall;
  int brush_size = 1;
  Terrain terrain = 30;
  bool shapes_paint_terrain = false;  // for line, rectangle and fill
  std::optional<Cell> selected;
  std::optional<Cell> pointed;
  std::optional<std::pair<Cell, Cell>> ruler;

  // `reach` is how near, in cells, the pointer must be to catch a handle.
  std::optional<Handle> handle_near(const Scene& scene, Point at, double reach) const;

  // The secondary button erases.
  void press(Document& document, Point at, bool secondary, double reach);
  void drag(Document& document, Point at);
  void release() { gesture_ = nullptr; }
  bool dragging() const { return gesture_ != nullptr; }

  bool uses_brush() const {
    return tool == Tool::Wall || tool == Tool::Eraser || tool == Tool::Line ||
           tool == Tool::Terrain;
  }
  bool has_choice_of_paint() const {
    return tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Fill;
  }
  Terrain paint() const;

 private:
  using Gesture = std::function<void(Scene&, Point)>;

  Gesture painting(const Scene& scene, Cell first, Terrain material) const;

  Gesture gesture_;
};

}  // namespace pathscope
