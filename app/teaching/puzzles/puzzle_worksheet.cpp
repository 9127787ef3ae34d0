// A puzzle on a worksheet.

#include "teaching/homework/worksheet_rules.hpp"

namespace pathscope {

const WorksheetWorld& puzzle_worksheet() {
  static const WorksheetWorld world = {
      .rules =
          [](const Run& run) {
            std::vector<std::string> rules = {
                "Each move costs 1. Write a board row by row, with 0 for the gap."};
            if (const auto& puzzle = run.scene.as<PuzzleWorld>(); !puzzle.has_usual_goal())
              rules.push_back("The solved board is " + puzzle.goal.name() + ".");
            if (run.ordering().has_h())
              rules.push_back(std::string("h: ") + heuristic_in(run.scene).summary);
            return rules;
          },
      .neighbour_order =
          [](const Run&) {
            return "Take the neighbours in the order of their tiles, read row by row.";
          },
      .check_fits = [](const Scene&) {},
      .is_small = [](const Scene&) { return true; },
      .drawing = fitted_drawing,
      .program_input = nullptr,  // it cannot be set as homework
      .ends = "from this board to the solved one"};
  return world;
}

}  // namespace pathscope
