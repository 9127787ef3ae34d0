// A node's numbers as the window writes them.
#pragma once

#include <string>

#include "base/shown_sum.hpp"
#include "events/open_list_info.hpp"

namespace pathscope {

std::string cost_text(Cost cost);

// A factor that is promised, rounded up so that it still holds.
std::string bound_text(double bound);
// For a table: a search that counts steps has a whole number there.
std::string g_text(const Ordering& ordering, Cost g);

// For a sentence: "g = 3.00", or "depth 3".
std::string cost_so_far(const Ordering& ordering, Cost g);

// What a node is ranked by, as "f = 3.00 + 4.41 = 7.41".
std::string score_text(const OpenListInfo& list, const Ordering& ordering, const Event& event);

// Its g, h and key for a table, rounded so that they add up.
ShownSum shown_score(const OpenListInfo& list, const Ordering& ordering, const Event& event);

}  // namespace pathscope
