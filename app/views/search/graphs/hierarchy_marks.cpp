#include "views/search/graphs/hierarchy_marks.hpp"

#include <fmt/format.h>

#include "draw/graphs/graph_labels.hpp"
#include "search/hierarchical/ch_sentences.hpp"

namespace pathscope {
namespace {

// Line by line, a step's shortcut appears only with its own line.
bool is_added_yet(const Annotations::Shortcut& shortcut, const Replay& replay, bool is_preparing) {
  if (shortcut.step != replay.step() || !replay.is_mid_step())
    return shortcut.step <= replay.step();
  return std::ranges::any_of(replay.sub_steps(), [&](const SubStep& line) {
    return (!is_preparing || line.event.kind == ch_note::kShortcut) &&
           std::minmax(line.event.parent, line.event.node) ==
               std::minmax(shortcut.from, shortcut.to);
  });
}

// A later shortcut between the same nodes replaces an earlier one.
void mark_shortcuts(GraphMarks& marks, const Replay& replay, bool is_preparing) {
  constexpr std::size_t kMostDrawn = 400;
  const Annotations& annotations = replay.run().log.annotations;
  for (auto each = annotations.shortcuts.rbegin();
       each != annotations.shortcuts.rend() && marks.shortcuts.size() < kMostDrawn; ++each) {
    if (!is_added_yet(*each, replay, is_preparing) ||
        std::ranges::any_of(marks.shortcuts,
                            [&](const auto& later) { return leads(later, each->from, each->to); }))
      continue;
    marks.shortcuts.push_back({each->from, each->to, to_real(each->cost), each->is_one_way,
                               is_preparing && each->step == replay.step()});
  }
}

}  // namespace

void mark_hierarchy(GraphMarks& marks, const Replay& replay) {
  const Annotations& annotations = replay.run().log.annotations;
  const std::vector<NodeId>& order = annotations.contracted;
  const int step = replay.step();
  const bool is_preparing = !order.empty() && step <= std::ssize(order);
  mark_shortcuts(marks, replay, is_preparing);
  if (const Annotations::Route* route = annotations.route_at(step);
      route != nullptr && !replay.at_end()) {
    marks.path = route->nodes;
    marks.path_label = "Route";
  }
  // On a large graph they would hide the path.
  if (replay.at_end() && replay.run().outcome.found() && order.empty()) marks.shortcuts.clear();
  if (order.empty()) return;
  const auto level_of = [&order](NodeId node) {
    return std::ranges::find(order, node) - order.begin() + 1;
  };
  marks.estimate = [level_of, step](NodeId node) {
    return level_of(node) <= step ? fmt::format("level {}", level_of(node)) : std::string();
  };
  if (!is_preparing) return;
  marks.state = [level_of, step](NodeId node) {
    return GraphMarks::State{.is_taken_out = level_of(node) < step};
  };
  if (step > 0) marks.current = order[step - 1];
}

}  // namespace pathscope
