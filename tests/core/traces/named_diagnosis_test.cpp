// Naming the bug in another program's search on a graph or a puzzle.
#include <map>
#include <set>

#include "analysis/runs/run.hpp"
#include "analysis/traces/program_test.hpp"
#include "io/load.hpp"
#include "io/traces/program_output.hpp"
#include "support/check.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

enum class NamedBug {
  None,
  StopsEarly,
  IgnoresCheaper,
  TakesDearer,
  KeepsPriority,
  Overestimates,
  EdgeAsG,
  FAsG,
  NoClosedList
};

// A problem by names, as a program would hold it.
struct NamedProblem {
  std::string start;
  std::string goal;
  std::function<std::vector<std::pair<std::string, double>>(const std::string&)> moves;
  std::function<double(const std::string&)> h;
};

NamedProblem problem_in(const Scene& scene) {
  if (scene.holds<PuzzleWorld>()) {
    const auto moves = [](const std::string& name) {
      std::vector<std::pair<std::string, double>> found;
      for (const Board& next : Board::parse(name).successors()) found.emplace_back(next.name(), 1);
      return found;
    };
    return {scene.as<PuzzleWorld>().board.name(), Board::solved(3).name(), moves,
            [](const std::string& name) {
              return estimate_moves(Board::parse(name), Board::solved(3).homes(),
                                    TileEstimate::Manhattan);
            }};
  }
  const auto graph = scene.as<GraphWorld>().graph;
  const auto moves = [graph](const std::string& name) {
    std::vector<std::pair<std::string, double>> found;
    for (const auto& [from, to, cost, is_one_way] : graph->links) {
      if (graph->nodes[from].name == name) found.emplace_back(graph->nodes[to].name, cost);
      if (graph->nodes[to].name == name && !is_one_way)
        found.emplace_back(graph->nodes[from].name, cost);
    }
    return found;
  };
  const GraphEnds& ends = scene.as<GraphWorld>().ends;
  return {ends.start, ends.goals[0], moves, [graph](const std::string& name) {
            return graph->nodes[graph->find(name)].h.value_or(0);
          }};
}

// A plain A*, which shares no code with ours. The seed chooses its habits, and breaks its ties.
class NamedSearch {
 public:
  NamedSearch(const Scene& scene, NamedBug bug, std::uint64_t seed)
      : problem_(problem_in(scene)), bug_(bug), random_(seed) {}

  std::string printed(int most_steps) {
    print("source", problem_.start, "", 0);
    print("destination", problem_.goal, "", 0);
    push(problem_.start, "", 0);
    for (int steps = 0; !heap_.empty() && !has_arrived_; ++steps) {
      if (steps == most_steps) return text_;
      take_next();
    }
    return text_ + R"({"type": "end"})" + "\n";
  }

 private:
  using enum NamedBug;

  double h(const std::string& node) const {
    return problem_.h(node) * (bug_ == Overestimates ? 3 : h_share_);
  }
  void print(const char* type, const std::string& node, const std::string& parent, double g) {
    text_ += fmt::format(R"({{"type": "{}", "id": "{}", "pId": {}, "g": {}, "f": {}}})"
                         "\n",
                         type, node, parent.empty() ? "null" : '"' + parent + '"', g, g + h(node));
  }
  void push(const std::string& node, const std::string& parent, double g) {
    const bool is_known = best_.contains(node);
    best_[node] = {g, parent};
    if (!is_known || bug_ != KeepsPriority)
      heap_.emplace(g + h(node), random_.next(), node, g, parent);
  }

  void take_next() {
    auto [f, tie, node, g, parent] = heap_.extract(heap_.begin()).value();
    const bool is_stale = !closed_.insert(node).second && bug_ != NoClosedList;
    if (is_stale && !prints_stale_) return;
    if (!is_stale && bug_ != NoClosedList) std::tie(g, parent) = best_[node];
    print("expanding", node, parent, g);
    has_arrived_ = node == problem_.goal;
    for (const auto& [next, cost] : problem_.moves(node)) {
      if (has_arrived_ || is_stale) return;
      relax(node, next, bug_ == EdgeAsG ? cost : bug_ == FAsG ? g + h(node) + cost : g + cost);
    }
  }

