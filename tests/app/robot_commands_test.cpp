#include <numbers>

#include "app/command.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

constexpr const char* kCorridor = "example:inflated-corridor";

TEST_CASE("a length may be in metres, and a bare number is in cells, with a note") {
  const Printed metres = command({"solve", kCorridor, "--set", "radius=0.3m", "--json"});
  const Printed cells = command({"solve", kCorridor, "--set", "radius=3", "--json"});
  CHECK(metres.out == cells.out);
  CHECK(metres.err == "");
  CHECK_HAS(cells.err, "radius=3 is in cells, which makes 0.3 m");
  CHECK(metres.json().at("compared_with").text() == "cheapest grid path");
  CHECK_HAS(command({"solve", "example:welcome", "--set", "radius=0.3m"}).err,
            "this map has no scale");
  CHECK_HAS(command({"solve", kCorridor, "--set", "radius=50m"}).err, "from 0 m to 10 m");
  CHECK(command({"simulate", kCorridor, "--set", "range=0.5m", "--json"}).out ==
        command({"simulate", kCorridor, "--set", "range=5", "--json"}).out);
}

TEST_CASE("a sampler takes its samples and seed from the command line") {
  const Printed printed = command({"solve", "example:bug-trap", "--algorithm", "rrt", "--set",
                                   "samples=10", "--set", "seed=7", "--json"});
  CHECK(printed.status == 1);
  CHECK(printed.json().at("status").text() == "limit");
  CHECK(printed.json().at("samples").whole() == 10);
  CHECK(printed.json().at("seed").whole() == 7);
}

TEST_CASE("an exported path has headings in the world's frame") {
  const ScratchFolder folder;
  const std::string scene = folder.write(
      "turned.json", R"({"format": "pathscope-scene", "version": 4, "start": [0, 0], "goal": [1, 1],
      "metres": {"cell": 0.5, "top_left": [0, 0], "yaw": 0.25}, "map": ["..", "#."]})");
  const std::string csv = command({"export", scene, "--as", "path", "--out", "-"}).out;
  const auto rows = split(csv, "\n");
  REQUIRE(rows.size() == 4);
  CHECK(rows[0] == "point,x,y,length,x_metres,y_metres,heading");
  const auto heading = [&](int row) { return *parse_real(split(rows[row], ",").back()); };
  CHECK(heading(1) == Near{0.25});
  CHECK(heading(2) == Near{0.25 - std::numbers::pi / 2});
  CHECK(heading(3) == heading(2));
}

TEST_CASE("a place outside the map is refused with the map's corners") {
  const ScratchFolder folder;
  const std::string scene = folder.write(
      "room.json", R"({"format": "pathscope-scene", "version": 4, "start": [0, 0], "goal": [1, 1],
      "metres": {"cell": 0.5, "top_left": [2, 3], "yaw": 0}, "map": ["....", "...."]})");
  CHECK_HAS(command({"solve", scene, "--from", "0m,0m"}).err, "2.00m,2.00m and 4.00m,3.00m");
}

TEST_CASE("a sampler has no worksheet and no frontier") {
  for (const char* kind : {"worksheet", "frontier"})
    CHECK_HAS(command({"export", "example:bug-trap", "--as", kind, "--out", "-"}).err,
              "a sampler has no");
}

TEST_CASE("the costmap is exported as Nav2's numbers") {
  const ScratchFolder folder;
  const std::string map = folder.write("row.txt", "#..SG\n");
  CHECK(command({"export", map, "--as", "costmap", "--set", "radius=1", "--set", "inflation=3",
                 "--set", "cost_scaling_factor=1", "--out", "-"})
            .out == "254,253,92,34,0\n");
}

}  // namespace
}  // namespace pathscope
