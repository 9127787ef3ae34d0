// Tables of text: how they are cut, what they are taken for, and what is asked about them.
#include "io/files.hpp"
#include "io/formats/file_format.hpp"
#include "io/tables/delimited_text.hpp"
#include "io/text/decoding.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

std::string table_file(const std::string& name) {
  return read_file(project_root() / "tests/files/tables" / name);
}

std::optional<FileQuestion> question_about(const std::string& text, bool expects_graph) {
  try {
    load_bytes(text, {.expects_graph = expects_graph});
  } catch (const FileQuestion& question) {
    return question;
  }
  return std::nullopt;
}

// What each answer gives, with " / " between them.
std::string readings_of(const std::string& text, bool expects_graph = false) {
  const auto question = question_about(text, expects_graph);
  if (!question) return "no question";
  std::vector<std::string> readings;
  for (const FileQuestion::Answer& answer : question->answers) {
    CHECK_HAS(question->what(), answer.choices.flags());
    const Loaded loaded = load_bytes(
        text, {.ask = Ask::IfNeeded, .table = answer.choices, .expects_graph = expects_graph});
    readings.push_back(loaded.unsettled_table ? "another question" : edges_of(loaded.scene));
  }
  return join(readings, " / ");
}

TEST_CASE("tables: any fields come back, whichever separator they were written with") {
  Random random(27);
  const std::array pieces = {"a", "Zoë", "1", "2,5", "x y",  "\"", ";",
                             "|", "\t",  "(", "}",   "7.25", "#"};
  for (int round = 0; round < 500; ++round) {
    const char separator = "\t;|, "[round % 5];
    std::vector<std::vector<std::string>> rows(2 + random.below(4), std::vector<std::string>(3));
    std::string text;
    for (auto& row : rows) {
      for (std::string& field : row) {
        field = fmt::format("k{}{}z", pieces[random.below(std::ssize(pieces))],
                            pieces[random.below(std::ssize(pieces))]);
        std::string quoted = "\"";
        for (const char letter : field) quoted.append(letter == '"' ? 2 : 1, letter);
        text += field.find_first_of(", \";|\t") == std::string::npos ? field : quoted + "\"";
        text +=
            &field == &row.back() ? (round % 2 == 0 ? "\n" : "\r\n") : std::string(1, separator);
      }
    }
    INFO(text);
    const DelimitedText reader(text);
    REQUIRE(std::ranges::equal(reader.ahead(9), rows, std::ranges::equal, &TextRow::fields));
  }
}

TEST_CASE("tables: text is UTF-8, or what it says that it is") {
  using namespace std::string_literals;
  CHECK(decode_text("\xfe\xff\0a\0\xfc"s) == "aü");
  CHECK(edges_of(load_bytes("E\u0301lm,Oak,1\n").scene) == "\u00c9lm-Oak 1");
  CHECK(
      load_bytes("E\u0301lm,Oak,1\nAsh,\u00c9lm,2\n").scene.as<GraphWorld>().graph->nodes.size() ==
      3);
  CHECK(decode_text("<?xml version='1.0' encoding='windows-1252'?>\x80").ends_with("€"));
  const ScratchFolder folder;
  CHECK_HAS(error_of([&] { load(folder.write("towns", "A,B,1\nZ\xfcrich,B,2\n")); }),
            "towns:2: is not UTF-8 text; save it as UTF-8");
  CHECK_HAS(error_of([] { load_bytes("S\0.\0G\0"s); }), "If it is text, save it as UTF-8");
  CHECK_HAS(error_of([] { load_bytes("\xff\xfeS\0."s); }), "is not UTF-16LE text");
}

