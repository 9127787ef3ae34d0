// What `solve`, `heuristic` and `info` print for a puzzle.

#include <fmt/format.h>

#include "analysis/graphs/named_search.hpp"
#include "cli/graphs/named_commands.hpp"
#include "cli/world_commands.hpp"

namespace pathscope {
namespace {

int print_puzzle_report(const Scene& scene, Report&& report, const Options& options,
                        const Console& console) {
  const std::vector<std::string>& boards = report.nodes;
  std::string text = boards.size() > 1 ? "Slide:" : boards.empty() ? "" : "Path: " + boards[0];
  for (std::size_t move = 1; move < boards.size(); ++move)
    text += fmt::format(" {}",
                        Board::parse(boards[move]).at(Board::parse(boards[move - 1]).place_of(0)));
  return print_named_report(scene, report, text.empty() ? "" : text + "\n", options, console);
}

std::string puzzle_info(const Loaded& loaded, Json& json) {
  const auto& puzzle = loaded.scene.as<PuzzleWorld>();
  const Board board = puzzle.board;
  json.add("width", board.side)
      .add("height", board.side)
      .add("start", board.name())
      .add("solvable", puzzle.is_solvable());
  return fmt::format("{} tiles, {}", board.places() - 1,
                     puzzle.is_solvable() ? "solvable" : "with no solution");
}

}  // namespace

const WorldCommands& puzzle_commands() {
  static const WorldCommands commands = {
      print_puzzle_report,
      [](const Scene& scene, const Options& options, const Console& console) {
        return print_estimate_check(scene, check_puzzle_heuristic(scene), options, console);
      },
      puzzle_info,
      check_named_trace,
      [](const Scene& scene) { return scene.world().size_in_words() + "\n"; },
      scene_as_file};
  return commands;
}

}  // namespace pathscope
