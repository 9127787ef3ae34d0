// The parts of a dialog that asks how a table is to be read.
#pragma once

#include "io/tables/columns.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// The table's first rows. Above each column is a button for each role, and a click changes the
// choices. It takes the rest of its panel.
void column_list(const Ui& ui, const TableReading& table, TableChoices& choices);

// Lets the user say whether the first row holds headings, if the table can be read either way.
void headings_choice(const Ui& ui, const TableReading& table, TableChoices& choices);

// Shows the question with a button for each answer. A click adds the answer to `choices`. Returns
// the index of the answer under the mouse.
std::optional<std::size_t> question_buttons(const Ui& ui, const FileQuestion& question,
                                            TableChoices& choices);

// Makes a sentence of an InputError's message, which is written to follow a file's name.
std::string problem_as_sentence(std::string problem);

}  // namespace pathscope
