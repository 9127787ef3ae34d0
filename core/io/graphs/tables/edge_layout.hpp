// What stands above the edges of an edge list: titles, counts and headings.
#pragma once

#include "io/graphs/tables/edge_columns.hpp"

namespace pathscope {

constexpr Dialect kGraphDialect = {.has_comments = true};

// Brings a row into the form "from, to, other fields". It removes an arrow between the ends, a
// colon or a remark after them, and (unless `has_gaps`) empty fields from tabs that only align the
// row. Returns true if the arrow was ->.
bool tidy_edge_row(TextRow& row, char separator, bool has_gaps);

struct EdgeLayout {
  std::size_t from = 0;
  std::size_t to = 1;
  Fields headings = {};                  // empty if there are none
  std::vector<std::size_t> counts = {};  // of nodes and edges, if the file begins with them
  std::vector<TextRow> titles = {};
  std::vector<std::string> notes = {};
};

// Takes the titles, the counts and the headings from the text, and gives the table its columns.
// Throws FileQuestion where they are in doubt.
EdgeLayout take_edge_layout(DelimitedText& text, TableReading& table);

}  // namespace pathscope
