// The legend under the map, in which a click hides or shows a layer.
#pragma once

#include "draw/layers.hpp"
#include "draw/legend.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class LegendSwitches {
 public:
  // Painters name only what they draw. This adds the entries that a click has hidden, in their
  // places.
  void add_hidden(Legend& legend, const Layers& layers);
  // Draws the legend along the bottom of `box`, and takes its clicks.
  void show(const Ui& ui, const Legend& legend, const Box& box, Layers& layers);
  void forget() { hidden_.clear(); }

  static float scale_of(const Ui& ui) { return ui.is_compact ? ui.scale * 12 / 14 : ui.scale; }

 private:
  void toggle(const Legend& legend, bool Layers::* layer, Layers& layers);
  void show_list(const Ui& ui, const Legend& legend, Layers& layers);

  std::map<std::size_t, Legend::Entry> hidden_;  // by their places
};

}  // namespace pathscope
