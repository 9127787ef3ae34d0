#include "document/maps/cell_selection.hpp"

#include <algorithm>
#include <utility>

#include <glm/common.hpp>

#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

Piece whole_map(const GridWorld& map) {
  return {map.grid, map.start, map.goal,
          map.unknown ? std::optional(map.unknown->marks) : std::nullopt};
}

Path shifted_by(Path points, Cell offset) {
  // Rounding keeps a place such as 2.3 as it was typed.
  for (Point& point : points) point = glm::round((point + centre(offset)) * 1e9) / 1e9;
  return points;
}

}  // namespace

bool CellSelection::contains(Cell cell) const {
  const Cell within = cell - corner_;
  return within.x >= 0 && within.y >= 0 && within.x < size_.x && within.y < size_.y;
}

void CellSelection::select(Cell corner, Cell opposite) {
  floating_.reset();
  corner_ = {std::min(corner.x, opposite.x), std::min(corner.y, opposite.y)};
  size_ = {std::abs(corner.x - opposite.x) + 1, std::abs(corner.y - opposite.y) + 1};
}

void CellSelection::follow(const Scene& scene) {
  if (!scene.holds<GridWorld>()) return let_go();
  const bool holds = floating_ ? scene.map().grid == floating_->shown &&
                                     places_of(scene) == floating_->shown_places
                               : scene.map().grid.contains(corner_ + size_ - Cell{1, 1});
  if (!holds) let_go();
}

Piece CellSelection::piece(const Scene& scene) const {
  return floating_ ? floating_->piece : piece_of(scene.map(), corner_, size_);
}

void CellSelection::lift(const Scene& scene) {
  if (floating_) return;
  floating_ = {piece(scene), whole_map(scene.map())};
  const Cell last = corner_ + size_ - Cell{1, 1};
  paint_rectangle(floating_->under.cells, corner_, last, kPlain);
  if (auto& marks = floating_->under.unknown) paint_rectangle(*marks, corner_, last, kPlain);
  carried_.clear();
  const std::vector<Path> places = places_of(scene);
  // A point outside the map counts as lying on the nearest cell.
  const auto is_on_it = [&](Point at) {
    return Bounds{centre(corner_) - 0.5, centre(last) + 0.5}.contains(
        bounds_of(scene.map().grid).nearest(at));
  };
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (!std::ranges::all_of(places[index], is_on_it)) continue;
    carried_.push_back(index);
    floating_->piece.things.push_back(shifted_by(places[index], corner_ * -1));
  }
}

void CellSelection::put_things_down(Scene& scene) const {
  std::vector<Path> places = places_of(scene);
  for (std::size_t thing = 0; thing < floating_->piece.things.size(); ++thing)
    places[carried_[thing]] = shifted_by(floating_->piece.things[thing], corner_);
  set_places(scene, places);
}

void CellSelection::uncover(GridWorld& map) const {
  map.grid = floating_->under.cells;
  if (map.unknown && floating_->under.unknown) map.unknown->marks = *floating_->under.unknown;
  if (floating_->piece.start) map.start = floating_->under.start;
  if (floating_->piece.goal) map.goal = floating_->under.goal;
}

void CellSelection::paste(Scene& scene, Piece piece, Cell corner) {
  size_ = piece.size();
  const Cell map_size = {scene.map().grid.width(), scene.map().grid.height()};
  const Cell room = {std::max(size_.x, map_size.x), std::max(size_.y, map_size.y)};
  if (room != map_size) resize_map(scene, room, {0, 0});
  floating_ = {std::move(piece), whole_map(scene.map())};
  move_to(scene, corner);
}

void CellSelection::move_to(Scene& scene, Cell corner) {
  lift(scene);
  // All of it stays on the map, so that no cell is lost.
  corner_ = {std::clamp(corner.x, 0, scene.map().grid.width() - size_.x),
             std::clamp(corner.y, 0, scene.map().grid.height() - size_.y)};
  uncover(scene.map());
  put_down(scene.map(), floating_->piece, corner_);
  put_things_down(scene);
  floating_->shown = scene.map().grid;
  floating_->shown_places = places_of(scene);
}

void CellSelection::reshape(Scene& scene, Piece (*change)(const Piece&)) {
  lift(scene);
  Piece changed = change(floating_->piece);
  const Cell shrunk = size_ - changed.size();
  uncover(scene.map());
  if (size_ == Cell{scene.map().grid.width(), scene.map().grid.height()} && shrunk != Cell{})
    resize_map(scene, changed.size(), {0, 0});
  paste(scene, std::move(changed), corner_ + Cell{shrunk.x / 2, shrunk.y / 2});
}

void CellSelection::erase(Scene& scene) {
  lift(scene);
  uncover(scene.map());
  settle_endpoints(scene);
  let_go();
}

}  // namespace pathscope
