// A map from memory, typed options, and a verdict on the result.
#include <iostream>
#include <limits>
#include <vector>

#include <pathscope/report.hpp>

int main() {
  constexpr float kWall = std::numeric_limits<float>::infinity();
  const std::vector<float> costs = {1, 9, 1, kWall,  //
                                    1, 1, 1, 1};
  const pathscope::Map map(4, 2, costs);

  pathscope::SearchOptions options;
  options.algorithm = "greedy";
  options.diagonal_moves = false;
  const pathscope::Report report = pathscope::Solver(map, options).report({0, 0}, {2, 0});
  std::cout << report.verdict.headline << "\n";
}
