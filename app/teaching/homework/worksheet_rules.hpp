// What a worksheet asks for, and all that a student must know to do it.
#pragma once

#include "analysis/runs/run.hpp"
#include "io/contents.hpp"

namespace pathscope {

std::string worksheet_task(const Run& run);
std::vector<std::string> worksheet_rules(const Run& run);

class Workbench;
struct Theme;

// How one kind of world appears on a worksheet and in a handout.
struct WorksheetWorld {
  std::vector<std::string> (*rules)(const Run&);  // sentences on moves, costs and h
  const char* (*neighbour_order)(const Run&);
  void (*check_fits)(const Scene&);                  // throws InputError
  bool (*is_small)(const Scene&);                    // whether it shares a page with its table
  std::string (*drawing)(Workbench&, const Theme&);  // as SVG
  // The names and contents of the files that a student's program reads.
  std::vector<std::pair<std::string, Contents>> (*program_input)(const Scene&);
  const char* ends = nullptr;   // if set, replaces World::ends_in_words()
  bool titles_settings = true;  // the title names the settings as well as the algorithm
  // Whether the blank sheet's drawing shows numbers. False on a map, where the start's g would be
  // mistaken for the cost of its cell.
  bool question_has_numbers = true;
};
const WorksheetWorld& map_worksheet();
const WorksheetWorld& graph_worksheet();
const WorksheetWorld& puzzle_worksheet();
inline const WorksheetWorld& worksheet_of(const Scene& scene) {
  return scene.by_world(map_worksheet, graph_worksheet, puzzle_worksheet)();
}

// The world as the window fits it into a pane, as SVG.
std::string fitted_drawing(Workbench& workbench, const Theme& theme);

}  // namespace pathscope
