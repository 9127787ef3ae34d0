// How a user's program is given a graph or a puzzle, and how its answer is played.
#include "io/graphs/graph_writers.hpp"
#include "io/traces/observer_report.hpp"
#include "views/search/traces/program.hpp"

namespace pathscope {
namespace {

constexpr Takes kOneGoalOnGraph = {feature::kGraph, feature::kSeveralGoals};

Scene graph_as_asked(const Scene& scene, const Program& /*program*/) {
  scene.world().check_ends();
  check_takes("A program", kOneGoalOnGraph, scene.world());
  return scene;
}

// Each direction has a row of its own, so the program need not know which edges are one-way.
std::vector<GivenPart> graph_parts(const Scene& asked) {
  const auto& world = asked.as<GraphWorld>();
  return {{"{graph}", to_arc_list(*world.graph), "edges.csv"},
          {"{nodes}", nodes_csv(world), "nodes.csv"},
          {"{start}", world.ends.start},
          {"{goal}", world.ends.goals.at(0)}};
}

std::shared_ptr<const Run> play_by_names(const Scene& asked, const Program& /*program*/,
                                         const Trace& answer, const RunOptions& options,
                                         Progress* progress) {
  Scene scene = asked;
  scene.panes = {{{}, kGraphTraceId}};
  scene.pane().trace = answer;
  return record_run(scene, progress, options);
}

Scene puzzle_as_asked(const Scene& scene, const Program& program) {
  if (!program.watch) check_takes("A command", kTakesMapsAndGraphs, scene.world());
  return scene;
}

}  // namespace

const ProgramRules& graph_programs() {
  static const ProgramRules rules = {kOneGoalOnGraph, "Test on many graphs", graph_as_asked,
                                     graph_parts,     graph_for_observer,    watched_on_graph,
                                     play_by_names,   test_on_graphs};
  return rules;
}

// Only a watched program is given a puzzle.
const ProgramRules& puzzle_programs() {
  static const ProgramRules rules = {kTakesPuzzles, "Test on many boards", puzzle_as_asked,
                                     nullptr,       puzzle_for_observer,   watched_on_graph,
                                     play_by_names, test_on_puzzles};
  return rules;
}

}  // namespace pathscope
