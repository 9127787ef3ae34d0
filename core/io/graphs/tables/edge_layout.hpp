// What stands above the edges of an edge list: titles, counts and headings.
#pragma once

#include "io/graphs/tables/edge_columns.hpp"

namespace pathscope {

constexpr Dialect kGraphDialect = {.has_comments = true};

// Brings a row into the form from, to, and the rest: without an arrow between its ends, a colon or
// a remark after them, or the gaps of tabs that only align it. True if its arrow was ->.
bool tidy_edge_row(TextRow& row, char separator, bool has_gaps);

struct EdgeLayout {
  std::size_t from = 0;
  std::size_t to = 1;
  Fields headings = {};                  // empty if there are none
  std::vector<std::size_t> counts = {};  // of nodes, and of edges, where the file begins with them
  std::vector<TextRow> titles = {};
  std::vector<std::string> notes = {};
};

// Takes the titles, the counts and the headings from the text, and gives the table its columns.
// Throws FileQuestion where they are in doubt.
EdgeLayout take_edge_layout(DelimitedText& text, TableReading& table);

}  // namespace pathscope
