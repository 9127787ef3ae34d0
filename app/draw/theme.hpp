// Every colour. The map's hues follow Okabe and Ito's set for colour-blind viewers, and whatever
// differs in hue also differs in lightness or shape.
#pragma once

#include <array>

#include "draw/colour.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

struct Theme {
  // The interface.
  Colour backdrop;  // behind the map
  Colour panel;
  Colour control;
  Colour border;
  Colour text;
  Colour muted;
  Colour accent;
  Colour good;
  Colour warning;
  Colour bad;
  Colour formula;

  // The map.
  Colour ground;
  Colour wall;
  Colour unknown;
  Colour road;   // the cheapest terrain
  Colour swamp;  // costly terrain
  Colour open;
  std::array<std::array<Colour, 2>, 2> closed;  // for each lane, from early to late
  Colour closed_twice;                          // closed from both ends
  Colour path;
  Colour start;
  Colour goal;
  Colour scan;
  std::array<Colour, 4> heat;  // from low to high
  std::array<Colour, 4> potential;

  Colour terrain(Terrain level) const;
  // The lines over all terrain. Nothing of a search is hatched, whatever colours the user picks.
  Colour hatching() const { return faded(text, 0.3); }
  // For one of several things of a kind, such as agents or forces. White text can be read on each.
  static Colour series(std::size_t index);
};

const Theme& light_theme();
const Theme& dark_theme();

}  // namespace pathscope
