// A small search as an exercise on paper: a page of HTML with the map, the rules and a table.
#pragma once

#include "base/progress.hpp"
#include "teaching/homework/worksheet_rules.hpp"
#include "teaching/homework/worksheet_table.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

struct WorksheetOptions {
  bool answered = false;
  std::string name = {};  // the student's; if empty, there is a line to write it on
  int most_steps = 0;     // of any student, so that all get the same number of rows
};

struct Worksheet {
  std::string title;
  WorksheetTable table;
  std::string html;  // one <section>, for worksheet_document()
};

// Throws InputError for a search that is too large for paper.
Worksheet lay_out_worksheet(const ViewState& view_state, const WorksheetOptions& options,
                            Progress* progress);

// Appends a row for each question under the sheet's table, for the CSV file that students fill in.
WorksheetTable with_last_questions(WorksheetTable table);

// An HTML document of one or more sheets. Each sheet is printed on a new page.
std::string worksheet_document(std::span<const Worksheet> sheets);

// A whole HTML document with one sheet: blank, or with the answers.
std::string make_worksheet(const ViewState& view_state, Progress* progress);
std::string make_answers(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
