// How large a search grew, read from its log.
#pragma once

#include "trace/log.hpp"

namespace pathscope {

struct Footprint {
  std::size_t nodes = 0;  // reached, in all lanes
  std::size_t largest_open = 0;
  std::size_t reopenings = 0;
  Cost highest_g = 0;

  // What the search needs at the least: 12 bytes for a node's g and parent, and 16 for an entry of
  // the open list.
  std::size_t bytes() const { return 12 * nodes + 16 * largest_open; }
};

Footprint footprint_of(const Log& log);

}  // namespace pathscope
