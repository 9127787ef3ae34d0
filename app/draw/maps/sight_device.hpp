// A graphics card that computes which cells are visible from one cell.
#pragma once

#include <optional>

#include "world/maps/grid.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

class SightDevice {
 public:
  virtual ~SightDevice() = default;

  // False for a renderer that runs on the processor.
  virtual bool is_hardware() = 0;

  // The same result as visible_cells() of space/maps/sight.hpp. Nullopt if the device cannot do it,
  // as for a map that is too large.
  virtual std::optional<std::vector<std::uint8_t>> visible_cells(const Grid& grid, Corners corners,
                                                                 Cell eye) = 0;
};

// Times the device and the threads once each, on a 384 × 384 map.
bool is_quicker_than_threads(SightDevice& device, int threads);

}  // namespace pathscope
