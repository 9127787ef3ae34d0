// Turns the mouse's gestures on the map into edits.
#pragma once

#include "document/document.hpp"
#include "document/maps/cell_selection.hpp"
#include "document/maps/items.hpp"
#include "document/maps/slow_edit.hpp"
#include "document/tools.hpp"
#include "document/view_tools.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {

class Editor {
 public:
  static constexpr int kLargestBrush = 64;

  explicit Editor(Executor& executor) : slow_edit_(executor) {}

  Mode mode = Mode::Search;
  Tool tool = Tool::Wall;
  int brush_size = 1;
  Terrain terrain = terrain_costing(3);
  bool shapes_paint_terrain = false;  // line, rectangle and fill paint terrain, not walls

  Symmetry symmetry = Symmetry::None;
  double link_cost = 1;       // of the next link
  CellSelection cells;        // only while the tool is Select
  bool wants_typing = false;  // a label was just placed, so its text field wants the focus
  std::optional<NodeKey> selected;
  std::optional<NodeKey> lit;    // the node under the mouse, on the map or in a panel
  std::optional<Item> chosen;    // the selected shape, label or other item
  std::optional<Cell> pointed;   // the cell under the mouse
  std::optional<Point> pointer;  // the mouse's exact position within `pointed`
  bool inspecting = false;       // true with the Inspect tool, or while Ctrl is held
  std::size_t group = 0;         // the crowd's group that new agents and areas join
  std::optional<std::pair<Cell, Cell>> ruler;
  Path draft;  // the corners of a polygon so far

  std::vector<Handle> handles(const Scene& scene, ViewTools& view) const;

  // `reach` is how near, in cells, the pointer must be to catch a handle.
  std::optional<Handle> handle_near(const Scene& scene, ViewTools& view, Point at,
                                    double reach) const;

  // Begins a gesture at `at`. The secondary (right) button erases.
  void press(Document& document, ViewTools& view, Point at, bool secondary, double reach);
  void drag(Document& document, Point at);
  void release() { gesture_ = nullptr; }
  bool dragging() const { return gesture_ != nullptr; }

  void select_nothing();

  // Call it every frame. Applies a finished slow edit, and resets the mode, tool and selections
  // where the scene no longer allows them.
  void follow(Document& document, const ViewTools& view);
  JobStatus& job() { return slow_edit_.job(); }

  bool paints_cells() const { return tool <= Tool::Terrain; }
  bool edits_passages() const { return tool >= Tool::Link && tool <= Tool::Door; }
  bool uses_brush() const {
    return tool == Tool::Wall || tool == Tool::Eraser || tool == Tool::Line ||
           tool == Tool::Terrain || tool == Tool::People;
  }
  bool has_choice_of_paint() const {
    return info_of(Tool::Terrain).views.has(mode) &&
           (tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Fill);
  }
  Terrain paint() const;

  // The gesture that paints `material` into the grid with the current tool, beginning at `first`.
  // With the wall brush or the door tool, a wall on a door opens or shuts it instead.
  Gesture painting(const Scene& scene, Cell first, Terrain material) const;

 private:
  Gesture placing_shape(const Scene& scene, Point first);
  Gesture placing_remark(const Scene& scene, Point first, double size);
  Gesture selecting(Point first);
  void pick_up_at(const Scene& scene, Cell cell);
  void follow_map(const Scene& scene);
  void add_corner(Document& document, ViewTools& view, Point at, double reach);

  Gesture gesture_;
  SlowEdit slow_edit_;
};

}  // namespace pathscope