TEST_CASE("tables: a list of edges that leaves no doubt opens") {
  for (const auto& [name, edges] :
       {std::pair{"both-directions.csv", "A>B 9, B>A 1, B>C 9, C>B 1"},
        {"oneway-column.csv", "A>B 5, B>C 5, C>A 1"},
        {"edges-decimal-comma.csv", "S-A 1.5, A-G 2.5, S-G 9"},
        {"edges-pandas-index.csv", "S-A 1, A-G 1, S-G 9"},
        {"link-id.csv", "1-2 4, 2-3 5, 1-3 12, 3-4 1"},
        {"edges-then-h.csv", "P-Q 2, Q-R 3"},
        {"numpy2.edgelist", "S-A 1, A-G 2"},
        {"nx-grid.edgelist", "(0, 0)-(1, 0) 1, (0, 0)-(0, 1) 1, (0, 1)-(1, 1) 1, (1, 0)-(1, 1) 1"}})
    CHECK(edges_of(load_bytes(table_file(name)).scene) == edges);
  CHECK(load_bytes(table_file("edges-then-h.csv")).scene.as<GraphWorld>().graph->nodes[0].h == 4);
  CHECK_HAS(join(load_bytes("from,to,cost,lanes\nA,B,5,2\n").notes, " "),
            "Passed over: column 'lanes'.");
  CHECK(edges_of(load_bytes("a,b,start_time,end_time,cost\nA,B,8,9,4\nB,C,9,10,3\n").scene) ==
        "A-B 4, B-C 3");
  for (const char* text :
       {"A B 1,5\nB C 2\n", "Roads,,\n\nFrom town,To town,km\nA,B,1.5\nB,C,2\n",
        "| from | to | cost |\n|---|---|---|\n| A | B | 1.5 |\n| B | C | 2 |\n",
        "A\t\tB\t1.5\nB\tC\t\t2\n", "A -- B 1.5  # slow\nB -- C 2\n", "3 2\nA B 1.5\nB C 2\nA C\n",
        "Source,Target,Type,Weight\nA,B,Undirected,1.5\nB,C,Undirected,2\n",
        "from,to,cost\nA,B,1.5\nB,C,2\nTotal,,3.5\n", "A - B: 1.5\nB - C: 2\n",
        "from,to,bidirectional,cost\nA,B,1,1.5\nB,C,1,2\n"})
    CHECK_MESSAGE(edges_of(load_bytes(text).scene) == "A-B 1.5, B-C 2", std::string(text));
}

TEST_CASE("tables: two readings that differ are a question, and each answer gives its reading") {
  for (const auto& [text, readings] :
       {std::pair<std::string, const char*>{table_file("adjacency-01.csv"),
                                            "no graph / 0>1 1, 1>0 1, 1>2 1, 2>1 1, 2>3 1"},
        {"A,B,1\nB,A,5\nB,C,2\n", "A>B 1, B>A 5, B>C 2 / A-B 1, B-A 5, B-C 2"},
        {"# Directed graph\nA B\nB C\n", "A>B 1, B>C 1 / A-B 1, B-C 1"},
        {",A,B,C\nA,,1,4\nB,,,2\nC,,,\n", "A>B 1, A>C 4, B>C 2 / A-B 1, A-C 4, B-C 2"},
        {"Mistä,Minne\nA,B\nB,C\n", "A-B 1, B-C 1 / Mistä-Minne 1, A-B 1, B-C 1"},
        {"from,to,minutes,euros\nA,B,5,2\n", "A-B 5 / A-B 2 / A-B 1"},
        {"from,to,weight,length\nA,B,5,2\n", "A-B 5 / A-B 2 / A-B 1"},
        {"from,to,capacity\nA,B,10\n", "A-B 10 / A-B 1"},
        {"from,to,cost,type\nA,B,5,1\nB,C,2,0\n", "A>B 5, B-C 2 / A>B 5, B>C 2 / A-B 5, B-C 2"},
        {"from,to,cost,einbahn\nA,B,5,1\nB,C,2,0\n", "A>B 5, B-C 2 / A>B 5, B>C 2 / A-B 5, B-C 2"},
        {"3\nA|B|9|4\nB|C|8|3\nA|C|7|2\n",
         "A-B 9, B-C 8, A-C 7 / A-B 4, B-C 3, A-C 2 / A-B 1, B-C 1, A-C 1"},
        {"from,to,km,weight\nA,B,2,40\n", "A-B 2 / A-B 40 / A-B 1"},
        {"2 5 3\n4 1 7\n6 8 2\n3 9 4\n", "2-5 3, 4-1 7, 6-8 2, 3-9 4 / no graph"},
        {"from,to,cost,access\nA,B,1,one-way\nB,C,1,two-way\n",
         "A>B 1, B-C 1 / A>B 1, B>C 1 / A-B 1, B-C 1"},
        {"One-way streets,,\nFrom,To,Cost\nA,B,2\n", "A>B 2 / A-B 2"},
        {"0,1,2,3\n0,4,0,0\n0,0,5,0\n0,0,0,6\n0,0,0,0\n", "another question / 0>1 4, 1>2 5, 2>3 6"},
        {"0,,,\n5,0,,\n7,2,0,\n9,4,3,0\n", "no graph / another question"},
        {"from,to,weight limit,minutes\nA,B,40,3\n", "A-B 40 / A-B 3 / A-B 1"},
        {"0,1,2,3\n0,0,1,0\n0,1,0,0\n", "no graph / no graph"},
        {"adj = [[0, 1, 1], [1, 0, 0], [1, 0, 0]]", "no graph / 0-1 1, 0-2 1"},
        {"e = [[0, 1, 5], [1, 2, 3], [0, 2, 9], [2, 3, 4]]",
         "0-1 5, 1-2 3, 0-2 9, 2-3 4 / no graph"},
        {"from,to,cost,Einbahn\nA,B,5,true\nB,C,2,false\n",
         "A>B 5, B-C 2 / A>B 5, B>C 2 / A-B 5, B-C 2"},
        {"Ash,Elm,1\nELM,Oak,2\n", "Ash-Elm 1, Elm-Oak 2 / Ash-Elm 1, ELM-Oak 2"},
        {"km,von,nach\n5,A,B\n2,B,C\n7,C,A\n", "another question / no graph"}})
    CHECK_MESSAGE(readings_of(text) == readings, text);
  CHECK(readings_of("4 3\n1 2\n2 3\n3 1\n", true) ==
        "1-2 1, 2-3 1, 3-1 1 / 4-3 1, 1-2 1, 2-3 1, 3-1 1");
  CHECK(readings_of("4 3 1\n1 2 5\n2 3 6\n2 4 7\n", true) ==
        "1-2 5, 2-3 6, 2-4 7 / 4-3 1, 1-2 5, 2-3 6, 2-4 7");
}

