// A scene's puzzle as JSON.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

inline void add_scene_puzzle(Json& json, const Scene& scene) {
  const auto& puzzle = scene.as<PuzzleWorld>();
  json.add("tiles", puzzle.board.name());
  if (!puzzle.has_usual_goal()) json.add("goal_tiles", puzzle.goal.name());
}

inline Board board_from_json(const Json& json) {
  try {
    return Board::parse(json.text());
  } catch (const InputError& error) {
    throw InputError(error.what(), json.line());
  }
}

inline Scene read_scene_puzzle(const Json& json) {
  PuzzleWorld puzzle(board_from_json(json.at("tiles")));
  if (const Json* goal = json.find("goal_tiles")) {
    puzzle.goal = board_from_json(*goal);
    if (puzzle.goal.side != puzzle.board.side) goal->reject("must have as many places as tiles");
  }
  return Scene(puzzle);
}

}  // namespace pathscope
