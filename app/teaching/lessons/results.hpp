// The results that a lesson's page states, or that its task asks for.
#pragma once

#include "io/json/json.hpp"

namespace pathscope {

// Throws InputError unless `stated` is a number, a word or [least, most]. One end may be null.
void check_stated(const Json& stated);

// Why `stated` does not match `results`, or "". A number must match to as many decimals as it has.
std::string why_untrue(const Json& stated, const Json& results);

// A goal in words, as "at most 20".
std::string wanted_text(const Json& goal);

// Why a goal is missed, as "Nodes expanded: 30. Needed: at most 20." Empty if it is reached.
std::string why_not_reached(const Json& goal, const Json& results);

// Rounds a number to two decimals, as a page states it. Other values are unchanged.
Json rounded_result(const Json& result);

// A result's key and its value in plain words, as "Nodes expanded (pane 2)" and "local minimum".
std::string result_name(std::string_view key);
std::string result_text(const Json& result);

}  // namespace pathscope
