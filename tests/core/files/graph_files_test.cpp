#include "analysis/runs/run.hpp"
#include "io/files.hpp"
#include "io/graphs/graph_writers.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/naive.hpp"
#include "support/places.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

Loaded graph_file(const std::string& name) {
  return load((project_root() / "tests/files/graphs" / name).string());
}

TEST_CASE("one graph gives one answer in every format") {
  for (const auto& [name, from, to, cost] : {std::tuple{"towns.csv", "Ash", "Oak", 8},
                                             {"towns.dot", "Ash", "Oak", 8},
                                             {"towns.gr", "1", "4", 8},
                                             {"towns.graphml", "Ash", "Oak", 8},
                                             {"towns.xml", "Ash", "Oak", 8},
                                             {"adjacency-named.csv", "A", "D", 2}}) {
    INFO(name);
    Scene scene = graph_file(name).scene;
    REQUIRE(graph_in(scene).nodes.size() == 4);
    if (cost == 8) CHECK(graph_in(scene).links.size() == 5);
    scene.as<GraphWorld>().ends = {from, {to}};
    CHECK(record_run(scene)->verdict.cost == cost);
  }
}

TEST_CASE("tables of edges open as people write them") {
  for (const char* text :
       {"A B 1.5\nB C 2\n", "from,to,cost\r\nA,B,1.5\r\nB,C,2\r\n", "Von;Nach;km\nA;B;1,5\nB;C;2\n",
        "# roads\nA\tB\t1.5\n\nB\tC\t2", "A B {'weight': 1.5}\nB C {'weight': 2}\n",
        "weight,target,source\n1.5,B,A\n2,C,B\n", "\"A\",\"B\",\"1.5\"\n\"B\",\"C\",\"2\"\n",
        ",A,B,C\nA,0,1.5,inf\nB,1.5,0,2\nC,,2,0\n", "A B C\nA 0 1.5 0\nB 1.5 0 2\nC 0 2 0\n"})
    CHECK_MESSAGE(edges_of(load_bytes(text).scene) == "A-B 1.5, B-C 2", text);
  CHECK(edges_of(load_bytes("3 2\n1 2 7\n2 3 4\n").scene) == "1-2 7, 2-3 4");
  CHECK(edges_of(load_bytes(",A,B\nA,0,1\nB,0,0\n").scene) == "A>B 1");
  CHECK_HAS(join(load_bytes("A B\nB C\n").notes, " "), "No edge has a cost, so each costs 1.");
  for (const char* map :
       {"0 1 0\n0 0 0\n1 0 0\n", ",0,1,2\n0,0,1,0\n1,0,0,0\n2,1,0,0\n", "0,1\n1,0\n", "S.\n.G\n"})
    CHECK_MESSAGE(load_bytes(map, {.expects_map = true}).scene.holds<GridWorld>(), map);
}

TEST_CASE("DOT's chains, blocks, defaults and labels are followed") {
  CHECK(edges_of(load_bytes("/* a */ strict digraph x { rankdir=LR; edge [weight=2]\n a [label=\"A "
                            "1\"]\n a -> {b c} -> d:n\n"
                            "subgraph s { d -> a [cost=5, dir=none] } a -> b [cost=3] }")
                     .scene) == "A 1>b 3, A 1>c 2, b>d 2, c>d 2, d-A 1 5");
}

// Graphviz draws these edges, with these names.
TEST_CASE("DOT is read as Graphviz draws it") {
  for (const auto& [name, edges] : {std::pair{"dot-entity.dot", "Zürich-R&D 3"},
                                    {"dot-invisible-edge.dot", "S-A 1, A-B 1, B-G 1"},
                                    {"dot-strict-default.dot", "S>G 2"},
                                    {"dot-subgraph-again.dot", "S>G 2, S>H 2"}})
    CHECK(edges_of(graph_file(name).scene) == edges);
  for (const char* name : {"dot-html-h.dot", "dot-N-h.dot", "dot-xlabel-h.dot"}) {
    const Scene scene = graph_file(name).scene;
    CHECK_MESSAGE(graph_in(scene).nodes.at(graph_in(scene).find("A")).h == 5, name);
  }
  for (const auto& [text, edges] :
       {std::pair{"digraph { a -> b [dir=back]; b -> c [dir=both]; c -> d [arrowhead=none] }",
                  "b>a 1, b-c 1, c-d 1"},
        {"digraph { subgraph s { edge [weight=4] } subgraph s { a -> b } b -> c }", "a>b 4, b>c 1"},
        {"strict graph { a -- b; b -- c; b -- a [style=invis] }", "b-c 1"},
        {"graph { a -- b [label=\"300km\", penwidth=2]; b -- c [label=\"w=5 km\"] }",
         "a-b 300, b-c 5"},
        {"graph { a [label=\"&#65;&alpha; (h(n) = 2)\"]; a -- \"b\\nc\" [distance=7] }",
         "Aα-b c 7"}})
    CHECK(edges_of(load_bytes(text).scene) == edges);
}