TEST_CASE("tables: an array in a program is read as the same rows in a table are") {
  CHECK(edges_of(load_bytes("int g[3][3] = {{0, 4, 0},\n{4, 0, 8},\n{0, 8, 0}};").scene) ==
        "0-1 4, 1-2 8");
  CHECK(edges_of(load_bytes(",10,7,\n10,,11,9\n7,11,,\n,9,,\n").scene) ==
        "0-1 10, 0-2 7, 1-2 11, 1-3 9");
  CHECK(load_bytes("maze = [['1', '1', '1'], ['e', '0', 'x']]", {.ask = Ask::IfNeeded}).unsettled);
  CHECK(load_bytes("maze = [[0, 1, 1], [0, 0, 1], [1, 0, 0]]").scene.holds<GridWorld>());
  CHECK_HAS(error_of([] { load_bytes("walls = [(0, 0), (0, 1), (1, 1)]"); }),
            "The cells of 'walls' are taken for a path");
}

TEST_CASE(
    "tables: a file that opens only on an assumption asks first, and then names it in a note") {
  for (const auto& [text, assumption, reading] :
       {std::tuple{"S,X,G\n,X,\n,,\n", "empty rows or columns", "S#G\n.#.\n...\n"},
        {";;;\nS;X;G;\n;X;;\n", "empty rows or columns", "....\nS#G.\n.#..\n"},
        {"S..\n.#G\n\n...\n.#.\n", "one map", "S..\n.#G\n...\n.#.\n"},
        {"D\nA B\nB C\n", "Line 1, 'D', is taken for a title", "A B\nB C\n"},
        {"from,to,cost\n#1,Hub,4\nHub,End,2\n", "'#1,Hub,4', is taken for a comment",
         "Hub End 2\n"},
        {"Ulm,Hof,4\nfrom,to,cost\nHof,Kiel,3\n", "'Ulm Hof 4', is taken for a title",
         "Hof Kiel 3"},
        {"T,W,R\n0,0,1\n0,1,0\n", "'T W R', is taken for a title", "..#\n.#.\n"},
        {"to/from,A,B\nA,0,3\nB,0,0\n", "is taken to mean from row to column", "A -> B 3\n"},
        {"{0: [(1, 1)], 1: [(0, 1)]}", "(neighbour, cost)", "from,to\n0,1\n"},
        {"{'A': {'A': 0, 'B': 2}, 'B': {'A': 0, 'B': 0}}", "pandas writes", "A -> B 2\n"},
        {"adj = [[(1, 4), (2, 9)], [(2, 7)], []]", "nodes 0, 1, 2",
         "0 -> 1 4\n0 -> 2 9\n1 -> 2 7\n"}}) {
    INFO(std::string(text));
    CHECK_HAS(error_of([text = text] { load_bytes(text); }), assumption);
    const Loaded agreed = load_bytes(text, {.table = {.assumes = true}});
    const Scene plain = load_bytes(reading, {.expects_graph = true}).scene;
    CHECK_HAS(join(agreed.notes, " "), assumption);
    CHECK((cells_of(agreed.scene) == cells_of(plain) && edges_of(agreed.scene) == edges_of(plain)));
  }
}

