#include "support/graphs.hpp"

#include "draw/label_placer.hpp"
#include "io/files.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/graphs/graph_view.hpp"
#include "views/search/search_view.hpp"
#include "views/search/tree/tree_folding.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

Vec node_on_screen(const Driver& user, const std::string& name) {
  const Point at = graph_in(user.scene()).nodes.at(graph_in(user.scene()).find(name)).at;
  return user.at(at.x, at.y);
}

TEST_CASE("window: a graph is drawn, its inconsistent edge found, and it is saved and reopened") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.key("Ctrl+N");
  user.click("A graph");
  user.click("Create");
  for (const auto& [name, x, y, h] : {std::tuple{"S", -10, 0, "2"},
                                      {"A", -4, -5, "4"},
                                      {"B", -4, 5, "1"},
                                      {"C", 2, 0, "1"},
                                      {"G", 10, 0, "0"}}) {
    user.click(user.at(x, y));
    user.type(name);
    user.key("Tab");
    user.type(h);
    user.key("Return");
  }
  user.key("A");
  for (const auto& [from, to, cost] : {std::tuple{"S", "A", "1"},
                                       {"S", "B", "1"},
                                       {"A", "C", "1"},
                                       {"B", "C", "2"},
                                       {"C", "G", "3"}}) {
    user.drag({node_on_screen(user, from), node_on_screen(user, to)});
    user.type(cost);
    user.key("Return");
  }
  CHECK_HAS(user.probe.text, "legend: Inconsistent");
  user.key("G");
  user.click(node_on_screen(user, "G"));
  user.key("End");
  CHECK_HAS(user.probe.text, "Not shortest, 6");
  user.click("Check");
  CHECK_HAS(user.probe.text, "h(A) = 4 > 1 + 1 = cost(A, C) + h(C)");

  const Scene drawn = user.scene();
  CHECK(drawn.as<GraphWorld>().graph->links ==
        load("example:inconsistent").scene.as<GraphWorld>().graph->links);
  user.key("Ctrl+S");
  user.type(folder.path("drawn"));
  user.key("Return");
  user.key("N");
  user.click(node_on_screen(user, "C"), 1);
  CHECK(graph_in(user.scene()).links.size() == 2);
  user.key("Ctrl+Z");
  CHECK(user.scene() == drawn);
  user.drop((project_root() / "tests/files/scene-v2.json").string());
  user.drop(folder.path("drawn.json"));
  CHECK(user.scene() == drawn);
}

TEST_CASE("window: a graph of twenty nodes shows all its labels, and none covers another") {
  Random random(4);
  Driver user("example:romania");
  for (int round = 0; round < 12; ++round) {
    user.key("End");
    const NamedGraph& graph = *user.scene().as<GraphWorld>().graph;
    const auto& labels =
        dynamic_cast<GraphView&>(user.model.search().world(user.scene())).tools.drawn.labels;
    INFO(describe(user.scene()));
    CHECK(std::ranges::count(labels, GraphLabel::Kind::Name, &GraphLabel::kind) == 20);
    CHECK(std::ranges::count(labels, GraphLabel::Kind::Cost, &GraphLabel::kind) ==
          std::ssize(graph.links));
    for (auto label = labels.begin(); label != labels.end(); ++label)
      REQUIRE(std::none_of(labels.begin(), label, [&](const GraphLabel& other) {
        return overlap(label->box, other.box);
      }));
    Scene changed = user.scene();
    add_link(changed.as<GraphWorld>(), graph.nodes[random.below(20)].name,
             graph.nodes[random.below(20)].name, true);
    tidy_graph(changed.as<GraphWorld>());
    user.model.show({Format::Scene, changed}, "");
    user.settle();
  }
}

TEST_CASE(
    "window: pointing at a node in the tree lights it in the graph, and the other way round") {
  Driver user("example:romania");
  user.key("End");
  const SearchView& view = user.model.search();
  user.hover(node_on_screen(user, "Sibiu"));
  CHECK(user.model.editor().lit == NodeKey("Sibiu"));
  const Box map = user.place("Map");
  Vec pixel = map.min;
  while (pixel.y < map.max.y && view.node_in_more(pixel) != NodeKey("Pitesti"))
    pixel = pixel.x < map.max.x ? pixel + Vec(6, 0) : Vec(map.min.x, pixel.y + 6);
  user.hover(pixel);
  CHECK(user.model.editor().lit == NodeKey("Pitesti"));
}

TEST_CASE("a large search tree folds to fit, and accounts for every node") {
  const SearchTree tree = grow_search_tree(*record_run(load("tiles:123457860").scene));
  const auto count = static_cast<int>(tree.nodes.size());
  const TreeRoom room = {500, 20, 30, [](int) { return 60.0F; }};
  CHECK_FALSE(whole_tree(tree, 0, count, room));
  for (int focus = 0; focus < count; focus += 5) {
    const FoldedTree folded = fold_tree(tree, 0, count, focus, room);
    int accounted = 0;
    for (const FoldedTree::Item& item : folded.items) {
      accounted += item.hidden + (item.kind == FoldedTree::Item::Kind::Node);
      for (const FoldedTree::Item& other : folded.items)
        REQUIRE((&item == &other || item.row != other.row ||
                 std::abs(item.x - other.x) >= (item.width + other.width) / 2 - 0.01));
    }
    CHECK((accounted == count && folded.width <= room.width));
    CHECK(std::ranges::count(folded.items, focus, &FoldedTree::Item::node) == 1);
  }
}

TEST_CASE("window: tiles slide by a click, and a swap that spoils the puzzle is said at once") {
  Driver user("tiles:123456780");
  user.open_settings();
  user.click(user.at(2, 3.3));
  CHECK(user.scene().as<PuzzleWorld>().board.name() == "123456708");
  user.drag({user.at(0.6, 0.6), user.at(2, 0.6)});
  CHECK(user.scene().as<PuzzleWorld>().board.name() == "213456708");
  CHECK_HAS(user.probe.text, "This board has no solution");
  user.click("Scramble with the next seed");
  CHECK(user.scene().as<PuzzleWorld>().board == Board::solved(3).scrambled(30, 2));
}

}  // namespace
}  // namespace pathscope
