// The words of a lesson's page on screen: its title, text, question and task.
#pragma once

#include "teaching/lessons/lesson_player.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

struct PageText {
  // What was clicked.
  struct Click {
    std::optional<std::size_t> choice;
    bool wants_solution = false;
  };

  const Page& page;
  const PageProgress& progress;
  float size;             // the font size, in pixels
  float title_inset = 0;  // the width kept for buttons, right of the title

  // The height does not depend on `progress`, so the map does not move when a student answers.
  float height(const Ui& ui, float width) const;

  // A copy whose font is made smaller, down to 60%, until the text fits in `room`.
  PageText fitted(const Ui& ui, Vec room) const;

  Click show(const Ui& ui, Vec corner, float width) const;
};

}  // namespace pathscope