TEST_CASE("python: a graph is found in what is printed, and among a program's values") {
  for (const char* text :
       {"import heapq\ngraph = {'A': {'B': 2}, 'B': {'A': 2, 'C': 3}, 'C': {'B': 3}}\nh = {'A': 4}",
        "g = {'A': [(2, 'B')], 'B': [(2, 'A'), (3, 'C')], 'C': [(3, 'B')]}\nprint(search(g, 'A'))",
        "moves = [('up', (0, 1))]\nedges = [('A', 'B', 2), ('B', 'C', 3)]",
        "('A', 'B', {'weight': 2})\n('B', 'C', {'weight': 3})\n", "{('A', 'B'): 2, ('B', 'C'): 3}",
        R"([{"source":"A","target":"B","weight":2.0},{"source":"B","target":"C","weight":3.0}])",
        R"({"A":{"A":0,"B":2,"C":0},"B":{"A":2,"B":0,"C":3},"C":{"A":0,"B":3,"C":0}})"})
    CHECK_MESSAGE(edges_of(load_bytes(text).scene) == "A-B 2, B-C 3", std::string(text));
  CHECK(edges_of(load_bytes("OutEdgeDataView([('A', 'B', 4)])").scene) == "A>B 4");
  CHECK(load_bytes("lab = [[0, 1, 1], [1, 0, 0]]\nback = {'N': ['S'], 'S': ['N']}")
            .scene.holds<GridWorld>());
  CHECK(load_bytes("moves = [('up', (0, 1))]\nlab = [[0, 1, 1], [1, 0, 0]]")
            .scene.holds<GridWorld>());
  for (const auto& [text, cause] :
       {std::pair{"G = nx.DiGraph()\nG.add_edge('A', 'B')", "builds its graph by calls"},
        {"a = {'A': ['B'], 'B': []}\nb = {'C': ['D'], 'D': []}",
         "several graphs, such as 'a' and 'b'"},
        {"[('A', 'B', 4, 50), ('B', 'C', 3, 30)]", "--column cost=fourth"}})
    CHECK_HAS(error_of([text = text] { load_bytes(text); }), cause);
}

TEST_CASE("tables: the walls of mazes are no comments between their titles") {
  CHECK_FALSE(load_bytes("Level 1\n####\n#SG#\n####\nLevel 2\n####\n", {.ask = Ask::IfNeeded})
                  .scene.holds<GraphWorld>());
}

TEST_CASE("tables: a field that is put together from its quotes lasts while the file is read") {
  CHECK(edges_of(load_bytes("\"Ash \"\"Old\"\" Market Town\" Elm 1\nElm Oak 2\n").scene) ==
        "Ash \"Old\" Market Town-Elm 1, Elm-Oak 2");
}

TEST_CASE("tables: any number of spaces may stand between the cells of a maze") {
  for (const char* text : {"S # .\n. . G\n", "S  #  .\n.  .  G\n", "S   #   .\n.   .   G\n"})
    CHECK(cells_of(load_bytes(text).scene) == scene_of("S#./..G").grid);
}

TEST_CASE("tables: names that are one number, differently written, are different nodes") {
  CHECK(edges_of(load_bytes("from,to\n7,07\n07,+7\n7,70000000000000000000000\n").scene) ==
        "7-07 1, 07-+7 1, 7-70000000000000000000000 1");
}

