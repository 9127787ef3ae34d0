// Grids that are written as lists in source code or JSON, among any other code.
#pragma once

#include <map>

#include "base/error.hpp"
#include "io/maps/grids/field_rows.hpp"

namespace pathscope {

struct Literal {
  enum class Form {
    Nested,  // a list of rows
    Flat,    // one list, with a row on each line or up to each semicolon
    Quoted,  // a list of strings, one for each row
    Block    // one string of several lines
  };

  Form form = Form::Flat;
  std::string name = {};
  std::size_t begin = 0;  // offsets in the text
  std::size_t end = 0;
  int line = 0;
  std::size_t rows = 0;
  std::size_t cells = 0;
  std::size_t width = 0;  // of a flat list that is cut into rows by a number beside it
  std::optional<InputError> problem = {};

  bool has_fields() const { return form == Form::Nested || form == Form::Flat; }
};

struct Literals {
  std::vector<Literal> grids;
  std::map<std::string, int> numbers;  // such as width = 6, by their names in lower case
  std::vector<std::string> others;     // names of short lists that look like a start or a goal
};

// True for names such as "maze" and "grid_1".
bool is_named_like_a_map(std::string_view name);

// Finds the lists that could be a map. Throws InputError for lists that are nested too deep.
Literals find_literals(std::string_view text);

// For the forms Nested and Flat.
void each_literal_row(std::string_view text, const Literal& literal, const FieldRowSink& sink);

SymbolTable read_literal(std::string_view text, const Literals& literals, std::size_t index);

}  // namespace pathscope
