// A node's numbers as the window writes them.
#pragma once

#include <string>

#include "base/formulas/shown_sum.hpp"
#include "events/open_list_info.hpp"

namespace pathscope {

std::string cost_text(Cost cost);

// A suboptimality bound with two decimals, rounded up so that it still holds.
std::string bound_text(double bound);
// g for a table. It is a whole number if the search counts steps.
std::string g_text(const Ordering& ordering, Cost g);

// g for a sentence: "g = 3.00", or "depth 3".
std::string cost_so_far(const Ordering& ordering, Cost g);

// What a node is ranked by, as "f = 3.00 + 4.41 = 7.41".
std::string score_text(const OpenListInfo& list, const Ordering& ordering, const Event& event);

// A node's g, h and key for a table, each rounded.
ShownSum shown_score(const OpenListInfo& list, const Ordering& ordering, const Event& event);

}  // namespace pathscope
