// What is drawn on a map besides its cells. No search looks at it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/memory/shared_value.hpp"
#include "base/parameter.hpp"
#include "geometry/shape.hpp"
#include "world/maps/conversion/picture.hpp"
#include "world/maps/terrain.hpp"

namespace pathscope {

// A cell holds only its cost, so each name has a cost of its own.
struct NamedTerrain {
  std::string name;
  Terrain terrain = kPlain;
  Rgb colour = {};

  friend bool operator==(const NamedTerrain&, const NamedTerrain&) = default;
};

// A text, or an arrow with a text at its tail.
struct Remark {
  std::string text;
  Point at = {0, 0};
  std::optional<Point> tip = {};
  double size = 1;  // the height of its letters, in cells

  friend bool operator==(const Remark&, const Remark&) = default;
};

struct UnderlayPicture {
  static constexpr int kLongestSide = 2048;

  Picture pixels;
  std::string png;  // kept encoded, because unsaved work is copied every second

  friend bool operator==(const UnderlayPicture& a, const UnderlayPicture& b) {
    return a.png == b.png;
  }
};

// A picture under the cells, for the user to draw over.
struct Underlay {
  SharedValue<UnderlayPicture> picture;
  Point corner = {-0.5, -0.5};
  double width = 1;  // in cells
  double opacity = 0.35;

  Bounds box() const {
    return {corner,
            corner + Point(1, 1.0 * picture->pixels.height / picture->pixels.width) * width};
  }
  friend bool operator==(const Underlay&, const Underlay&) = default;
};

struct Decor {
  static constexpr std::size_t kMostTerrains = 16;

  std::vector<NamedTerrain> terrains;
  std::vector<Remark> remarks;
  std::vector<Underlay> underlays;  // one at the most

  const NamedTerrain* named(Terrain terrain) const;
  friend bool operator==(const Decor&, const Decor&) = default;
};

const Parameters<Remark>& remark_parameters();
const Parameters<Underlay>& underlay_parameters();

}  // namespace pathscope
