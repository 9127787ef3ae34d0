// Painters add an entry for each thing that they draw, so the legend lists only what is on screen.
#pragma once

#include <string>

#include "draw/canvas.hpp"
#include "draw/theme.hpp"

namespace pathscope {

enum class Swatch { Square, Framed, Ramp, Line, Dashes, Arrow, Disc, Ring, Diamond, Cross, None };

class Legend {
 public:
  struct Entry {
    Swatch swatch;
    std::vector<Colour> colours;
    std::string label;
    // Values that follow the label, such as counts, each with the index of its pane.
    std::vector<std::pair<int, std::string>> figures = {};

    std::string text() const;
  };

  // The pane that is being painted, counted from 0.
  int pane = 0;

  // A label that is there already is not added again.
  void add(Swatch swatch, Colour colour, std::string label, std::string figure = {});
  void add_ramp(std::span<const Colour> stops, std::string label, std::string figure = {});
  void add(const Legend& more);

  const std::vector<Entry>& entries() const { return entries_; }

  // Centred along the bottom of `box`, in as many rows as it needs.
  void draw(Canvas& canvas, const Box& box, const Theme& theme, float scale) const;
  float height(Canvas& canvas, float width, float scale) const;

 private:
  struct Row {
    std::span<const Entry> entries;
    float width;
  };
  void add(Entry entry, std::string figure);
  std::vector<Row> rows(Canvas& canvas, float width, float scale) const;

  std::vector<Entry> entries_;
};

}  // namespace pathscope
