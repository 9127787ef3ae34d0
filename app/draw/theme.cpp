#include "draw/theme.hpp"

#include <cmath>

namespace pathscope {

Colour Theme::terrain(Terrain level) const {
  if (level == kWall) return wall;
  if (level == kPlain) return ground;
  const double cost = terrain_cost(level);
  if (cost < 1) return mix(ground, road, std::min(1.0, 0.4 + 0.6 * (1 - cost) / 0.9));
  if (cost <= 9) return mix(ground, swamp, 0.15 + 0.85 * (cost - 1) / 8);
  return mix(swamp, wall, 0.55 * std::log(cost / 9) / std::log(kHighestCost / 9));
}

Colour Theme::series(std::size_t index) {
  constexpr std::array kColours = {rgb(0xd55e00), rgb(0x0072b2), rgb(0x008f68), rgb(0xb8549a),
                                   rgb(0x7a6500), rgb(0x5b4bc4), rgb(0x6b7280), rgb(0x9c1c3c),
                                   rgb(0x1593a8), rgb(0x4d7c0f)};
  return kColours[index % kColours.size()];
}

const Theme& light_theme() {
  static const Theme theme = {
      .backdrop = rgb(0xe6e9ee),
      .panel = rgb(0xfafbfc),
      .control = rgb(0xebeef2),
      .border = rgb(0xd3d8e0),
      .text = rgb(0x1d2430),
      .muted = rgb(0x616b7b),
      .accent = rgb(0x0b6bcb),
      .good = rgb(0x007a5a),
      .warning = rgb(0xa35c00),
      .bad = rgb(0xc0331f),
      .formula = rgb(0x0a4a8f),
      .ground = rgb(0xffffff),
      .wall = rgb(0x343c4b),
      .unknown = rgb(0xc3c7cd),
      .road = rgb(0x9c94c9),
      .swamp = rgb(0x7c6420),
      .open = rgb(0xffcb52),
      .closed = {{{rgb(0xdcedfa), rgb(0x86bbe8)}, {rgb(0xe2f3e4), rgb(0x8fce9f)}}},
      .closed_twice = rgb(0xa9a3dc),
      .path = rgb(0xd9480f),
      .start = rgb(0x00855f),
      .goal = rgb(0xb0307f),
      .scan = rgb(0x0072b2),
      .heat = {rgb(0xfdf0d5), rgb(0xf9b872), rgb(0xdd6b7b), rgb(0x8a4a9e)},
      .potential = {rgb(0xfff9d9), rgb(0xaee0c8), rgb(0x69aed6), rgb(0x7672c4)}};
  return theme;
}

const Theme& dark_theme() {
  static const Theme theme = {
      .backdrop = rgb(0x0f1217),
      .panel = rgb(0x1a1e26),
      .control = rgb(0x2a303c),
      .border = rgb(0x343b49),
      .text = rgb(0xe8ebf0),
      .muted = rgb(0x9aa4b5),
      .accent = rgb(0x4c9df0),
      .good = rgb(0x45cfa0),
      .warning = rgb(0xf0b04c),
      .bad = rgb(0xff8070),
      .formula = rgb(0x9ccbfa),
      .ground = rgb(0x1e232c),
      .wall = rgb(0x98a3b5),
      .unknown = rgb(0x454a54),
      .road = rgb(0x675c9e),
      .swamp = rgb(0x8a7232),
      .open = rgb(0xb9831a),
      .closed = {{{rgb(0x213852), rgb(0x2a64a0)}, {rgb(0x214034), rgb(0x2a7a54)}}},
      .closed_twice = rgb(0x57509a),
      .path = rgb(0xff8a50),
      .start = rgb(0x12a87c),
      .goal = rgb(0xd95fa8),
      .scan = rgb(0x7cc7f5),
      .heat = {rgb(0x2c2748), rgb(0x6b3478), rgb(0xc05568), rgb(0xf5b66b)},
      .potential = {rgb(0x141a24), rgb(0x1c4456), rgb(0x38639c), rgb(0x7a6cc0)}};
  return theme;
}

}  // namespace pathscope
