// Opens any supported file. Its content decides its format, never its name.
#pragma once

#include "io/moving_ai.hpp"
#include "world/scene.hpp"

namespace pathscope {

enum class Format { Scene, Example, TextMap, MovingAiMap, Scenario };

const char* format_id(Format format);

struct Loaded {
  Format format = Format::Scene;
  Scene scene;
  std::vector<Query> queries = {};
  std::optional<std::size_t> query = {};  // the one that gave the scene its endpoints
};

// `name` is a path or "example:NAME". A scenario opens with its map, on its longest query.
// Throws InputError with the file, the line where there is one, and the cause.
Loaded load(const std::string& name);

// The queries alone, for a map that is already open.
Scenario load_scenario(const std::string& path, const Grid& grid);

}  // namespace pathscope
