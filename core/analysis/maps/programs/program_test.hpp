// Tries a user's program on many small maps, and shrinks one on which it is wrong.
#pragma once

#include <functional>

#include "analysis/maps/programs/diagnosis.hpp"
#include "base/error.hpp"
#include "traces/maps/placing.hpp"

namespace pathscope {

// The program crashed, hung, or printed what cannot be read. The message has its standard error.
class ProgramFailure : public InputError {
 public:
  ProgramFailure(const std::string& cause, bool is_slow) : InputError(cause), is_slow(is_slow) {}

  bool is_slow;  // if so, the program is not run again to shrink the map
};

// Runs the program on a map. Throws ProgramFailure, or another InputError if it cannot be started.
using AskProgram = std::function<CellTrace(const MapScene& asked)>;

struct TestRequest {
  PaneSettings settings;  // only the corner rule and the `stated` rules count, unless `expects`
  StatedRules stated;
  bool expects = false;  // every run must be one that the settings' algorithm could make
  int seed = 1;
};

struct ProgramTest {
  static constexpr int kMostRuns = 300;

  int runs = 0;
  int maps = 0;
  Movement movement;  // the rules of movement that the program seems to follow
  bool has_terrain = false;
  double unit = 1;
  std::vector<std::string> notes;

  // These are set only if the program is wrong.
  std::optional<MapScene> counterexample;
  std::string result;             // the verdict on the counterexample, in words
  bool has_right_result = false;  // if so, only the program's steps are wrong
  std::vector<Cause> causes;
  bool shows_its_moves = true;  // false if its trace there hides whether it has diagonals

  std::string summary() const;
};

ProgramTest test_program(const AskProgram& ask, const TestRequest& request,
                         Progress* progress = nullptr);

}  // namespace pathscope
