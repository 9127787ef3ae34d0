// Which of an edge list's columns are the ends of its edges.
#pragma once

#include "io/tables/columns.hpp"
#include "io/tables/delimited_text.hpp"

namespace pathscope {

// Accepts a decimal point or a decimal comma.
bool is_written_number(std::string_view field);
std::size_t numbers_in_column(std::span<const TextRow> rows, std::size_t column);

// Whether the headings name two columns as an edge's ends, or as the coordinates of a point.
bool heads_ends(const Fields& headings);
bool heads_points(const Fields& headings);

// Returns the columns of the edges' ends, and gives them the roles From and To. A plain third
// column gets the role Cost. `rows` are the first rows under the headings. Throws FileQuestion if
// the ends are in doubt.
std::pair<std::size_t, std::size_t> find_edge_columns(std::span<const TextRow> rows,
                                                      const Fields& headings, TableReading& table);

}  // namespace pathscope
