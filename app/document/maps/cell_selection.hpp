// The selected rectangle of cells. Once it is pasted, moved or turned, it "floats": its cells are
// written into the scene, so that they are saved and undone like any edit, but the cells that it
// covers are remembered. Shapes, labels and other items within the rectangle move with it.
#pragma once

#include "world/maps/editing/piece.hpp"

namespace pathscope {

class CellSelection {
 public:
  bool exists() const { return size_.x > 0; }
  bool contains(Cell cell) const;
  Cell corner() const { return corner_; }
  Cell size() const { return size_; }

  // Both corners must lie on the map.
  void select(Cell corner, Cell opposite);
  void let_go() { *this = {}; }

  // Drops the selection if something else, such as undo, has changed the map under it.
  void follow(const Scene& scene);

  Piece piece(const Scene& scene) const;

  // The map grows if the piece is larger.
  void paste(Scene& scene, Piece piece, Cell corner);
  void move_to(Scene& scene, Cell corner);
  // Turns or flips the selection about its middle. The map grows if the result does not fit. If all
  // cells are selected, the map takes the new size.
  void reshape(Scene& scene, Piece (*change)(const Piece&));
  // Clears the selected cells. A floating selection restores the cells that it covered.
  void erase(Scene& scene);

 private:
  struct Floating {
    Piece piece;
    Piece under;  // the whole map without the piece
    Grid shown = {};
    std::vector<Path> shown_places = {};
  };

  void lift(const Scene& scene);
  void uncover(GridWorld& map) const;
  void put_things_down(Scene& scene) const;

  Cell corner_;
  Cell size_;
  std::optional<Floating> floating_;
  std::vector<std::size_t> carried_;  // for each of the piece's things, its index in places_of()
};

}  // namespace pathscope
