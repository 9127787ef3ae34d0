// A general search with switches. Their settings give the textbook's algorithms and the usual
// slips.
#pragma once

#include <set>
#include <unordered_map>

#include "traces/model/observed_search.hpp"

namespace pathscope {

// The defaults are those of a correct A*.
struct SearchModel {
  enum class Take { LowestKey, Oldest, Newest, Any };
  // What a move's cost is added to, to give g. With Moves, every move counts 1.
  enum class Sum { ParentsG, Nothing, ParentsF, Moves };
  // What it does with another way to an open node. The first two act only on a cheaper one.
  enum class SecondWay { Updates, UpdatesGAlone, AddsDuplicate, Ignores, Overwrites };
  enum class Closed { ForGood, Reopens, Never };

  Take take = Take::LowestKey;
  Ordering::By key = Ordering::By::F;
  Sum sum = Sum::ParentsG;
  SecondWay second_way = SecondWay::Updates;
  Closed closed = Closed::ForGood;
  GoalTest goal_test = GoalTest::OnExpanding;
  unsigned skipped_directions = 0;  // a bit for each
  double h_factor = 1;

  // Only then does the order of expansions depend on g.
  bool orders_by_cost() const { return take == Take::LowestKey && key != Ordering::By::H; }
};

// The open list and the closed list of such a search. Its user decides which node is expanded.
class ModelSearch {
 public:
  static constexpr int kNoWay = -1;

  // A path to a node.
  struct Way {
    NodeId node;
    int parent = kNoWay;
    double g = 0;
    double cost = 0;                 // by the world's rules, whatever g says
    std::optional<double> key = {};  // none if it depends on an h that is not known
    int step = 0;
    int earlier = kNoWay;    // the way to the same node that was offered before this one
    bool is_forced = false;  // an open node takes it, whatever the model would do
  };
  struct Node {
    int way = kNoWay;     // the one that it has taken
    int latest = kNoWay;  // the one that was offered last
    int closed_at = 0;    // 0 while it is open
    // A search that is careless with its queue may hold it anywhere between these two keys.
    std::optional<double> listed_key = {};
    std::optional<double> least_key = {};
    bool is_improved = false;
  };
  enum class Effect { Opened, Changed, Refused };

  // `rank` breaks ties in next(): the lower goes first.
  ModelSearch(const SearchModel& model, NodeValues h, Rounding rounding,
              std::function<int(NodeId)> rank = {});

  // Null until the node has been offered.
  const Node* find(NodeId node) const;
  const Way& way(int index) const { return ways_[index]; }
  const Way& way_to(NodeId node) const { return ways_[nodes_.at(node).way]; }
  bool is_exhausted() const { return open_.empty(); }
  int step() const { return step_; }

  Way first_way(NodeId start, double g = 0) const;
  Way way_over(int parent, NodeId to, double cost) const;
  std::optional<double> key_of(NodeId node, double g) const;
  Effect offer(Way way);

  // An open node that must be expanded before one with this key. kNoNode if there is none.
  NodeId first_before(NodeId node, std::optional<double> key) const;
  NodeId first_before(NodeId node) const { return first_before(node, nodes_.at(node).least_key); }
  NodeId next() const { return std::get<2>(*open_.begin()); }
  // Begins a step, in which the way's node is expanded with that way.
  void close(int way);

 private:
  bool takes(const Way& way, const Node& node) const;
  void list(NodeId id, std::optional<double> key);

  SearchModel model_;
  NodeValues h_;
  Rounding rounding_;
  std::function<int(NodeId)> rank_;
  std::vector<Way> ways_;
  std::unordered_map<NodeId, Node> nodes_;
  std::set<std::tuple<double, int, NodeId>> open_;  // those whose keys are known
  int step_ = 0;
};

}  // namespace pathscope
