#include "world/maps/decor.hpp"

namespace pathscope {

const NamedTerrain* Decor::named(Terrain terrain) const {
  const auto found = std::ranges::find(terrains, terrain, &NamedTerrain::terrain);
  return found == terrains.end() ? nullptr : &*found;
}

const Parameters<Remark>& remark_parameters() {
  static const Parameters<Remark> parameters = {parameter(
      &Remark::size, {"size", "Size", "The height of its letters, in cells.", 0.05, 5000, 4})};
  return parameters;
}

const Parameters<Underlay>& underlay_parameters() {
  static const Parameters<Underlay> parameters = {
      parameter(&Underlay::width,
                {"width", "Width", "The picture's width, in cells.", 0.1, 1e5, 200}),
      parameter(&Underlay::opacity,
                {"opacity", "Opacity", "How strongly the picture shows.", 0, 1})};
  return parameters;
}

}  // namespace pathscope
