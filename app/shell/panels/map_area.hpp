// The map, and all that the mouse does on it.
#pragma once

#include "shell/panels/legend_switches.hpp"
#include "views/pane_layout.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Model;

class MapArea {
 public:
  // Which words stand with the map. The rest are in a panel.
  struct Words {
    bool has_page;
    bool has_note;
  };

  void show(const Ui& ui, Model& model, const Box& whole, Words words);
  // The room of the maps in the last frame, without the words and the legend.
  const Box& box() const { return box_; }

  // What a click or a drag would do.
  const std::string& mouse_hint() const { return hint_; }

 private:
  using LegendSetting = std::tuple<float, float, int, Mode, Overlay, int, std::string>;

  void take_mouse(const Ui& ui, Model& model, const PaneLayout& layout, bool hovered);
  void follow_pen(const Ui& ui, Model& model, const PaneLayout& layout) const;
  Legend paint(const Ui& ui, Model& model, const PaneLayout& layout) const;
  void show_legend(const Ui& ui, Model& model, Legend legend, const Box& box);
  void show_exhibits(const Ui& ui, Model& model, const Box& box, std::span<const Exhibit> exhibits);
  void make_room_for(const Ui& ui, Model& model, const Legend& legend, const Box& box);
  void move_camera(const Ui& ui, Model& model, const Box& box, bool hovered);
  void follow_mouse(const Ui& ui, Model& model, const Viewport& viewport, bool hovered);
  void turn_with_mouse(const Ui& ui, Model& model);
  void follow_mouse_beside(const Ui& ui, Model& model);

  std::string hint_;
  std::vector<NodeSpot> spots_;  // where the exhibits beside the map show nodes
  std::size_t pane_ = 0;         // the pane under the mouse, or where the drag began
  bool over_handle_ = false;
  Box box_;
  LegendSwitches legend_;
  std::pair<Mode, int> legend_of_ = {};  // the view and the turn of the page
  float legend_room_ = 0;
  LegendSetting legend_setting_;
  bool panning_ = false;
};

}  // namespace pathscope
