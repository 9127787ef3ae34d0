// Adds the students of a roster to an assignment.
#pragma once

#include "base/progress.hpp"
#include "course/files/assignment.hpp"
#include "course/files/roster.hpp"

namespace pathscope {

// Students who have an exercise keep it, whether or not the roster still lists them. Two with the
// same name are told apart by an id or a number, and a note says so.
void enrol(const Roster& roster, Assignment& assignment, std::vector<std::string>& notes,
           Progress* progress = nullptr);

// Whether the two pose the same problem, whatever their titles.
bool is_same_exercise(const Scene& one, const Scene& other);

}  // namespace pathscope
