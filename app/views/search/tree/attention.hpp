#pragma once

#include "draw/exhibit.hpp"

namespace pathscope {

// The node that the user has selected, and the one under the mouse.
struct Attention {
  std::optional<NodeKey> selected;
  std::optional<NodeKey> lit;

  bool is_on(const NodeKey& key) const { return selected == key || lit == key; }
};

}  // namespace pathscope
