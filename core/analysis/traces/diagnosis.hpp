// The causes of the faults in another program's search, in any world, and what to change.
#pragma once

#include "analysis/traces/cause.hpp"
#include "traces/model/following.hpp"

namespace pathscope {

struct Run;

struct Diagnosis {
  std::vector<Cause> causes;             // the one to mend first comes first, and advice last
  std::string conventions;               // a sentence on how the program was taken to count
  std::vector<std::string> notes;        // what was passed over, or could not be judged
  bool has_wrong_result = false;         // the program's path is illegal, missing or too long
  std::optional<Following> fitted = {};  // the model that explains its steps

  const Cause* root_fault() const {
    return !causes.empty() && causes.front().is_fault ? &causes.front() : nullptr;
  }
  // Whether its result or one of its steps is wrong. A slip that has done neither does not count.
  bool fails() const;
};

// What a world knows about a run on it.
struct Evidence {
  ObservedSearch seen;
  Ground ground;
  bool has_wrong_result = false;
  std::optional<double> shortest = {};
  std::vector<NodeId> best = {};   // a shortest path
  std::vector<Cause> causes = {};  // those that need no model, such as illegal moves
  // False for a search that is not one open list from one start, such as a bidirectional one.
  bool can_be_modelled = true;
  bool is_ours = false;  // one of our own algorithms made it, and those say what they promise
  bool has_usable_g = true;
  bool is_tree_search = false;  // it keeps no closed list by design
  bool judges_h = true;
  double unit = 1;           // what a cost of 1 is in the program's own numbers
  double h_slack = 0;        // beyond the rounding of `seen`
  std::string about_h = {};  // a sentence that names its formula
  std::string good_h = {};   // a sentence on which h to use
  // Its formula overestimates elsewhere, whether or not it does so in this run.
  std::optional<Sign> overestimate_elsewhere = {};
  std::string long_path_remedy = {};  // if the world knows one
};

// The run must play a trace, and have its verdict.
Diagnosis diagnose(const Run& run, const Evidence& evidence, Progress* progress = nullptr);

}  // namespace pathscope