TEST_CASE("tables: the user's word settles a column, and a wrong one is refused") {
  const auto by = [](std::string_view rules) {
    LoadOptions options;
    for (const std::string_view rule : split(rules, " "))
      options.table.columns.push_back(ColumnRule::parse(rule));
    return options;
  };
  const char* text = "Nr;Länge;Ziel;Quelle;Einbahn\n1;5;B;A;1\n2;2;C;B;0\n";
  CHECK(edges_of(load_bytes(text, by("from=quelle to=3 cost=LANGE oneway=Einbahn")).scene) ==
        "A>B 5, B-C 2");
  CHECK_HAS(error_of([&] { load_bytes(text, by("from=Start")); }),
            "no column is called 'Start'; choose from 'Nr'");
  CHECK_HAS(error_of([&] { load_bytes(text, by("from=3 to=4 cost=4")); }), "cannot have two roles");
  CHECK_HAS(error_of([&] { load_bytes(text, by("name=3")); }), "the role name");
  CHECK_HAS(error_of([&] { load("example:romania", by("cost=3")); }), "no columns");
  CHECK(TableChoices{{{Role::Cost, "it's $(x)"}}}.flags() == R"(--column 'cost=it'\''s $(x)')");
}

TEST_CASE("tables: lists of neighbours open once the user has said that they are") {
  const char* text = "A\tB,1\tC,4\tD,2\nB\tA,1\nC\tA,4\tD,3\nD\tA,2\tC,3\tE,1\tE,7\nE\n";
  CHECK_HAS(error_of([&] { load_bytes(text); }), "--set table=neighbours");
  CHECK(edges_of(
            load_bytes("A: B C\nB: A\nC: A\n", {.table = {.kind = TableKind::Neighbours}}).scene) ==
        "A-B 1, A-C 1");
  CHECK(edges_of(load_bytes(text, {.table = {.is_directed = true}}).scene)
            .starts_with("A>B 1, A>C 4, A>D 2"));
  CHECK_HAS(error_of([] { load_bytes("AA,BB,CC,DD,EE\nBB,AA,FF,GG,HH\nCC,AA,II,JJ,KK\n"); }),
            "--set table=neighbours");
  for (const char* rows : {"A: C 2, B 9\nC: B 3\nB: A 1\n", "A: C 2, B 9\nC: B 3, A 2\nB: A 1\n"})
    CHECK(edges_of(load_bytes(rows, {.table = {.kind = TableKind::Neighbours}}).scene)
              .starts_with("A>C 2, A>B 9, C>B 3"));
  CHECK_HAS(error_of([] { load_bytes("1 2,2 4,3\n2 1,2 3,1\n3 2,1 4,2\n4 3,2 1,3\n"); }),
            "--set table=neighbours");
  const char* without_nodes = "3 4 9 11 12\n3 5\n1 2 6\n1 7 8 10\n";
  CHECK_HAS(error_of([&] { load_bytes(without_nodes); }), "begin it with that node");
  CHECK_HAS(
      error_of([&] { load_bytes(without_nodes, {.table = {.kind = TableKind::Neighbours}}); }),
      "each row must begin with a node of its own");
}

TEST_CASE("tables: a row without its cost is refused, with its line") {
  const ScratchFolder folder;
  for (const auto& [text, message] :
       {std::pair<std::string, const char*>{table_file("cut-off.csv"), ":3: this edge has no cost"},
        {table_file("edges-first-row-dropped.csv"), ":1: the cost 'n/a' is no number"},
        {"from,to,cost\nA,B,\nB,C,2\n", ":2: this edge has no cost"},
        {"A B\nB C 2\nC D 3\n", ":1: this edge has no cost"},
        {"from,to,cost,lanes\nA,B,,1\n", ":2: the column of costs is empty"},
        {"A,B,\"1,200\"\nB,C,2\n", ":1: the ',' in '1,200' could be a decimal sign"},
        {"1;inf;2,5;1\n1;1;1;1.200\n", ":2: the '.' in '1.200' could be a decimal sign"},
        {"Von;Nach;km\nA;B;1.200\nB;C;950\n", ":2: the '.' in '1.200' could be a decimal sign"},
        {"From,To,Price\nA,B,$2.00\nB,C,$3.00\n", ":2: the cost '$2.00' is no number"},
        {",A,B\nA,,x\nB,x,\n", ":2: the cost 'x' is no number"},
        {"A;B,21.\nB;C,130.\n", ":1: it has another separator before the costs"},
        {",A,B,C\nA,0,#N/A,2\nB,1,0,3\nC,2,3,0", ":2: the cost '#N/A' is no number"},
        {",A,B,C\nA,0,1,2\nB,1,0,3\nC,2", ":4: this row has fewer values"}})
    CHECK_HAS(error_of([&, text = text] { load(folder.write("graph", text)); }), message);
}

