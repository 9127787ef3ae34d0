// A puzzle, made ready for one search: its heuristics, its space and its verdict.

#include "analysis/graphs/named_diagnosis.hpp"
#include "analysis/graphs/named_search.hpp"
#include "analysis/maps/reference_search.hpp"
#include "base/lookup.hpp"
#include "space/graphs/graph_reference.hpp"
#include "space/puzzles/puzzle_space.hpp"
#include "traces/graphs/graph_trace_player.hpp"

namespace pathscope {
namespace {

// The space itself says why a board has no solution.
constexpr PathTerms kPuzzleTerms = {"puzzle", "",
                                    [](double cost) { return counted(std::llround(cost), "move"); },
                                    "No solution", ""};

constexpr std::array kGapMoves = {"the gap right", "the gap left", "the gap down", "the gap up"};

TileEstimate tile_estimate_of(const Scene& scene) {
  return static_cast<TileEstimate>(&heuristic_in(scene) - puzzle_rules().heuristics.data());
}

std::vector<Board> boards_along(const Outcome& outcome, const NodeNames& names) {
  std::vector<Board> boards;
  for (const NodeId node : outcome.best_nodes())
    boards.push_back(Board::parse(names.name(names.state(node))));
  return boards;
}

class PreparedPuzzle final : public PreparedNamedWorld {
 public:
  explicit PreparedPuzzle(const Scene& scene)
      : PreparedNamedWorld(scene),
        puzzle_(scene.as<PuzzleWorld>()),
        estimate_(tile_estimate_of(scene)) {
    start_ = puzzle_.board.name();
    goal_ = puzzle_.goal.name();
  }

  PathCheck check(const Outcome& outcome, const NodeNames& names) const override {
    return measure_slides(puzzle_, boards_along(outcome, names));
  }

  Verdict judge(const Outcome& outcome, const NodeNames& names, Workspace& /*workspace*/,
                Progress* progress, KnownReferences* /*known*/) const override {
    Verdict verdict;
    verdict.terms = &kPuzzleTerms;
    verdict.proof = "No solution has fewer moves.";
    const char* why_hopeless = PuzzleSpace(puzzle_, TileEstimate::Zero).why_hopeless();
    verdict.obstruction = why_hopeless != nullptr            ? why_hopeless
                          : outcome.status == Status::NoPath ? outcome.halt
                                                             : "";
    if (!outcome.best_nodes().empty()) verdict.take(check(outcome, names));
    if (puzzle_.is_solvable()) {
      const auto known = verdict.cost ? boards_along(outcome, names) : std::vector<Board>();
      for (const Board& board : shortest_slides(puzzle_, known, progress)) {
        verdict.shortest = verdict.best_stops.size();
        verdict.best_stops.push_back({board.name(), *verdict.shortest});
      }
      verdict.is_too_hard = !verdict.shortest;
    }
    verdict.conclude(outcome, settings_);
    return verdict;
  }

  void examine(Run& run, Progress* progress) const override {
    if (played_trace(settings_) == nullptr) return;
    PuzzleSpace space(puzzle_, TileEstimate::Zero);
    const auto node_named = [&](const std::string& name) {
      return space.number(traced_board(name, puzzle_.board.side));
    };
    // An overestimate does harm only on a shortest path, and the true costs there are known.
    std::unordered_map<NodeId, double> truth;
    for (const Verdict::Stop& stop : run.verdict.best_stops)
      truth[node_named(stop.name)] = *run.verdict.shortest - stop.cost;
    const auto to_goal = [&](NodeId node) {
      return truth.contains(node) ? std::optional(truth.at(node)) : std::nullopt;
    };
    Ground ground = {space, [&](NodeId node) { return space.name(node); }, to_goal};
    ground.direction_names = kGapMoves;
    ground.direction = [&](NodeId from, NodeId to) {
      const int change = space.board(to).place_of(0) - space.board(from).place_of(0);
      return (std::abs(change) == 1 ? 0 : 2) + (change < 0);
    };
    examine_graph_trace(run, ground, node_named, progress);
  }

 private:
  std::unique_ptr<Space> make_space() const override {
    const GraphTrace* trace = played_trace(settings_);
    return trace != nullptr ? space_of_trace(puzzle_, *trace)
                            : std::make_unique<PuzzleSpace>(puzzle_, estimate_);
  }

  PuzzleWorld puzzle_;
  TileEstimate estimate_;
};

}  // namespace

const WorldRules& puzzle_rules() {
  // In the order of TileEstimate.
  static const std::vector<NamedHeuristic> table = {
      heuristics().front(),
      {"misplaced", "Misplaced tiles", "How many tiles are not in their place.", Metric::Table},
      {"manhattan", "Manhattan",
       "The sum, over all tiles, of the rows and columns between the tile and its goal place.",
       Metric::Table},
      {"linear-conflict", "Linear conflict",
       "Manhattan, plus 2 for each tile that must leave its own row or column to let another pass.",
       Metric::Table}};
  static const WorldRules rules = {
      table,
      [](const Scene&, const PaneSettings& pane) -> const NamedHeuristic& {
        const std::string id = lower_case(pane.heuristic);
        return find_row(std::span(table), id == kAutoHeuristic ? "manhattan" : id,
                        "puzzle heuristic");
      },
      [](const Scene& scene, Progress*, const PreparedWorld*) -> std::unique_ptr<PreparedWorld> {
        return std::make_unique<PreparedPuzzle>(scene);
      }};
  return rules;
}

EstimateCheck check_puzzle_heuristic(const Scene& scene, Progress* /*progress*/) {
  const Board goal = scene.as<PuzzleWorld>().goal;
  PuzzleSpace space({goal, goal}, tile_estimate_of(scene));
  return check_pane_estimates(
      scene.pane(), space, depths_from_goal(space),
      [&](const std::string& name) { return space.number(traced_board(name, goal.side)); });
}

}  // namespace pathscope
