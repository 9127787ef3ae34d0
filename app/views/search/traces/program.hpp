// A user's own search: a command, or a Python program that is watched. A command is never saved,
// and nothing here is ever taken from a file to be run.
#pragma once

#include <functional>
#include <map>

#include "analysis/runs/run.hpp"
#include "analysis/traces/program_test.hpp"
#include "io/json/json.hpp"

namespace pathscope {

class ObserverReport;

// A Python program, and how to run it.
struct Script {
  std::string path;  // only a name, if it has no file
  std::string text;
  bool has_file = true;
  std::string folder = {};  // in which it runs; empty for the present one
  std::string interpreter = {};
  std::vector<std::string> arguments = {};
  std::string input = {};
  std::string function = {};                            // that makes the search; empty for any
  int search = 1;                                       // which of its searches, from 1
  std::map<std::string, std::string> corrections = {};  // by the keys of kRoles

  std::string name() const;
  friend bool operator==(const Script&, const Script&) = default;
};

// What is found by watching, and can be corrected: each key, with its label.
inline constexpr std::array<std::pair<const char*, const char*>, 7> kRoles = {
    {{"frontier", "Open list"},
     {"state", "State"},
     {"g", "g"},
     {"h", "h"},
     {"f", "f"},
     {"parent", "Parent"},
     {"path", "Path"}}};

// What has been learned by watching a script's own run.
struct Watch {
  Script script;
  OwnProblem own;
  std::string world;  // "map", "graph", "puzzle" or "states"
  // Expressions, by the keys of kRoles. "function" and "world" name those too.
  std::map<std::string, std::string> found;
  bool names_goal = true;  // otherwise the node at which it ends stands for one
  std::string setup;       // what the observer needs to call the search again

  // What was found, in a few short lines.
  std::vector<std::string> summary() const;
};

struct Program {
  // Marks in its words, such as `{map}`, become the problem: see ProgramRules::given.
  std::vector<std::string> command;
  StatedRules stated = {};
  double seconds = 10;  // after which a run is stopped
  int revision = 0;     // goes up to ask for a new run, as when its source is saved
  std::shared_ptr<const Watch> watch = {};  // if set, this is run and not the command

  friend bool operator==(const Program&, const Program&) = default;
};

// What stands in a command for a part of the problem.
struct GivenPart {
  const char* mark;
  std::string text;
  const char* file =
      nullptr;  // if set, the mark becomes the path of such a file, with the text in it
};

// How programs run in one kind of world.
struct ProgramRules {
  Takes takes;  // what a program of this world can be given
  const char* test_label;
  // The scene as the program receives it. Throws InputError if it cannot be given that.
  Scene (*as_asked)(const Scene& scene, const Program& program);
  // For a command. The first is also its standard input.
  std::vector<GivenPart> (*given)(const Scene& asked);
  Json (*for_observer)(const Scene& asked);
  Trace (*watched)(const ObserverReport& report, const Scene& asked);
  std::shared_ptr<const Run> (*play)(const Scene& asked, const Program& program,
                                     const Trace& answer, const RunOptions& options,
                                     Progress* progress);
  ProgramTest (*test)(const AskProgram& ask, const TestRequest& request, Progress* progress);
};

const ProgramRules& map_programs();
const ProgramRules& graph_programs();
const ProgramRules& puzzle_programs();

inline const ProgramRules& programs_of(const Scene& scene) {
  return scene.by_world(map_programs, graph_programs, puzzle_programs)();
}

struct Asking {
  int most_steps = 0;    // it is stopped after so many expansions; 0 for no limit
  bool is_shown = true;  // its variables are wanted
  // Called from time to time with the trace that a command has printed so far.
  std::function<void(Trace)> on_part = {};
};

// Runs the program on a scene from as_asked(). Throws as an AskProgram does.
Trace ask_program(const Program& program, const Scene& asked, const Asking& asking = {},
                  Progress* progress = nullptr);

// Runs it on the scene, and judges the run. A watched program's own run is not made again.
std::shared_ptr<const Run> run_program(const Program& program, const Scene& scene,
                                       const RunOptions& options = {},
                                       Progress* progress = nullptr);

// Tests it in the world of its own problem, or else in that of `scene`.
ProgramTest test_program(const Program& program, const Scene& scene, TestRequest request,
                         Progress* progress = nullptr);

}  // namespace pathscope