  void relax(const std::string& from, const std::string& node, double g) {
    if (closed_.contains(node) && bug_ != NoClosedList) return;
    const bool is_taken = !best_.contains(node) || bug_ == TakesDearer || bug_ == NoClosedList ||
                          (g < best_[node].first && bug_ != IgnoresCheaper);
    if (is_taken || (prints_every_offer_ && g >= best_[node].first))
      print(bug_ == TakesDearer && best_.contains(node) ? "updating" : "generating", node, from, g);
    if (!is_taken) return;
    push(node, from, g);
    has_arrived_ = bug_ == StopsEarly && node == problem_.goal;
  }

  NamedProblem problem_;
  NamedBug bug_;
  Random random_;
  double h_share_ = random_.chance(0.8) ? 1 : 0.5;
  bool prints_stale_ = random_.chance(0.5);
  bool prints_every_offer_ = random_.chance(0.3) && bug_ == None;
  std::map<std::string, std::pair<double, std::string>> best_;
  std::set<std::string> closed_;
  std::set<std::tuple<double, std::uint64_t, std::string, double, std::string>> heap_;
  bool has_arrived_ = false;
  std::string text_;
};

ProgramTest tested_on_graphs(NamedBug bug, int seed) {
  Random random(seed);
  return test_on_graphs(
      [&](const Scene& asked, int /*most_steps*/) {
        const std::string printed = NamedSearch(asked, bug, random.next()).printed(500);
        ProgramOutput output(asked);
        output.take(printed);
        if (printed.ends_with("\"end\"}\n")) return output.whole();
        Trace stopped = *output.so_far();
        stopped.program = share(ProgramNotes{"It was stopped.", true});
        return stopped;
      },
      {.settings = {}, .stated = {}, .seed = seed});
}

TEST_CASE("slow: 2,550 correct runs on graphs draw no fault") {
  for (int seed = 1; seed <= 17; ++seed) {
    const ProgramTest test = tested_on_graphs(NamedBug::None, seed);
    INFO((test.counterexample ? describe(*test.counterexample) + test.causes.at(0).message() : ""));
    REQUIRE((!test.counterexample && test.maps == 150));
  }
}

TEST_CASE(
    "slow: on graphs, the test finds each planted bug, names it first and shrinks its graph") {
  using enum NamedBug;
  for (const auto& [bug, id] : {std::pair{StopsEarly, "stops_early"},
                                {IgnoresCheaper, "cheaper_route_ignored"},
                                {TakesDearer, "dearer_route_taken"},
                                {KeepsPriority, "stale_priority"},
                                {Overestimates, "overestimates"},
                                {EdgeAsG, "g_not_accumulated"},
                                {FAsG, "f_used_as_g"},
                                {NoClosedList, "no_closed_list"}}) {
    for (int seed = 1; seed <= 8; ++seed) {
      const ProgramTest test = tested_on_graphs(bug, seed);
      INFO(std::string(id), " ", seed,
           (test.counterexample ? test.causes.at(0).message() + describe(*test.counterexample)
                                : ""));
      REQUIRE(test.counterexample);
      CHECK(std::string(test.causes.at(0).id) == std::string(id));
      CHECK(test.counterexample->as<GraphWorld>().graph->links.size() <= 12);
    }
  }
}

std::shared_ptr<const Run> checked_on_puzzle(int moves, NamedBug bug, int seed) {
  const Scene puzzle(PuzzleWorld(Board::solved(3).scrambled(moves, seed)));
  return record_run(load_trace(NamedSearch(puzzle, bug, seed).printed(100'000), "", puzzle).scene);
}

TEST_CASE("slow: 450 correct runs on puzzles draw no fault") {
  for (int seed = 1; seed <= 450; ++seed) {
    const auto run = checked_on_puzzle(1 + seed % 16, NamedBug::None, seed);
    REQUIRE_MESSAGE((run->diagnosis.root_fault() == nullptr && !run->diagnosis.fails()), seed);
  }
}

TEST_CASE("slow: on a puzzle, a bug that makes the solution longer is named") {
  for (const auto& [bug, id] : {std::pair{NamedBug::Overestimates, "overestimates"},
                                {NamedBug::FAsG, "f_used_as_g"},
                                {NamedBug::EdgeAsG, "g_not_accumulated"}}) {
    int harmed = 0;
    for (int seed = 1; seed < 200 && harmed < 3; ++seed) {
      const auto run = checked_on_puzzle(18, bug, seed);
      if (run->verdict.finding != Verdict::Finding::Longer) continue;
      ++harmed;
      CHECK(run->diagnosis.causes.at(0).id == std::string(id));
    }
    CHECK_MESSAGE(harmed == 3, std::string(id));
  }
}

}  // namespace
}  // namespace pathscope
