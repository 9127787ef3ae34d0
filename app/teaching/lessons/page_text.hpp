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
  float size;             // of its type, in pixels
  float title_inset = 0;  // what buttons take from the right of its first line

  // It does not follow the progress, so that the map stays where it is.
  float height(const Ui& ui, float width) const;

  // In smaller type, down to 60%, if it would be higher than that.
  PageText fitted(const Ui& ui, Vec room) const;

  Click show(const Ui& ui, Vec corner, float width) const;
};

}  // namespace pathscope
