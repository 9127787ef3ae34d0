// Paints the layers of a Tiled map with what the file says of each tile and object.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/maps/tiled/drawing/tiled_canvas.hpp"
#include "io/maps/tiled/tiled_level.hpp"

namespace pathscope::tiled {

class Painter {
 public:
  // The level and the rules must outlive this.
  Painter(const Level& level, std::span<const CellRule> rules);

  // A tile without properties or shapes is assumed to be free. With `asks_by_name`, it gets a
  // doubt if the layer is named like a layer of walls.
  void paint_tiles(const TileLayer& layer, bool asks_by_name);
  // Paints the objects that are marked as colliding, from every layer.
  void paint_colliding_objects();
  // Paints all the layer's objects, as walls unless the file suggests
  // otherwise.
  void paint_objects(const ObjectLayer& layer);

  // The result includes the start, the goal, and notes on what was moved or left out.
  Painting finish();

 private:
  // The cells that a tile covers, as offsets from its own cell.
  struct Stamp {
    SymbolId symbol;
    std::vector<Cell> cells;
  };

  Stamp stamp_of(GlobalId id, const TileLayer& layer, bool asks_by_name);
  std::vector<Cell> cells_under_shapes(const UsedTile& used, const TileLayer& layer);
  void paint_object(const Object& object, const Brush& brush);

  const Level& level_;
  bool has_colliding_tiles_;
  Canvas canvas_;
  WorkLimit work_;
  std::uint32_t highest_number_ = 0;
  std::size_t painted_objects_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace pathscope::tiled
