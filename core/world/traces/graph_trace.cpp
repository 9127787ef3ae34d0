#include "world/traces/graph_trace.hpp"

#include <unordered_map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {

void GraphTrace::study() {
  const auto any = [&](auto holds) { return std::ranges::any_of(steps, holds); };
  has_two_directions = any([](const Step& step) { return step.is_backward; });
  order = any([](const Step& step) { return step.f && (!step.g || *step.f < *step.g - 1e-6); })
              ? Ordering::By::H
          : any([](const Step& step) { return step.f > step.g; }) ? Ordering::By::F
                                                                  : Ordering::By::G;
  std::array<std::unordered_map<std::string_view, NodeId>, 2> node_named;
  is_tree = any([&](const Step& step) {
    return node_named[step.is_backward].try_emplace(names[step.node], step.node).first->second !=
           step.node;
  });
}

Board traced_board(const std::string& name, int side) {
  // As a number, a board has lost the 0 that it begins with.
  const std::string whole = name.size() == 8 && parse_int(name) ? "0" + name : name;
  const auto tiles = split(whole, "()[]{},'\" ");
  try {
    const Board board = Board::parse(join({tiles.begin(), tiles.end()}, ","));
    if (board.side == side) return board;
  } catch (const InputError& error) {
    throw input_error("the trace has a node {}, which is no board: {}", in_quotes(name),
                      error.what());
  }
  throw input_error("the trace has a board {}, of another size than the puzzle", in_quotes(name));
}

}  // namespace pathscope
