// All that decides what the map shows at one moment. A figure is made from one.
#pragma once

#include "base/node_key.hpp"
#include "draw/layers.hpp"
#include "world/scene.hpp"

namespace pathscope {

class CrowdTimeline;

struct ViewState {
  static constexpr int kEnd = 2'000'000'000;

  Scene scene;  // its `mode` says which view is shown
  Layers layers = {};
  int step = kEnd;
  int lines_back = 0;                 // lines of pseudocode before the end of `step`
  std::optional<Bounds> region = {};  // by default, the whole map
  std::optional<NodeKey> selected = {};
  std::size_t pane = 0;           // the active one
  std::optional<int> agent = {};  // the chosen agent, from 0
  std::optional<int> time = {};   // in a plan for many agents; by default, what the step is about
  std::optional<int> node = {};   // the chosen one in the tree of constraints, from 0

  // The crowd's run. If the user led or changed it on the way, the scene cannot reproduce it.
  std::shared_ptr<const CrowdTimeline> crowd = {};
};

}  // namespace pathscope
