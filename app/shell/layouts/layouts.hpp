// Where the parts of the window go: at a desk, on a narrow screen, and while presenting.
#pragma once

#include "shell/panels/map_area.hpp"
#include "shell/panels/tool_rail.hpp"

namespace pathscope {

// The parts that keep something from frame to frame.
struct WindowParts {
  MapArea map;
  ToolRail rail;
  float tool_options_height = 0;
};

// `body` is the window below the menus.
void lay_out_desk(const Ui& ui, Model& model, WindowParts& parts, Box body);
void lay_out_presentation(const Ui& ui, Model& model, WindowParts& parts);

// One panel with tabs, under the map or, on a low screen, beside it.
class SheetLayout {
 public:
  void show(const Ui& ui, Model& model, WindowParts& parts, Box body);

 private:
  // A sheet comes to the front when it has something new to say.
  void follow(Model& model);
  void show_tabs(const Ui& ui, Model& model, bool can_grow);
  void show_contents(const Ui& ui, Model& model, const Box& box) const;

  bool is_tall_ = false;
  int page_turns_ = -1;
  bool had_tables_ = false;
  bool had_tool_options_ = false;
  bool was_solved_ = false;
};

}  // namespace pathscope
