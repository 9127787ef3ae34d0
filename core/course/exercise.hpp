// A small search as a student works it by hand: plain lists of nodes, edges and estimates.
#pragma once

#include <array>

#include "base/node_key.hpp"
#include "base/random.hpp"
#include "world/scene.hpp"

namespace pathscope {

// The limits of an exercise that fits on paper.
constexpr int kMostPaperSteps = 100;
constexpr int kLongestPaperSide = 50;
constexpr std::size_t kMostPaperNodes = 40;

// Why a student's order of expansions could not be marked; empty if it can.
std::string why_unmarkable(const Scene& scene);

// One of the ways in which students round. The first of the list is exact.
struct WayToRound {
  double root_two;
  double parts;  // costs are rounded to multiples of 1 / parts; 0 for no rounding
};

constexpr std::array<WayToRound, 6> kWaysToRound = {
    {{kRootTwo, 0}, {kRootTwo, 100}, {kRootTwo, 10}, {1.41, 0}, {1.4, 0}, {1.4, 10}}};

inline double rounded_by(const WayToRound& way, double value) {
  return way.parts == 0 ? value : std::round(value * way.parts) / way.parts;
}

// One cost under each of kWaysToRound.
using Roundings = std::array<double, kWaysToRound.size()>;

struct Exercise {
  struct Arc {
    NodeId to;
    Roundings cost;
  };
  struct Node {
    NodeKey key;
    bool is_wall = false;
    bool is_goal = false;
    Roundings h = {};
    std::vector<Arc> arcs = {};
  };

  // Throws InputError for a scene that cannot be marked, or is too large for paper.
  explicit Exercise(const Scene& given);

  // kNoNode if there is none. The letter case of a name does not count.
  NodeId find(const NodeKey& key) const;
  // Whether nodes are written as cells, and not by name.
  bool has_cells() const { return nodes.front().key.cell.has_value(); }
  std::string name(NodeId node) const { return nodes[node].key.text(); }

  Scene scene;  // with its settings as they take effect
  Ordering::By by = Ordering::By::F;
  bool is_stack = false;
  std::vector<Node> nodes;
  NodeId start = 0;
};

// The headings of the table that a student fills in: the step, the node, its values, the frontier.
std::vector<std::string> exercise_headings(const PaneSettings& settings);

// Makes a random scene of some kind.
using SceneDrawer = std::function<Scene(Random&)>;

// How one kind of world is set as homework.
struct PaperRules {
  const char* noun;   // "map"
  const char* node;   // what a student writes: "a cell (x, y)"
  std::string limit;  // the largest size for paper: "50 cells a side"
  bool (*fits)(const Scene&);
  // Why the settings cannot be worked by hand in this world; empty if they can.
  std::string (*why_unmarkable)(const PaneSettings& in_force);
  std::vector<Exercise::Node> (*nodes_by_hand)(const Scene&);
  // The world with only what a search sees. Throws InputError if it cannot serve as a model.
  Scene (*search_alone)(const Scene&);
  SceneDrawer (*like)(const Scene& model);
  // For a model that is too large for paper: a maker of small scenes of its kind, their size in
  // words, and the fewest and the most steps of their searches.
  SceneDrawer (*small_like)(const Scene& model);
  const char* small_size;
  std::pair<int, int> small_steps;
};
const PaperRules& map_paper_rules();
const PaperRules& graph_paper_rules();
// The scene must not be a puzzle, which has no rules. why_unmarkable() refuses one.
inline const PaperRules& paper_rules_of(const Scene& scene) {
  return scene.by_world(map_paper_rules, graph_paper_rules, graph_paper_rules)();
}

}  // namespace pathscope
