// A scene's puzzle as JSON.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

inline void add_scene_puzzle(Json& json, const Scene& scene) {
  json.add("tiles", scene.as<PuzzleWorld>().board.name());
}

inline Scene read_scene_puzzle(const Json& json) {
  try {
    return Scene(PuzzleWorld(Board::parse(json.at("tiles").text())));
  } catch (const InputError& error) {
    throw InputError(error.what(), json.at("tiles").line());
  }
}

}  // namespace pathscope
