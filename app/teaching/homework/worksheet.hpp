// A small search as an exercise on paper: a page of HTML with the map, the rules and a table.
#pragma once

#include "base/progress.hpp"
#include "teaching/homework/worksheet_rules.hpp"
#include "teaching/homework/worksheet_table.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

struct WorksheetOptions {
  bool answered = false;
  std::string name = {};  // otherwise there is a line to write it on
  int most_steps = 0;     // in the whole class, so that all get as many rows
};

struct Worksheet {
  std::string title;
  WorksheetTable table;
  std::string html;  // a part of a document
};

// Throws InputError for a search that is too large for paper.
Worksheet lay_out_worksheet(const ViewState& view_state, const WorksheetOptions& options,
                            Progress* progress);

// For a file to fill in: a row for each question that the sheet asks under its table.
WorksheetTable with_last_questions(WorksheetTable table);

// Of one or more. Each is printed on a new page.
std::string worksheet_document(std::span<const Worksheet> sheets);

// Both of those at once.
std::string make_worksheet(const ViewState& view_state, Progress* progress);
std::string make_answers(const ViewState& view_state, Progress* progress);

}  // namespace pathscope
