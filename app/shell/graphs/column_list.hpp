// The parts of a dialog that asks how a table is to be read.
#pragma once

#include "io/tables/columns.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// The table's first rows. Above each column is a button for each role, and a click changes the
// choices. It takes the rest of its panel.
void column_list(const Ui& ui, const TableReading& table, TableChoices& choices);

// Whether the first row holds headings, where the table leaves that open.
void headings_choice(const Ui& ui, const TableReading& table, TableChoices& choices);

// The doubt, and a button for each answer, which adds it to the choices. Gives the answer that is
// pointed at.
std::optional<std::size_t> question_buttons(const Ui& ui, const FileQuestion& question,
                                            TableChoices& choices);

// One of our errors, which are written to follow a file's name, as a sentence of its own.
std::string problem_as_sentence(std::string problem);

}  // namespace pathscope
