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
  // A side panel or a sheet may show these two in the strip's place.
  bool has_page = true;
  bool has_note = true;

  // Whether the strip shows a lesson's page. Only a page may be placed beside the map.
  bool is_page() const;

  // The strip's height with its margins, or 0 if it has no text.
  float height(float width) const;

  // Call it inside the map's ImGui window.
  void show(const Box& box) const;
};

// The page as the contents of a panel that scrolls.
void page_panel(const Ui& ui, LessonPlayer& lesson_player);
// The page's number, and the buttons that reset and turn it, across the rest of the line.
void page_buttons(const Ui& ui, const LessonPlayer& lesson_player);

}  // namespace pathscope
