#include "analysis/puzzles/dominance.hpp"

#include "base/random.hpp"
#include "catalog/search_session.hpp"
#include "space/puzzles/puzzle_space.hpp"

namespace pathscope {

double effective_branching(double nodes, int depth) {
  double low = 0;
  double high = std::max(1.0, nodes);
  for (int round = 0; round < 60; ++round) {
    const double middle = (low + high) / 2;
    double sum = 1;
    for (int level = 0; level < depth; ++level) sum = sum * middle + 1;
    (sum < nodes ? low : high) = middle;
  }
  return high;
}

Table dominance_table(int side, int seed, Progress* progress) {
  constexpr std::array kNames = {"Zero", "Misplaced", "Manhattan", "Conflict"};
  Table table = {"Depth"};
  for (const char* name : kNames) table.columns.push_back({name});
  for (const char* name : kNames) table.columns.push_back({std::string("b* ") + name, 2});
  PuzzleSpace all(PuzzleWorld(Board::solved(side)), TileEstimate::Zero);
  const std::vector<double> depths = depths_from_goal(all);
  const int deepest = side == 3 ? 24 : 14;
  Random random(seed);
  for (int depth = 2; depth <= deepest; depth += 2) {
    const auto level = std::ranges::equal_range(depths, depth);
    std::vector<std::optional<double>> means(table.columns.size(), 0.0);
    for (int count = 0; count < kBoardsForEachDepth; ++count) {
      const Board board = all.board(static_cast<NodeId>(
          level.begin() - depths.begin() + random.below(static_cast<int>(level.size()))));
      for (std::size_t column = 0; column < kNames.size(); ++column) {
        report(progress, 1.0 * depth / deepest);
        auto space =
            std::make_unique<PuzzleSpace>(PuzzleWorld(board), static_cast<TileEstimate>(column));
        const auto expanded =
            static_cast<double>(SearchSession(std::move(space), {}).finish().expanded);
        *means[column] += expanded / kBoardsForEachDepth;
        *means[kNames.size() + column] +=
            effective_branching(expanded, depth) / kBoardsForEachDepth;
      }
    }
    table.rows.push_back({std::to_string(depth), std::move(means)});
  }
  return table;
}

}  // namespace pathscope
