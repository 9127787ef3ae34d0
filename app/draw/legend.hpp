// Painters name what they draw, so the legend holds what is on screen now and nothing else.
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
  };

  // A label that is there already is not added again.
  void add(Swatch swatch, Colour colour, std::string label);
  void add_ramp(std::span<const Colour> stops, std::string label);

  void add(const Legend& more) {
    entries_.insert(entries_.end(), more.entries_.begin(), more.entries_.end());
  }

  const std::vector<Entry>& entries() const { return entries_; }

  // Centred along the bottom of `box`, in as many rows as it needs.
  void draw(Canvas& canvas, const Box& box, const Theme& theme, float scale) const;
  float height(Canvas& canvas, float width, float scale) const;

 private:
  struct Row {
    std::span<const Entry> entries;
    float width;
  };
  std::vector<Row> rows(Canvas& canvas, float width, float scale) const;

  std::vector<Entry> entries_;
};

}  // namespace pathscope
