// An exhibit is shown beside the map for a class to see: pseudocode, a table, a text or a plot.
#pragma once

#include <variant>

#include "base/node_key.hpp"
#include "draw/plot.hpp"

namespace pathscope {

struct Listing {
  std::vector<std::string> lines;  // with their indentation
  int lit = -1;                    // the index of the highlighted line, or -1
  int first_number = 0;            // of a program's lines; 0 for pseudocode, which has no numbers
};

struct ShortTable {
  struct Row {
    std::vector<std::string> cells;  // a name, and then numbers
    std::optional<NodeKey> key = {};
    std::optional<Colour> colour = {};
  };

  // No screen has room for more.
  static constexpr std::size_t kMostRows = 60;

  std::string title;
  std::vector<std::string> headings;
  std::vector<Row> rows = {};
  std::size_t left_out = 0;
};

struct Statement {
  std::string title;
  std::string markup;
};

using Exhibit = std::variant<Listing, ShortTable, Statement, Plot>;

// Where a node is named on screen, so that the mouse can find it.
struct NodeSpot {
  Box box;
  NodeKey key;
};

inline std::optional<NodeKey> node_among(std::span<const NodeSpot> spots, Vec pixel) {
  const auto found =
      std::ranges::find_if(spots, [&](const NodeSpot& spot) { return spot.box.contains(pixel); });
  return found == spots.end() ? std::nullopt : std::optional(found->key);
}

// The least size of the column of exhibits. It is the same at every step, or the map would jump.
Vec least_size(std::span<const Exhibit> exhibits, float scale);

// Paints the exhibits from top to bottom, and highlights the table row of the node `lit`. Returns
// where nodes are named.
std::vector<NodeSpot> paint_exhibits(Canvas& canvas, const Box& box,
                                     std::span<const Exhibit> exhibits, const Theme& theme,
                                     float scale, const std::optional<NodeKey>& lit);

// The lines share the box's height, in the largest font that fits.
void paint_listing(Canvas& canvas, const Box& box, const Listing& listing, const Theme& theme,
                   float scale);

// The exhibit's words as plain text.
std::string text_of(const Exhibit& exhibit);

}  // namespace pathscope
