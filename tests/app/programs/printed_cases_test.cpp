// Programs that print, in the forms in which people write them. Each case stands for a kind of
// fault.
#include "app/command.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// A word that ends like a file's name is one of the cases' files.
Printed run_case(std::string_view line) {
  std::vector<std::string> words;
  for (const std::string_view word : split(line, " ")) {
    const auto file = project_root() / "tests/files/programs" / word;
    words.push_back(contains(word, '.') && std::filesystem::exists(file) ? file.string()
                                                                         : std::string(word));
  }
  words.insert(words.begin() + 1, "--json");
  return command(words);
}

std::vector<std::string> faults_in(const Printed& printed) {
  std::vector<std::string> ids;
  const Json json = printed.json();
  for (const Json& cause : json.at("causes").items()) {
    if (cause.at("severity").text() == "fault") ids.push_back(cause.at("id").text());
  }
  return ids;
}

TEST_CASE("traces as people print them give their right answers") {
  struct Case {
    const char* line;
    int status;
    const char* verdict;
    const char* faults;
  };
  for (const Case& row : std::initializer_list<Case>{
           {"one-way.jsonl --map one-way.csv --set directed=on", 0, "Shortest path, 4", ""},
           {"wrong-way.jsonl --map one-way.csv --set directed=on", 1, "Illegal path",
            "illegal_move"},
           {"names.txt --map one-way.csv --set directed=on", 0, "Shortest path, 4", ""},
           {"names.txt --map one-way.csv", 1, "Not shortest, 4", "not_shortest"},
           {"puzzle-inflated.jsonl --map tiles:867254301", 1, "Not shortest, 39 moves",
            "overestimates"},
           {"stops-short-reversed.txt --map open.txt", 1, "Illegal path", "illegal_move"},
           {"mirror.jsonl --map mirror.txt --corners squeeze", 0, "Shortest path, 4.80", ""},
           {"table-then-path.txt --map two.txt", 1, "Shortest path, 1.00", "axes_swapped"},
           {"revisit.jsonl --map revisit.txt --corners squeeze", 0, "Shortest path, 6.00",
            "no_closed_list overestimates"},
           {"endless.jsonl --map cut-off.txt --corners squeeze", 1, "Stopped at the limit",
            "no_closed_list overestimates"},
           {"rrt-stale-child.jsonl", 1, "Path found, 8", "stale_descendants"}}) {
    const Printed printed = run_case(std::string("trace ") + row.line);
    INFO(std::string(row.line), printed.out.substr(0, 2500), printed.err);
    REQUIRE(printed.status == row.status);
    CHECK(printed.json().at("verdict").text() == row.verdict);
    CHECK(join(faults_in(printed), " ") == row.faults);
  }
  const Printed revisit = run_case("trace revisit.jsonl --map revisit.txt");
  CHECK((revisit.json().at("wrong_g").whole() == 0 && revisit.json().at("unit").whole() == 1));
  CHECK_HAS(revisit.out, "the squared distance");
  CHECK_HAS(run_case("trace endless.jsonl --map cut-off.txt").out, "the squared distance");
  CHECK_HAS(run_case("trace rrt-stale-child.jsonl").out,
            "c still has g = 10, where its parents give 8");
}

TEST_CASE("the corner rule is inferred, unless it is given") {
  const Printed inferred = run_case("trace revisit.jsonl --map revisit.txt");
  CHECK(inferred.json().at("conventions").at("corners").text() != "avoid");
  CHECK(inferred.json().at("causes").items().back().at("id").text() == "cuts_corners");
  CHECK_FALSE(contains(faults_in(inferred), "cuts_corners"));
  CHECK(faults_in(run_case("trace revisit.jsonl --map revisit.txt --corners avoid")).at(0) ==
        "cuts_corners");
}

TEST_CASE("slow: correct programs pass the test, however they print") {
  for (const char* line : {"search.py {map} four unit no-h zeros", "bare.py {map} 1 numpy",
                           "bare.py {map} 1 arrow", "bare.py {map} 1 plain"}) {
    const Printed printed = run_case(std::string("test -- python3 ") + line);
    CHECK_MESSAGE(printed.status == 0, std::string(line), printed.out);
  }
  const Printed squeezing = run_case("test -- python3 search.py {map}");
  CHECK_MESSAGE(squeezing.status == 0, squeezing.out);
  CHECK(squeezing.json().at("conventions").at("corners").text() == "squeeze");
}

TEST_CASE("slow: faulty programs fail the test, with the cause to mend first") {
  for (const auto& [line, cause] :
       {std::pair{"--timeout 1 -- python3 search.py {map} unit no-closed", "no_closed_list"},
        {"-- python3 search.py {map} unit euclid early", "overestimates"},
        {"-- python3 search.py {map} four unit no-h stack", "stack_for_queue"},
        {"-- python3 search.py {map} f-as-g small-h", "f_used_as_g"},
        {"-- python3 search.py {map} f-as-g small-h bare", "not_shortest"},
        {"-- python3 search.py {map} bare partial", "path_where_none"},
        {"-- python3 diagonals_ignore_terrain.py {map}", "wrong_g"},
        {"-- python3 gives_up_after_60.py {map}", "path_missed"},
        {"-- python3 bare.py {map} 1.1 list", "not_shortest"},
        {"-- echo I went left twice", "unread_output"}}) {
    const Printed printed = run_case(std::string("test ") + line);
    INFO(std::string(line), printed.out, printed.err);
    REQUIRE(printed.status == 1);
    CHECK(faults_in(printed) == std::vector<std::string>{cause});
    if (contains(line, "no-closed")) CHECK(printed.json().at("map").dump().size() <= 30);
  }
}

TEST_CASE("slow: a command is tested on graphs") {
  CHECK(
      run_case("test --world graph -- python3 on_graph.py {graph} {nodes} {start} {goal}").status ==
      0);
  const ScratchFolder folder;
  const Printed early = run_case("test --world graph --counterexample " + folder.path("small") +
                                 " -- python3 on_graph.py {graph} {nodes} {start} {goal} early");
  CHECK(faults_in(early) == std::vector<std::string>{"not_shortest"});
  CHECK_HAS(command({"solve", folder.path("small"), "--set", "goal_test=generate"}).out,
            "Not shortest");
}

}  // namespace
}  // namespace pathscope
