// One thing that is wrong with another program's search: what shows it, and what to change.
#pragma once

#include "traces/model/model_search.hpp"

namespace pathscope {

struct Cause {
  const char* id;  // as the command line spells it
  bool is_fault;   // otherwise it is advice
  int step;        // the step that shows this cause
  std::optional<NodeKey> node;
  std::string headline;
  std::string evidence;
  std::string remedy;
  std::optional<CodePart> part = {};  // where in a program it lies
  int source_line = 0;                // that part's line in a watched program; 0 if unknown

  std::string message() const;
};

Cause fault_at(const char* id, const Sign& sign, std::string headline, std::string remedy,
               std::optional<CodePart> part = {});

Cause as_advice(Cause cause);

// Those that are found in more than one way.
Cause illegal_move_at(const Sign& sign);
Cause wrong_g_at(const Sign& sign, std::string remedy = "");
Cause wrong_sum_at(const Sign& sign, SearchModel::Sum sum);

}  // namespace pathscope
