// What a view adds to editing.
#pragma once

#include "base/node_key.hpp"
#include "document/maps/items.hpp"
#include "document/tools.hpp"

namespace pathscope {

class Document;
class Editor;

// Called with each place that the mouse is dragged to.
using Gesture = std::function<void(Scene&, Point)>;

class ViewTools {
 public:
  virtual ~ViewTools() = default;

  // What can be dragged in this view, besides shapes.
  virtual std::vector<Handle> handles(const Scene& /*scene*/) { return {}; }
  // The tool to begin with.
  virtual Tool usual_tool(const Scene& /*scene*/) const { return Tool::Wall; }
  // The gesture for a press with a tool that only this view has. Null for any other tool.
  virtual Gesture own_gesture(Editor& /*editor*/, Document& /*document*/, Point /*at*/,
                              bool /*secondary*/) {
    return nullptr;
  }
  // The gesture for a press with a tool that paints cells. Null means: use Editor::painting().
  virtual Gesture paint_gesture(const Editor& /*editor*/, const Scene& /*scene*/, Cell /*first*/,
                                Terrain /*material*/) {
    return nullptr;
  }
  // Lets the view wrap `drawing`, the gesture that adds a new shape.
  virtual Gesture shape_gesture(const Scene& /*scene*/, Gesture drawing) { return drawing; }
  // The cell or node at the point `at`, if there is one.
  virtual std::optional<NodeKey> node_at(const Scene& scene, Point at) {
    return scene.world().has_node(cell_at(at)) ? std::optional<NodeKey>(cell_at(at)) : std::nullopt;
  }
  // Called for a click with the Inspect or Pointer tool.
  virtual void inspect(Point /*at*/) {}
};

}  // namespace pathscope
