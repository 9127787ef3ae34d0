// What a search tells besides the states of its nodes: the phases of a hierarchy, the funnel, and
// an agent's walk through a changing world. Every list is in order of step.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "events/event.hpp"
#include "world/maps/terrain.hpp"

namespace pathscope {

struct Annotations {
  struct Caption {
    std::string text;
    EventKind line;  // picks the line of pseudocode for a step without an expansion
    bool is_between_rounds = false;
  };

  struct Mark {
    // All marks of the first three kinds stay on screen. Of each other kind, only the latest does.
    enum class Kind { Area, Portal, Walked, Planned, Funnel, FreshSearch };

    int step;
    Kind kind;
    Path points;
  };

  struct Learned {
    int step;
    Cell cell;
    Terrain terrain;
  };

  struct Repair {
    int step;  // the step at which the path was repaired
    std::uint64_t expanded;
    Cost cost;  // from the agent to the goal; kInfiniteCost if there is no path
    std::uint64_t fresh_expanded;
    Cost fresh_cost;
  };

  // A round of a search that has several.
  struct Phase {
    int step;
    std::string label;  // as "limit 7.00"
  };

  // Of a contraction hierarchy.
  struct Shortcut {
    int step;
    NodeId from;
    NodeId to;
    Cost cost;
    bool is_one_way;
  };
  struct Route {
    int step;
    std::vector<NodeId> nodes;
  };

  int step = 0;  // the step that is being recorded
  std::vector<Phase> phases;
  std::map<int, Caption> captions;
  std::vector<Mark> marks;
  std::vector<Learned> learned;
  std::vector<Repair> repairs;
  std::vector<int> ticks;  // the steps at which the agent moved or waited

  std::vector<NodeId> contracted;  // one in each step from 1, which is then the node's level
  std::vector<Shortcut> shortcuts;
  std::vector<Route> routes;

  // The latest route up to step `at`, or null.
  const Route* route_at(int at) const {
    const auto later = std::ranges::upper_bound(routes, at, {}, &Route::step);
    return later == routes.begin() ? nullptr : &later[-1];
  }
  void say(EventKind line, const std::string& text) {
    Caption& caption = captions[step];
    caption = {caption.text.empty() ? text : caption.text + " " + text, line};
  }
  void say_between_rounds(EventKind line, const std::string& text) {
    say(line, text);
    captions[step].is_between_rounds = true;
  }
  void begin_phase(std::string label) { phases.push_back({step, std::move(label)}); }
  // The label of the phase that step `at` is in. Empty for a search without phases.
  std::string phase_at(int at) const {
    const auto later = std::ranges::upper_bound(phases, at, {}, &Phase::step);
    return later == phases.begin() ? "" : (later - 1)->label;
  }
  void mark(Mark::Kind kind, Path points) { marks.push_back({step, kind, std::move(points)}); }
};

}  // namespace pathscope
