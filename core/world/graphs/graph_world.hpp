// A graph as a world, with its start and goals.
#pragma once

#include "world/graphs/named_graph.hpp"
#include "world/pane_settings.hpp"
#include "world/world.hpp"

namespace pathscope {

struct GraphWorld : World {
  SharedValue<NamedGraph> graph;
  GraphEnds ends;

  explicit GraphWorld(NamedGraph named = {{}, {}, true}, GraphEnds named_ends = {})
      : graph(share(std::move(named))), ends(std::move(named_ends)) {}

  bool has_ends() const { return !ends.start.empty() && !ends.goals.empty(); }

  Bounds bounds() const override;
  bool has_node(const NodeKey& key) const override { return graph->find(key.name) != kNoNode; }
  std::string size_in_words() const override;
  std::string ends_in_words() const override;
  std::size_t bytes_beyond(const World& other) const override;
  void choose_ends(const std::optional<std::string>& from,
                   const std::optional<std::string>& to) override;
  void check_ends() const override;
  std::string settle(const PaneSettings& first_pane) override;
  void arrange(const PaneSettings& first_pane) override;
  void swap_ends() override;
  void clear() override { *this = GraphWorld(); }

  friend bool operator==(const GraphWorld&, const GraphWorld&) = default;

 private:
  Features own_features(Features asked) const override;
};

// Whether the pane plays a trace that came with neither its graph nor positions. Then only its
// search tree can be shown.
bool is_bare_tree(const GraphWorld& world, const PaneSettings& pane);

}  // namespace pathscope
