// The words that go with the map: a lesson's page, or else the notes on the file or the scene.
#pragma once

#include "teaching/lessons/page_text.hpp"

namespace pathscope {

class Document;

struct LessonStrip {
  const Ui& ui;
  LessonPlayer& lesson_player;
  Document& document;
  bool is_presenting;

  // Only a page may stand at the map's side.
  bool is_page() const;

  // With its margins, or 0 if there is nothing to say.
  float height(float width) const;

  // Within the map's window.
  void show(const Box& box) const;
};

}  // namespace pathscope
