// The parts of the window for presenting and the quiz.
#pragma once

#include "teaching/drawer.hpp"
#include "views/common/view.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Quiz;
class SearchView;
class Workbench;

float presenter_bar_height(const Ui& ui);
// Each of these two returns false when the user closes it.
bool presenter_bar(const Ui& ui, Workbench& workbench, const Caption& caption, Colour colour,
                   Drawer& drawer);
bool quiz_panel(const Ui& ui, Quiz& quiz, SearchView& view);

Caption quiz_caption(const Quiz& quiz, SearchView& view);
Colour quiz_colour(const Ui& ui, const Quiz& quiz);

// Switches for the exhibits beside the map. They show the state in `seen`, and edit `layers`.
void exhibit_switches(const Ui& ui, Workbench& workbench, const Layers& seen, Layers& layers);

}  // namespace pathscope
