// Help that appears beside a control, in the words of the user's device.
#pragma once

#include "widgets/ui.hpp"

namespace pathscope {

// A tooltip for the last item, shown even if that item is disabled. It stands outside the item's
// panel or menu, so that it covers none of its neighbours. A finger gets it only from a disabled
// item.
void tooltip(const Ui& ui, std::string_view words, std::string_view shortcut = {});

// The program's own words about the mouse and the keys, as they apply on a touch screen or a Mac.
std::string for_device(const Ui& ui, std::string words);

}  // namespace pathscope
