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

  bool is_slow;  // so that trying it again and again would take long
};

// Throws ProgramFailure, or another InputError if the program cannot be run at all.
using AskProgram = std::function<CellTrace(const MapScene& asked)>;

struct TestRequest {
  PaneSettings settings;  // its corners count, its stated rules, and for `expects` all of it
  StatedRules stated;
  bool expects = false;  // that every run is one that the plan's algorithm could make
  int seed = 1;
};

struct ProgramTest {
  static constexpr int kMostRuns = 300;

  int runs = 0;
  int maps = 0;
  Movement movement;  // as the program was taken to have it
  bool has_terrain = false;
  double unit = 1;
  std::vector<std::string> notes;

  // If it is wrong.
  std::optional<MapScene> counterexample;
  std::string result;             // on that map, in words
  bool has_right_result = false;  // then only its steps are wrong
  std::vector<Cause> causes;
  bool shows_its_moves = true;  // there; a run without any diagonal does not

  std::string summary() const;
};

ProgramTest test_program(const AskProgram& ask, const TestRequest& order,
                         Progress* progress = nullptr);

}  // namespace pathscope
