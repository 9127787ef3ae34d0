// A table's columns and their roles, as a reader has found them.
#pragma once

#include <span>

#include "io/tables/table_choices.hpp"

namespace pathscope {

struct TableColumn {
  std::string heading;  // empty where it has none
  std::optional<Role> role = {};
  bool is_fixed = false;                // the format itself gives it its role
  std::vector<std::string> cells = {};  // the values in the first rows
};

// A reader follows `choices`, and fills in the other members before it asks anything, so that the
// window can show the table beside the question.
struct TableReading {
  static constexpr std::size_t kShownRows = 50;
  static constexpr std::size_t kMostColumns = 500;

  TableChoices choices = {};
  std::vector<TableColumn> columns = {};
  std::vector<Role> roles = {};           // the roles that a column can be given
  std::optional<TableKind> kind = {};     // set if the file is a plain table
  std::optional<bool> has_headings = {};  // set if the first row could be headings or data

  // Keeps a cell for display, if it lies in the first kShownRows rows.
  void show(std::size_t column, std::size_t row, std::string_view cell);

  // What a rule calls the column: its heading, or else its number from 1.
  std::string name_of(std::size_t column) const;
  // The columns' names as a list for a message, with headings in quotes.
  std::string quoted(std::span<const std::size_t> columns) const;
  std::vector<std::size_t> with_role(Role role) const;

  // Gives the columns the roles that the user has chosen, in place of those that they have. Throws
  // InputError for a rule that names no column, or a role that does not belong here.
  void follow_rules() { follow_rules_for(roles); }
  void follow_rules_for(std::span<const Role> wanted);
  // The columns that the rules name for a role, in their order.
  std::vector<std::size_t> chosen_for(Role role) const;

  // A sentence that names the columns without a role. Empty if there are none.
  std::string note_on_unused() const;
};

}  // namespace pathscope
