// How an algorithm's open nodes are ordered and shown.
#pragma once

#include <vector>

#include "base/ordering.hpp"
#include "events/event.hpp"
#include "events/node_index.hpp"

namespace pathscope {

class Cursor;

struct OpenListInfo {
  enum class Taken { Lowest, Oldest, Newest };

  const char* title;
  Ordering::By by;
  // The names of a node's key, g and h. One that is null is not shown.
  const char* key_name = nullptr;
  const char* g_name = "g";
  const char* h_name = nullptr;
  Taken taken = Taken::Lowest;
  const char* why_next = "lowest ";  // goes before the node's score in a sentence
  // Gives the values to show as g and h. If it is null, the event's own are shown.
  std::pair<Cost, Cost> (*own_values)(const Event&) = nullptr;
  // Lists the open nodes' latest changes, if their order depends on the search's whole history.
  std::vector<EventId> (*own_order)(const Cursor&) = nullptr;
};

inline constexpr OpenListInfo kLowestFFirst = {"Open list, lowest f first", Ordering::By::F, "f",
                                               "g", "h"};
inline constexpr OpenListInfo kLowestGFirst = {"Open list, lowest g first", Ordering::By::G};
inline constexpr OpenListInfo kLowestHFirst = {"Open list, lowest h first", Ordering::By::H,
                                               nullptr, "g", "h"};
inline constexpr OpenListInfo kOldestFirst = {.title = "Queue, oldest first",
                                              .by = Ordering::By::Steps,
                                              .g_name = "depth",
                                              .taken = OpenListInfo::Taken::Oldest,
                                              .why_next = "first in the queue, at "};
inline constexpr OpenListInfo kNewestFirst = {.title = "Stack, top first",
                                              .by = Ordering::By::Steps,
                                              .g_name = "depth",
                                              .taken = OpenListInfo::Taken::Newest,
                                              .why_next = "on top of the stack, at "};

}  // namespace pathscope
