// The results that a lesson's page states, or that its task asks for.
#pragma once

#include "io/json/json.hpp"

namespace pathscope {

// Throws InputError unless it is a number, a word or [least, most]. One end may be null.
void check_stated(const Json& stated);

// Empty if it holds. A number holds to the decimals that it gives.
std::string why_untrue(const Json& stated, const Json& results);

// As "at most 20".
std::string wanted_text(const Json& goal);

// For a student, as "Nodes expanded: 30. Needed: at most 20."
std::string why_not_reached(const Json& goal, const Json& results);

// As a page would state it.
Json rounded_result(const Json& result);

// In plain words, as "Nodes expanded (pane 2)" and "local minimum".
std::string result_name(std::string_view key);
std::string result_text(const Json& result);

}  // namespace pathscope