TEST_CASE("an attribute or a key is the cost only where that is clear") {
  for (const auto& [text, doubt] :
       {std::pair{"graph { a -- b [label=5, len=1.5] }",
                  "'label' and 'len' could both be the cost"},
        {"graph { a -- b [time=5] }", "no column is known to be the cost"},
        {"graph { a -- b [label=5]; b -- c }", "this edge has no cost"},
        {"graph { a -- b [label=\"5 km\"]; b -- c [label=\"300 m\"] }", "another unit"},
        {"<graphml><key id='k' attr.name='value'/><graph><node id='a'/>"
         "<edge source='a' target='a'><data key='k'>3</data></edge></graph></graphml>",
         "--column cost=value"}})
    CHECK_HAS(error_of([text = text] { load_bytes(text); }), doubt);
  const Loaded chosen = load((project_root() / "tests/files/graphs/label-and-len.dot").string(),
                             {.table = {{ColumnRule::parse("cost=label")}}});
  CHECK(edges_of(chosen.scene) == "A-B 5, B-C 5, A-C 20");
  CHECK_HAS(join(chosen.notes, " "), "Passed over: column 'len'.");
}

TEST_CASE("GraphML is read by its specification, and as yEd draws it") {
  CHECK(edges_of(graph_file("yed-no-arrows.graphml").scene) == "S-A 1, G-A 1, S-G 9");
  CHECK(edges_of(graph_file("graphml-nested-default.graphml").scene) == "G-S 1");
  CHECK(edges_of(graph_file("graphml-latin1.graphml").scene) == "Zürich-Genève 3");
  const auto proportion = [](const char* name) {
    const Bounds box = graph_file(name).scene.as<GraphWorld>().graph->bounds();
    return (box.max.x - box.min.x) / (box.max.y - box.min.y);
  };
  CHECK(proportion("coords.graphml") == doctest::Approx(0.75));
  CHECK(proportion("osmnx-projected.graphml") == doctest::Approx(1));
  CHECK(proportion("dimacs-square.gr") == doctest::Approx(1).epsilon(0.01));
}

TEST_CASE("what Python and NetworkX print opens") {
  for (const char* text :
       {"[('A', 'B', {'weight': 1.5}), ('B', 'C', {'weight': np.int64(2)})]",
        "EdgeDataView([('A', 'B', 1.5), ('B', 'C', 2)])",
        "{'A': {'B': {'weight': 1.5}}, 'B': {'A': {'weight': 1.5}, 'C': {'weight': 2}}, 'C': {'B': "
        "{'weight': 2}}}",
        "graph = {\n 'A': [('B', 1.5)],  # west\n 'B': [('A', 1.5), ('C', 2)],\n 'C': [('B', "
        "2)],\n}\n",
        R"({"A": {"B": 1.5}, "B": {"A": 1.5, "C": 2}, "C": {"B": 2}})",
        R"({"directed": false, "nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}], "edges": [
            {"source": "A", "target": "B", "weight": 1.5}, {"source": "B", "target": "C", "weight": 2}]})",
        "  source target  weight\n0      A      B     1.5\n1      B      C     2.0\n",
        "     A    B    C\nA  0.0  1.5  0.0\nB  1.5  0.0  2.0\nC  0.0  2.0  0.0\n"})
    CHECK_MESSAGE(edges_of(load_bytes(text).scene) == "A-B 1.5, B-C 2", std::string(text));
  CHECK(edges_of(load_bytes("#make.py\n# GMT Thu Jan  1\n# \nA B C\nB C\nC\n").scene) ==
        "A-B 1, A-C 1, B-C 1");
  CHECK(edges_of(load_bytes("[((0, 0), (1, 0)), ((1, 0), (1, 1))]").scene) ==
        "(0, 0)-(1, 0) 1, (1, 0)-(1, 1) 1");
}

TEST_CASE("a bad graph file gives its line and cause") {
  const ScratchFolder folder;
  for (const auto& [text, message] :
       {std::pair{"from,to,cost\nA,B,1\nB,C,-2\n", ":3: the cost -2 is negative"},
        {"A B 1\nB C 2\nC D far\n", ":3: the cost 'far' is no number"},
        {"A B 1\nB C 2\nC\n", ":3: this row has 1 field"},
        {",A,B,C\nA,0,1,0\nB,1,0,1\n", ":1: the matrix has no row for 'C'"},
        {"graph {\n a -> b\n}", ":2: the edges of a graph are written with --"},
        {"digraph {\n a -> b\n", "but the file ends"},
        {"p sp 2 1\na 1 3 5\n", ":2: there is no node '3'"},
        {"p sp 2 2\na 1 2 5\n", ":1: it announces 2 arcs, but lists 1"},
        {"p sp 23947347 58333344\n", ":1: the graph is too large"},
        {"<graphml><graph>\n<node id='a'/>\n<edge source='a' target='b'/></graph></graphml>",
         ":3: this edge's target 'b'"},
        {"<graphml>\n<graph>\n</graphml>", ":3: broken XML"}})
    CHECK_HAS(error_of([&, text = text] { load(folder.write("graph", text)); }), message);
}

