// What a file says about its edges besides their ends: its other columns, keys or attributes. One
// of them may be the cost, and one may say which edges are one-way.
#pragma once

#include <map>

#include "io/tables/columns.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

// Which attributes are costs, by a format's own specification. Each field is a list of headings
// with spaces between them.
struct CostHeadings {
  std::string_view captions = {};   // labels, which are costs if they hold a number
  std::string_view others = {};     // costs, in addition to those of names_a_cost()
  std::string_view defaulted = {};  // costs that are 1 on an edge that lacks them
  std::string_view ruling = {};     // the cost that wins where an edge has several
};

// True for "Distance (km)" and "edge_weight", but not for "Weight limit".
bool names_a_cost(std::string_view heading);
// True for headings such as "oneway" and "bidirectional".
bool names_a_direction(std::string_view heading);
// True for headings of row numbers, such as "id".
bool names_a_numbering(std::string_view heading);

// True for words such as "yes", "directed" and "1", false for their opposites, otherwise nothing.
std::optional<bool> yes_or_no(std::string_view word);

class EdgeValues {
 public:
  explicit EdgeValues(TableReading& table) : table_(table) {}

  CostHeadings headings;

  // The column's index. A new heading adds a column. Throws InputError if there are too many.
  std::size_t column(std::string_view heading);
  void set(std::size_t column, std::size_t edge, std::string_view text, int line);
  // Keeps the error, which is reported only if this column turns out to be the cost.
  void refuse_as_cost(std::size_t column, const InputError& error);

  // These find the column of directions or of costs, and copy its values to the links. They return
  // false if there is no such column, and throw FileQuestion if it is not clear which it is.
  // `lines` has the line number of each link.
  bool give_directions(std::span<NamedGraph::Link> links, bool may_find_column);
  bool give_costs(std::span<NamedGraph::Link> links, std::span<const int> lines);

 private:
  using Columns = std::vector<std::size_t>;

  struct Values {
    std::vector<double> numbers;  // by edge; NaN for none. Yes is 1, and no is 0.
    std::size_t number_count = 0;
    std::size_t switch_count = 0;
    std::size_t amount_count = 0;  // of values with a digit, such as $2 and 0:45
    std::string unit;
    std::optional<InputError> no_cost;  // about the first value that cannot be a cost
    std::optional<InputError> no_switch;

    std::optional<double> at(std::size_t edge) const;
  };

  double number_with_unit(Values& values, std::string_view text, int line);
  bool is_listed(std::size_t column, std::string_view headings) const;
  bool is_numbering(std::size_t column) const;
  bool is_column_of_bits(std::size_t column) const;
  template <class Test>
  Columns free_columns(const Test& test) const;
  Columns named_cost_columns(std::size_t edges) const;
  void check_agreement(const Columns& columns, std::span<const int> lines) const;
  FileQuestion cost_question(std::string doubt, int line, const Columns& besides = {}) const;

  TableReading& table_;
  std::vector<Values> values_;  // by column
  std::map<std::string, std::size_t, std::less<>> columns_;
  std::size_t held_ = 0;  // numbers, in all columns
};

}  // namespace pathscope
