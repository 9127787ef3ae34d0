// What can be exported of a puzzle alone.

#include "analysis/puzzles/dominance.hpp"
#include "export/exports.hpp"
#include "io/text/csv.hpp"

namespace pathscope {

std::vector<Export> puzzle_exports() {
  const auto make = [](const ViewState& view_state, Progress* progress) -> Contents {
    return to_csv(dominance_table(view_state.scene.as<PuzzleWorld>().board.side,
                                  view_state.scene.seed, progress));
  };
  return {{"dominance",
           "Heuristics by depth as CSV",
           "A puzzle's expansions and effective branching factor, for each heuristic.",
           "-dominance.csv",
           {},
           make,
           kTakesPuzzles}};
}

}  // namespace pathscope
