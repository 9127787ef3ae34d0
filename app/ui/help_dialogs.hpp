#pragma once

#include "ui/widgets.hpp"

namespace pathscope {

void shortcut_sheet(const Ui& ui);
void about_dialog(const Ui& ui);

}  // namespace pathscope
