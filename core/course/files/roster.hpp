// The list of a class: a name on each line, or a table from a spreadsheet or a course system.
#pragma once

#include <string>
#include <vector>

#include "io/tables/columns.hpp"

namespace pathscope {

constexpr std::size_t kMostStudents = 2000;

struct Roster {
  struct Entry {
    std::string name;
    std::vector<std::string> ids = {};  // numbers, logins and addresses
    int line = 0;
  };

  std::vector<Entry> entries;
  std::vector<std::string> notes;  // a sentence for each thing that was assumed or passed over
};

// Decodes a roster's file. Throws InputError for a workbook, or a file that is too large.
std::string roster_text(std::string bytes);

// Throws InputError, with the line where there is one, and FileQuestion if it is not known which
// columns hold the names, or whether the first row is a student.
Roster read_roster(std::string_view text, TableReading& table);

}  // namespace pathscope
