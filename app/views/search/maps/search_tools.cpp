// What the mouse does in the search view alone.
#include <limits>

#include "catalog/algorithms.hpp"
#include "document/editor.hpp"
#include "views/search/maps/walk.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

bool walks(const SearchSettings& plan) {
  return find_algorithm(plan.algorithm).replans;
}

// With the map as its walking agents find it at that moment.
Scene scene_at(const Scene& scene, int tick) {
  Scene then = scene;
  for (std::size_t pane = scene.compared_settings.size() + 1; pane-- > 0;) {
    if (walks(scene.plan_of(pane))) then.grid = world_at(scene.grid, scene.plan_of(pane), tick);
  }
  return then;
}

// Does the gesture on a copy of `then`, the world at that moment, and tells every walking agent
// which cells then differ. So a shape becomes the walls that it covers.
Gesture changing(const Scene& scene, int tick, const Scene& then, Gesture gesture) {
  return [scene, copy = then, before = search_grid(then), tick, gesture = std::move(gesture)](
             Scene& changed, Point to) mutable {
    gesture(copy, to);
    Grid after = search_grid(copy);
    for (const Cell end : {*scene.start, *scene.goal}) {
      if (!after.is_free(end)) after.set(end, before.at(end));
    }
    for (std::size_t pane = 0; pane <= scene.compared_settings.size(); ++pane) {
      changed.plan_of(pane).changes = scene.plan_of(pane).changes;
      if (walks(scene.plan_of(pane))) note_changes(changed.plan_of(pane), tick, before, after);
    }
  };
}

// After the walk, paint holds for all time. So it also takes the place of what was painted on the
// way.
Gesture repainting(const Scene& scene, const Scene& shown, Gesture brush) {
  return [scene, before = shown.grid, copy = Scene(shown), brush = std::move(brush)](
             Scene& changed, Point to) mutable {
    brush(copy, to);
    changed = scene;
    for (const MapEdit& painted : differences(before, copy.grid, 0))
      changed.grid.set(painted.cell, painted.terrain);
    for (std::size_t pane = 0; pane <= scene.compared_settings.size(); ++pane)
      std::erase_if(changed.plan_of(pane).changes, [&](const MapEdit& change) {
        return before.contains(change.cell) && before.at(change.cell) != copy.grid.at(change.cell);
      });
  };
}

}  // namespace

std::vector<Handle> SearchView::landmark_handles(const Scene& scene) {
  const std::vector<Cell> cells = pane().landmarks(scene.plan_of(active));
  std::vector<Handle> handles;
  handles.reserve(cells.size());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    handles.push_back({"the landmark", centre(cells[index]),
                       [cells, index, pane = active](Scene& changed, Point to) {
                         if (!changed.grid.is_free(cell_at(to))) return;
                         changed.plan_of(pane).landmarks = cells;
                         changed.plan_of(pane).landmarks[index] = cell_at(to);
                       }});
  }
  return handles;
}

std::optional<int> SearchView::tick() {
  const Replay* replay = pane().replay();
  if (replay == nullptr || !replay->run().planner.algorithm().replans || replay->step() == 0)
    return std::nullopt;
  const int ticks = ticks_by(replay->run(), replay->step());
  if (!replay->at_end()) return ticks;
  return replay->run().outcome.status == Status::NoPath ? std::optional(ticks + 1) : std::nullopt;
}

std::vector<Handle> SearchView::handles(const Scene& scene) {
  if (!scene.is_map()) return {};
  std::vector<Handle> all = landmark_handles(scene);
  std::ranges::move(endpoint_handles(scene), std::back_inserter(all));
  return all;
}

Gesture SearchView::own_gesture(Editor& editor, Document& document, Point at, bool secondary) {
  if (!document.scene().is_map()) return world.press(editor, document, at, secondary);
  if (editor.tool != Tool::Ruler || secondary) return nullptr;
  return [&editor, at](Scene& same, Point to) {
    editor.ruler = {cell_within(same.grid, at), cell_within(same.grid, to)};
  };
}

Gesture SearchView::paint_gesture(const Editor& editor, const Scene& scene, Cell first,
                                  Terrain material) {
  if (const std::optional<int> when = tick()) {
    const Scene then = scene_at(scene, *when);
    return changing(scene, *when, then, editor.painting(then, first, material));
  }
  const SearchSettings& plan = scene.plan_of(active);
  if (!walks(plan) || plan.changes.empty() || playback.step() == 0) return nullptr;
  const Scene shown = scene_at(scene, std::numeric_limits<int>::max());
  return repainting(scene, shown, editor.painting(shown, first, material));
}

Gesture SearchView::shape_gesture(const Scene& scene, Gesture drawing) {
  const std::optional<int> when = tick();
  return when ? changing(scene, *when, scene_at(scene, *when), std::move(drawing))
              : std::move(drawing);
}

}  // namespace pathscope
