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
  bool shapes_paint_terrain = false;  // for line, rectangle and fill

  Symmetry symmetry = Symmetry::None;
  CellSelection cells;        // only while the tool is Select
  bool wants_typing = false;  // into the label that was just placed
  std::optional<NodeKey> selected;
  std::optional<NodeKey> lit;  // under the mouse, on the map or beside it
  std::optional<Item> chosen;
  std::optional<Cell> pointed;
  std::optional<Point> pointer;  // where in that cell
  bool inspecting = false;       // by its tool, or with Ctrl
  std::size_t group = 0;         // that the brushes add to
  std::optional<std::pair<Cell, Cell>> ruler;
  Path draft;  // the corners of a polygon so far

  std::vector<Handle> handles(const Scene& scene, ViewTools& view) const;

  // `reach` is how near, in cells, the pointer must be to catch a handle.
  std::optional<Handle> handle_near(const Scene& scene, ViewTools& view, Point at,
                                    double reach) const;

  // The secondary button erases.
  void press(Document& document, ViewTools& view, Point at, bool secondary, double reach);
  void drag(Document& document, Point at);
  void release() { gesture_ = nullptr; }
  bool dragging() const { return gesture_ != nullptr; }

  void select_nothing();

  // Finishes a slow edit, and lets go of what the scene or the view no longer has.
  void follow(Document& document, const ViewTools& view);
  JobStatus& job() { return slow_edit_.job(); }

  bool paints_cells() const { return tool <= Tool::Terrain; }
  bool uses_brush() const {
    return tool == Tool::Wall || tool == Tool::Eraser || tool == Tool::Line ||
           tool == Tool::Terrain || tool == Tool::People;
  }
  bool has_choice_of_paint() const {
    return info_of(Tool::Terrain).only_in == mode &&
           (tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Fill);
  }
  Terrain paint() const;

  // The present tool's plain change to the cells.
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
