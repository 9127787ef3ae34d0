// Verdicts on searches, as `pathscope solve` gives them. What this header declares keeps working in
// every later release. docs/library.md has an example.
#pragma once

#include <pathscope/pathscope.hpp>

namespace pathscope {
inline namespace v1 {

struct TimedSolution {
  Solution solution;
  double seconds = 0;  // of the search alone, without the validator
  std::string fault;   // what the validator has against the path; then there is no cost
};

// What the settings promise, whatever the start and the goal.
struct SearchGuarantee {
  std::string headline;  // as "Shortest path"
  std::string reason;
  std::optional<double> factor;  // a path costs at most this many times the least
};

// Whether the answer is right, by a validator and a reference search that share none of the
// settings.
struct SearchVerdict {
  enum class Finding {
    Shortest,
    Longer,
    Illegal,      // the path breaks a rule
    Unreachable,  // rightly no path
    Missed,       // no path, but there is one
    Stopped,      // at a limit
    Unknown,      // a legal path or none, with nothing exact to compare it with
  };

  Finding finding = Finding::Stopped;
  std::string headline;        // as "Shortest grid path, 41.21"
  std::string plain_headline;  // as "Shortest path, 41.21"
  std::string explanation;
  std::optional<double> shortest;
  std::string compared_with;  // what `shortest` is the cost of, as "cheapest grid path"
  bool reachable = false;
  std::optional<Position> nearest_reachable;  // on a map whose goal is not
};

// A path that a search gave on its way to a better one.
struct Improvement {
  double cost = 0;
  std::vector<Waypoint> path;
  std::uint64_t expanded = 0;  // by then
  std::uint64_t samples = 0;
  double weight = 1;  // of an anytime A*, and the factor by which `cost` may exceed the least
  double bound = 1;
};

struct Report {
  Solution solution;  // a search that was stopped gives its best path so far
  SearchVerdict verdict;
  SearchGuarantee guarantee;
  AlgorithmEntry algorithm;
  std::optional<std::string> heuristic;  // none if the algorithm uses none
  std::optional<std::uint64_t> samples;  // of a planner that draws them
  std::vector<Improvement> improvements;
  std::vector<std::string> notes;  // what was assumed about a file, and the settings without effect

  // In a graph or a puzzle: the path's nodes and, for up to 10,000 expansions, their order.
  std::vector<std::string> nodes;
  std::optional<std::vector<std::string>> order;
};

// A whole scene, with its own start, goal and settings. Its world may be a map, a graph or a
// puzzle.
class SceneSolver {
 public:
  // Any file that the program opens, "example:NAME" or "tiles:BOARD". `settings` override its own.
  // They may also give "from" and "to", and answer the file's questions with "column", "cell",
  // "layer" and the readers' keys of `--set`. It needs the target pathscope::core.
  static SceneSolver load(const std::string& path, const Settings& settings = {});
  // SearchOptions would also replace every setting of the scene with its default.
  template <std::same_as<SearchOptions> Options>
  static SceneSolver load(const std::string& path, const Options& settings) = delete;

  Report report() const;

 private:
  friend struct Access;
  struct Contents;
  explicit SceneSolver(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}
  std::shared_ptr<const Contents> contents_;
};

}  // namespace v1
}  // namespace pathscope
