// The selected rectangle of cells. Once it is pasted, moved or turned it floats: the scene shows it
// put down, so that it is saved and undone like any edit, but what it covers is remembered.
// Shapes, labels and other things that stand on it go with it.
#pragma once

#include "world/maps/editing/piece.hpp"

namespace pathscope {

class CellSelection {
 public:
  bool exists() const { return size_.x > 0; }
  bool contains(Cell cell) const;
  Cell corner() const { return corner_; }
  Cell size() const { return size_; }

  // Both must lie on the map.
  void select(Cell corner, Cell opposite);
  void let_go() { *this = {}; }

  // Lets go if the cells have changed otherwise, as by undo.
  void follow(const Scene& scene);

  Piece piece(const Scene& scene) const;

  // The map grows if the piece is larger.
  void paste(Scene& scene, Piece piece, Cell corner);
  void move_to(Scene& scene, Cell corner);
  // About its middle. The map grows if it must, or turns with a selection of all its cells.
  void reshape(Scene& scene, Piece (*change)(const Piece&));
  // A piece that floats gives back what it covered.
  void erase(Scene& scene);

 private:
  struct Floating {
    Piece piece;
    Piece under;  // the whole map without it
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
