// The tools: a button for each group, and a card beside it with the group's tools and the brush.
#pragma once

#include "document/tools.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Model;

class ToolRail {
 public:
  // The buttons run down the box or, if it `is_flat`, across it.
  void show(const Ui& ui, Model& model, const Box& box, bool is_flat);

 private:
  void group_button(const Ui& ui, Model& model, const ToolGroup& group, const Box& box);
  void show_card(const Ui& ui, Model& model, const Box& rail, bool is_flat);

  std::map<const ToolGroup*, Tool> last_used_;
  const ToolGroup* open_ = nullptr;  // the group whose card is shown
  Box open_button_;
};

// A button for every tool of this view, for a panel that has the width.
void tool_grid(const Ui& ui, Model& model);

}  // namespace pathscope
