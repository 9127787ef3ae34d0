// What the command line says about a file that can be read in two ways, and the flags that choose.
#include "app/teaching/course.hpp"

namespace pathscope {
namespace {

TEST_CASE("cli: a file with two readings exits with 2, and its flags give the answer") {
  const ScratchFolder folder;
  const std::string flights =
      folder.write("flights", "from,to,minutes,euros\nA,B,5,2\nB,C,5,2\nA,C,7,9\n");
  const Printed asked = command({"solve", flights, "--from", "A", "--to", "C"});
  CHECK((asked.status == 2 && asked.out.empty()));
  CHECK_HAS(asked.err, "--column cost=minutes");
  CHECK_HAS(asked.err, "--column cost=euros");
  const auto cost = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"solve", "--json"});
    return command(arguments).json().at("cost").number();
  };
  CHECK(cost({flights, "--from", "A", "--to", "C", "--column", "cost=minutes"}) == 7);
  CHECK(cost({flights, "--from", "A", "--to", "C", "--column", "cost=4"}) == 4);

  const std::string square = folder.write("square", "0,1,0,0\n1,0,1,0\n0,1,0,1\n0,0,0,0\n");
  CHECK(command({"info", square}).status == 2);
  CHECK_HAS(command({"info", square, "--set", "table=map"}).out, "4 by 4");
  CHECK(cost({square, "--set", "directed=on", "--from", "0", "--to", "3"}) == 3);
  // Only a map has cells.
  CHECK(cost({square, "--from", "0,3", "--to", "3,3"}) == 3);
  // Each direction of a symmetric matrix is an edge of its own.
  CHECK(cost({folder.write("both", ",A,B\nA,0,4\nB,4,0\n"), "--set", "directed=on", "--from", "B",
              "--to", "A"}) == 4);
}

TEST_CASE("cli: a roster's columns are chosen with the same flag") {
  const Course course;
  const std::string roster = "Etunimi,Sukunimi\nAino,Esimerkki\n";
  CHECK(course.assign(roster).status == 2);
  REQUIRE(course.assign(roster, {"--column", "name=Etunimi", "--column", "name=Sukunimi"}).status ==
          0);
  CHECK(course.marks().begin()->first == "Aino Esimerkki");
}

TEST_CASE("cli: an export says what it leaves out") {
  const ScratchFolder folder;
  const auto warning = [&](const std::string& file, const char* kind) {
    return command({"export", file, "--as", kind, "--out", folder.path("out")}).err;
  };
  const std::string map = folder.write("map", "S.3#\n...G\n");
  CHECK_HAS(warning(map, "png"), "leaves out: the start and the goal; the terrain's costs.");
  CHECK_HAS(warning(map, "csv"), "leaves out: the start and the goal.");
  CHECK(warning(map, "text").empty());
  CHECK_HAS(warning("example:romania", "edges"), "the nodes' positions; h.");
  CHECK(warning("example:romania", "dot").empty());
  CHECK_HAS(warning(folder.write("square", ".#.\n...\n...\n"), "csv"),
            "(command line: --cell 1=wall)");
}

}  // namespace
}  // namespace pathscope
