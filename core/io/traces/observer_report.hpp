// Reads what the observer of a Python program prints: a line that describes the run, and then its
// events. observer/report.py writes them.
#pragma once

#include "analysis/traces/program_test.hpp"
#include "io/traces/trace_reader.hpp"

namespace pathscope {

class ObserverReport {
 public:
  // Throws InputError with the observer's own message, if it has one.
  ObserverReport(const std::string& output, std::string name, std::string source, Promise promise);

  const Json& head() const { return head_; }
  // The program's own maze, graph or states, with the run on it.
  OwnProblem own_problem() const;

  // For each world's own code.
  TraceReader events(TraceReader::Nodes nodes) const;
  SharedValue<ProgramNotes> notes() const { return notes_; }

 private:
  Json head_;
  std::vector<Json> events_;
  SharedValue<ProgramNotes> notes_;
};

// In maps/ and graphs/. Each gives a scene that plays the run on the program's own world, or the
// run on a scene that it was asked about. The third gives that scene in the observer's terms.
void read_own_maze(const ObserverReport& report, OwnProblem& own);
Trace watched_on_map(const ObserverReport& report, const Scene& asked);
Json map_for_observer(const Scene& asked);

void read_own_graph(const ObserverReport& report, OwnProblem& own);
void read_own_puzzle(const ObserverReport& report, OwnProblem& own);
void read_own_states(const ObserverReport& report, OwnProblem& own);
Trace watched_on_graph(const ObserverReport& report, const Scene& asked);
Json graph_for_observer(const Scene& asked);
Json puzzle_for_observer(const Scene& asked);

}  // namespace pathscope
