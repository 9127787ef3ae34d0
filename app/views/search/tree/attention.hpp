#pragma once

#include "draw/exhibit.hpp"

namespace pathscope {

// The nodes that the user is attending to.
struct Attention {
  std::optional<NodeKey> selected;
  std::optional<NodeKey> lit;

  bool is_on(const NodeKey& key) const { return selected == key || lit == key; }
};

}  // namespace pathscope
