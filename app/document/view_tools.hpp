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
  // For a press with a tool that only this view has; else null.
  virtual Gesture own_gesture(Editor& /*editor*/, Document& /*document*/, Point /*at*/,
                              bool /*secondary*/) {
    return nullptr;
  }
  // For a press with a tool that paints cells; null if that simply changes the map.
  virtual Gesture paint_gesture(const Editor& /*editor*/, const Scene& /*scene*/, Cell /*first*/,
                                Terrain /*material*/) {
    return nullptr;
  }
  // What a gesture that draws a new shape does in this view.
  virtual Gesture shape_gesture(const Scene& /*scene*/, Gesture drawing) { return drawing; }
  // The cell or node that lies there.
  virtual std::optional<NodeKey> node_at(const Scene& scene, Point at) {
    return scene.world().has_node(cell_at(at)) ? std::optional<NodeKey>(cell_at(at)) : std::nullopt;
  }
  // The user has clicked there to learn more.
  virtual void inspect(Point /*at*/) {}
};

}  // namespace pathscope
