// Painters add an entry for each thing that they draw, so the legend lists only what is on screen.
#pragma once

#include <string>
#include <utility>

#include "draw/canvas.hpp"
#include "draw/theme.hpp"

namespace pathscope {

struct Layers;

enum class Swatch {
  Square,
  Hatched,
  Framed,
  Barred,
  Ramp,
  Line,
  Dashes,
  Arrow,
  Disc,
  Ring,
  Diamond,
  Cross,
  None
};

class Legend {
 public:
  struct Entry {
    Swatch swatch;
    std::vector<Colour> colours;
    std::string label;
    // Values that follow the label, such as counts, each with the index of its pane.
    std::vector<std::pair<int, std::string>> figures = {};

    bool Layers::* layer = nullptr;  // the switch that hides it, if there is one
    bool is_hidden = false;

    std::string text() const;
  };

  // The pane that is being painted, counted from 0.
  int pane = 0;

  // Until the end of the scope, new entries belong to this layer.
  class WithLayer {
   public:
    WithLayer(Legend& legend, bool Layers::* layer)
        : legend_(legend), outer_(std::exchange(legend.layer_, layer)) {}
    WithLayer(const WithLayer&) = delete;
    ~WithLayer() { legend_.layer_ = outer_; }

   private:
    Legend& legend_;
    bool Layers::* outer_;
  };

  // A label that is there already is not added again.
  void add(Swatch swatch, Colour colour, std::string label, std::string figure = {});
  void add_ramp(std::span<const Colour> stops, std::string label, std::string figure = {});
  void add(const Legend& more);
  // Adds an entry of one layer.
  void add(bool Layers::* layer, Swatch swatch, Colour colour, std::string label);
  // Lists, struck out, an entry whose layer the user has hidden.
  void insert_hidden(std::size_t index, Entry entry);

  const std::vector<Entry>& entries() const { return entries_; }

  // Centred along the bottom of `box`, in as many rows as it needs. Returns each entry's box.
  std::vector<Box> draw(Canvas& canvas, const Box& box, const Theme& theme, float scale) const;
  float height(Canvas& canvas, float width, float scale) const;

 private:
  struct Row {
    std::span<const Entry> entries;
    float width;
  };
  void add(Entry entry, std::string figure);
  std::vector<Row> rows(Canvas& canvas, float width, float scale) const;

  std::vector<Entry> entries_;
  bool Layers::* layer_ = nullptr;
};

}  // namespace pathscope