TEST_CASE("tables: three lone numbers above the edges are not taken for counts") {
  CHECK(readings_of("3\n1\n3\n1 2 5\n2 3 4\n1 3 12\n", true) == "1-2 5, 2-3 4, 1-3 12");
}

TEST_CASE("tables: names beside columns of other words are not refused as a broken map") {
  std::string codes = "Stop1,Stop2,Line,Km\n";
  std::string unheaded;
  for (int stop = 1; stop < 40; ++stop) {
    codes += fmt::format("N{},N{},NSL,0.{}\n", stop, stop + 1, 1 + stop % 3);
    unheaded += fmt::format("Red,North,ELM {},ELM {},1.5,2\n", stop, stop + 1);
  }
  for (const std::string& text : {codes, unheaded}) {
    const auto question = question_about(text, false);
    REQUIRE(question);
    CHECK_HAS(question->what(), "a list of edges");
  }
}

TEST_CASE("tables: a matrix may name only its rows, and have text beside the names") {
  for (const char* text :
       {"Ash,0,2,7\nElm,2,0,3\nOak,7,3,0\n", "Ash,0,2,7,\nElm,2,0,3,\nOak,7,3,0,\n"})
    CHECK(edges_of(load_bytes(text).scene) == "Ash-Elm 2, Ash-Oak 7, Elm-Oak 3");
  const std::string half = "Ash,1 High St,0,,\nElm,2 Low St,2,0,\nOak,3 Mid St,7,3,0\n";
  CHECK(question_about(half, false));
  const Loaded loaded =
      load_bytes(half, {.table = {.is_directed = false, .kind = TableKind::Matrix}});
  CHECK(edges_of(loaded.scene) == "Elm-Ash 2, Oak-Ash 7, Oak-Elm 3");
  CHECK_HAS(join(loaded.notes, " "), "Passed over: the text between");
}

TEST_CASE("formats: what is not read is refused as what it is") {
  for (const auto& [name, kind] : {std::pair{"foreign/net.tntp", "TNTP"},
                                   {"foreign/road.geojson", "GeoJSON"},
                                   {"foreign/square.mesh", "navigation mesh"},
                                   {"foreign/square.obj", "OBJ"},
                                   {"tables/circles.csv", "coordinates of points"}})
    CHECK_HAS(error_of([name = name] { load((project_root() / "tests/files" / name).string()); }),
              kind);
  for (const auto& [text, kind] : {std::pair{"Creator \"x\"\ngraph\n[\n node [ id 0 ]\n]\n", "GML"},
                                   {"*Vertices 2\n1 \"a\"\n2 \"b\"\n*Edges\n1 2\n", "Pajek"},
                                   {"\x1b[32mS\x1b[0m.G\n", "colour codes"},
                                   {"New York Ulm {'weight': 4}\n", "its names have spaces"},
                                   {"<gexf/>", "GEXF"},
                                   {"id,x,y\n1,4,5\n2,6,7\n", "a graph's nodes"}})
    CHECK_HAS(error_of([text = text] { load_bytes(text); }), kind);
}

TEST_CASE("formats: no file has two signatures, so their order does not matter") {
  int files = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(project_root() / "tests/files")) {
    if (!entry.is_regular_file()) continue;
    TableReading table;
    FileSource source = {std::make_shared<std::string>(read_file(entry.path())), {}, {}, table};
    const auto fitting = [&](FileFormat::Within within) {
      return std::ranges::count_if(file_formats(), [&](const FileFormat& format) {
        return format.within == within && format.has_signature(source);
      });
    };
    INFO(entry.path().string());
    if (fitting(FileFormat::Within::Bytes) == 1) continue;
    source.text = std::make_shared<std::string>(decode_text(*source.text));
    CHECK(fitting(FileFormat::Within::Text) <= 1);
    ++files;
  }
  CHECK(files > 100);
}

}  // namespace
}  // namespace pathscope
