#include "views/search/maps/walk.hpp"

#include "analysis/maps/prepared_query.hpp"

namespace pathscope {

int ticks_by(const Run& run, int step) {
  const std::vector<int>& ticks = run.log.annotations.ticks;
  return static_cast<int>(std::ranges::upper_bound(ticks, step) - ticks.begin());
}

Grid believed_at(const Run& run, int step) {
  Grid grid = first_belief(prepared_map(run).graph().grid(), run.prepared->settings());
  for (const Annotations::Learned& learned : run.log.annotations.learned) {
    if (learned.step <= step) grid.set(learned.cell, learned.terrain);
  }
  return grid;
}

Grid world_at(Grid grid, const PaneSettings& settings, int tick) {
  for (const MapEdit& change : settings.changes) {
    if (change.tick <= tick) grid.set(change.cell, change.terrain);
  }
  return grid;
}

std::vector<MapEdit> differences(const Grid& before, const Grid& after, int tick) {
  std::vector<MapEdit> changes;
  for (int y = 0; y < after.height(); ++y) {
    for (int x = 0; x < after.width() && !after.shares_row(before, y); ++x) {
      if (after.at({x, y}) != before.at({x, y}))
        changes.push_back({tick, {x, y}, after.at({x, y})});
    }
  }
  return changes;
}

void note_changes(PaneSettings& settings, int tick, const Grid& before, const Grid& after) {
  const std::vector<MapEdit> changes = differences(before, after, tick);
  settings.changes.insert(std::ranges::upper_bound(settings.changes, tick, {}, &MapEdit::tick),
                          changes.begin(), changes.end());
}

}  // namespace pathscope
