// What a user can say about a table or a graph's file, and the questions that ask for it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/parameter.hpp"

namespace pathscope {

// From, To, Cost and OneWay are for a graph's columns. Name and Id are for a roster's.
enum class Role { From, To, Cost, OneWay, Name, Id };
std::string_view role_id(Role role);

// As a ColumnRule's column, this says that no column has the role.
constexpr const char* kNoColumnName = "none";

struct ColumnRule {
  Role role;
  std::string column;  // a heading, a key, an attribute, or a number from 1

  // Parses ROLE=NAME. Throws InputError.
  static ColumnRule parse(std::string_view text);
  friend bool operator==(const ColumnRule&, const ColumnRule&) = default;
};

enum class TableKind { Map, Edges, Matrix, Neighbours };

// What is not set is taken from the file, where that leaves no doubt.
struct TableChoices {
  std::vector<ColumnRule> columns = {};
  std::optional<bool> has_headings = {};
  std::optional<bool> is_directed = {};
  std::optional<TableKind> kind = {};
  std::optional<bool> merges_spellings = {};  // whether Ash, ASH and "Ash." are one node
  std::optional<bool> assumes = {};           // whether the user accepts Loaded::assumptions

  bool names(Role role) const;
  // Merges `later` into these choices. Whatever it sets wins.
  void add(const TableChoices& later);
  // The choices as flags for the command line.
  std::string flags() const;

  friend bool operator==(const TableChoices&, const TableChoices&) = default;
};

// `directed`, `headings`, `table`, `merge_spellings` and `assume`, as --set takes them.
const Parameters<TableChoices>& table_parameters();

// Thrown where two readings fit a file and differ. Its message names them with their flags, so a
// caller that cannot ask treats it as any other error.
class FileQuestion : public InputError {
 public:
  struct Answer {
    std::string label;
    TableChoices choices;
  };

  // `advice` stands in the message where the answers cannot list all that is possible.
  FileQuestion(std::string doubt, std::vector<Answer> answers, int line = 0,
               std::string_view advice = {});

  std::string doubt;
  std::vector<Answer> answers;
};

// Asks whether the row holds headings or is `noun`, such as "an edge".
FileQuestion headings_question(std::string_view row, std::string_view noun, int line);

}  // namespace pathscope