TEST_CASE("graphs survive scenes, DOT and edge lists, whatever their names") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    Scene scene = random_graph_scene(random, 8);
    const std::array names = {"a, b",  "say \"hi\"", "=1+1", "#1",     "Iași", "x\\n", "a;b", "(a",
                              "&amp;", "a|b",        "node", "a -> b", "1.5",  "{x}",  "'q"};
    rename_node(scene.as<GraphWorld>(), "n00", names[random.below(std::ssize(names))]);
    INFO(describe(scene));
    REQUIRE(load_bytes(scene_to_json(scene).dump()).scene == scene);
    const Scene from_dot = load_bytes(to_dot(*scene.as<GraphWorld>().graph, ends_in(scene))).scene;
    REQUIRE(edges_of(from_dot) == edges_of(scene));
    REQUIRE(std::ranges::equal(from_dot.as<GraphWorld>().graph->nodes, graph_in(scene).nodes, {},
                               &NamedGraph::Node::h, &NamedGraph::Node::h));
    REQUIRE(naive_costs_to_goal(from_dot) == naive_costs_to_goal(scene));
    const std::string list = to_edge_list(*scene.as<GraphWorld>().graph);
    if (!graph_in(scene).links.empty())
      REQUIRE(edges_of(load_bytes(list).scene) == edges_of(scene));
  }
}

TEST_CASE("a trace of nodes that are no cells plays as a graph, or without positions as a tree") {
  const auto trace = [](bool placed) {
    const auto at = [&](double x) { return placed ? fmt::format(R"(,"x":{},"y":0.25)", x) : ""; };
    return load_bytes(fmt::format(R"({{"type":"expand","id":"s","g":0{}}}
{{"type":"generate","id":"a","pId":"s","g":2{}}}
{{"type":"generate","id":"b","pId":"s","g":3.5{}}}
{{"type":"expand","id":"a"}}
{{"type":"expand","id":"b"}}
{{"type":"end","id":"b"}})",
                                  at(0.5), at(7.25), at(-3)))
        .scene;
  };
  for (const bool placed : {true, false}) {
    const Scene played = trace(placed);
    CHECK(is_bare_tree(played.as<GraphWorld>(), played.pane()) != placed);
    CHECK(edges_of(trace(placed)) == "s>a 2, s>b 3.5");
    const auto run = record_run(trace(placed));
    CHECK((run->outcome.expanded == 3 && run->verdict.cost == 3.5));
    // Edges that it never took are not known, so nobody may call its path the shortest.
    CHECK(run->verdict.finding == Verdict::Finding::NoMap);
  }
}

TEST_CASE("scenes saved in version 4 open whole") {
  const Scene scene = load((project_root() / "tests/files/scene-v4.json").string()).scene;
  CHECK(edges_of(scene) == "S>A 5, A-G, east 3, S-H 4");
  CHECK(ends_in(scene) == GraphEnds{"S", {"G, east", "H"}, {"G, east", "H"}});
  CHECK(graph_in(scene).nodes[0] == NamedGraph::Node{"A", {3, 4}, 2.5});
  CHECK(graph_in(scene).costs_follow_length);
  PaneSettings stated;
  stated.tie_break = TieBreak::Name;
  stated.search = SearchKind::Tree;
  stated.goal_test = GoalTest::OnGenerating;
  CHECK(scene.pane() == stated);
  const GraphTrace& trace = *scene.pane(1).trace.of_names;
  CHECK((trace.has_graph && trace.ends && trace.last == 1 && trace.route.size() == 2));
  CHECK(trace.steps.at(1) == GraphTrace::Step{CellEvent::Type::Generated, 1, 0, 4, 4.5});
  CHECK(load((project_root() / "tests/files/scene-v4-puzzle.json").string())
            .scene.as<PuzzleWorld>()
            .board == Board::parse("413726580"));
}

TEST_CASE("scenes saved in version 5 open whole") {
  const Scene scene = load((project_root() / "tests/files/scene-v5.json").string()).scene;
  CHECK(scene.as<PuzzleWorld>() ==
        PuzzleWorld(Board::parse("103824765"), Board::parse("123804765")));
  const ProgramNotes& program = scene.pane().trace.notes();
  CHECK((program.name == "ring.py" && program.promise == Promise::FewestMoves));
  CHECK_HAS(program.source, "pop(0)");
  CHECK(program.line_of(CodePart::Take) == 4);
  CHECK_HAS(program.moments.at(1).at(0).variables, "board = '103824765'");
  CHECK(record_run(scene)->verdict.headline() == "Shortest path, 1 move");
}

}  // namespace
}  // namespace pathscope
