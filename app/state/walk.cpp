#include "state/walk.hpp"

namespace pathscope {

int ticks_by(const Run& run, int step) {
  const std::vector<int>& ticks = run.log.story.ticks;
  return static_cast<int>(std::ranges::upper_bound(ticks, step) - ticks.begin());
}

Grid believed_at(const Run& run, int step) {
  Grid grid = first_belief(run.planner.graph().grid(), run.planner.plan());
  for (const Story::Learned& learned : run.log.story.learned) {
    if (learned.step <= step) grid.set(learned.cell, learned.terrain);
  }
  return grid;
}

Grid world_at(Grid grid, const Plan& plan, int tick) {
  for (const Change& change : plan.changes) {
    if (change.tick <= tick) grid.set(change.cell, change.terrain);
  }
  return grid;
}

void note_changes(Plan& plan, int tick, const Grid& before, const Grid& after) {
  std::vector<Change> changes;
  for (int y = 0; y < after.height(); ++y) {
    for (int x = 0; x < after.width() && !after.shares_row(before, y); ++x) {
      if (after.at({x, y}) != before.at({x, y}))
        changes.push_back({tick, {x, y}, after.at({x, y})});
    }
  }
  plan.changes.insert(std::ranges::upper_bound(plan.changes, tick, {}, &Change::tick),
                      changes.begin(), changes.end());
}

}  // namespace pathscope
