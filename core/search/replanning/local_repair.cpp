// Keeps its path, and when a change breaks it searches only for a way round the break.

#include "search/each_algorithm.hpp"
#include "search/replanning/map_search.hpp"
#include "search/replanning/replanner.hpp"

namespace pathscope {
namespace {

class LocalRepair final : public Replanner {
 public:
  explicit LocalRepair(const Problem& problem) : Replanner(problem) { search_whole(); }

 private:
  bool ready() override { return !searching_; }
  Path plan() const override { return path_; }

  void notice(const std::vector<Cell>& /*changed*/) override {
    path_.erase(path_.begin(), std::ranges::find(path_, centre(agent_)));
    if (path_.empty()) {
      search_whole();
    } else {
      mend_first_break();
    }
  }

  void think() override {
    search_->expand();
    if (!search_->done()) return;
    searching_ = false;
    const Path detour = search_->path();
    if (path_.empty()) {
      path_ = detour;
      return;
    }
    if (detour.empty()) return search_whole();
    path_.insert(path_.erase(path_.begin() + from_, path_.begin() + end_), detour.begin(),
                 detour.end());
    cut_loops();
    mend_first_break();
  }

  void mend_first_break() {
    const auto broken = [&](Point from, Point to) {
      return map_.cost(cell_at(from), cell_at(to)) == kInfiniteCost;
    };
    const auto before = std::ranges::adjacent_find(path_, broken);
    if (before == path_.end()) return;
    const auto after = std::find_if(
        before + 1, path_.end(), [&](Point point) { return map_.grid().is_free(cell_at(point)); });
    if (after == path_.end()) return search_whole();
    from_ = before - path_.begin();
    end_ = after + 1 - path_.begin();
    search(cell_at(*before), cell_at(*after));
  }

  // When there is no old path, or the far side of the break cannot be reached.
  void search_whole() {
    path_.clear();

    search(agent_, query_.goal);
  }

  void search(Cell from, Cell to) {
    if (search_) search_->retire();
    search_.emplace(map_, from, to, problem_.workspace, report_);
    searching_ = true;
  }

  // A detour may double back along the old path.
  void cut_loops() {
    std::vector<NodeId> nodes(path_.size());
    std::ranges::transform(path_, nodes.begin(),
                           [&](Point point) { return graph_.node(cell_at(point)); });
    path_ = positions_of(without_loops(nodes));
  }

  Path path_;
  std::optional<MapSearch> search_;
  bool searching_ = false;
  std::ptrdiff_t from_ = 0;  // the part of the path that the search replaces
  std::ptrdiff_t end_ = 0;
};

}  // namespace

AlgorithmInfo local_repair_info() {
  using enum EventKind;
  return like_replanner(
      {.id = "local-repair",
       .label = "Local repair",
       .summary = "Walks to the goal, and searches again only round a break in its path.",
       .start = make_search<LocalRepair>,
       .guarantee =
           [](const GuaranteeContext& context) {
             return guarantee_without_news(context).value_or(unbounded_because(
                 "It keeps its old path, though a change may have made another shorter."));
           },
       .fix_settings =
           [](SearchSettings& settings) {
             settings.heuristic = kAutoHeuristic;
             settings.tie_break = TieBreak::LargerG;
           },
       .describe = describe_walks_end,
       .why_no_quiz =
           "There is no quiz for Local repair, because it searches again as the agent moves.",
       .pseudocode =
           {
               {"path ← A* from the agent to the goal"},
               {"until the agent is at the goal:", {Found}},
               {"  read what has changed", {Replanner::kNoticed}},
               {"  for each break, A* from side to side:", {Started, Retired}},
               {"    close n, the open node of lowest f", {Expanded}},
               {"    open its neighbours where cheaper", {Opened, Improved}},
               {"  if that fails: A* to the goal, or no path", {Exhausted}},
               {"  move one cell along the path", {Replanner::kMoved}},
           }});
}

}  // namespace pathscope
