// Every method, view, check and export on every kind of scene. Each pair gives a checked result, or
// is refused with the reason that why_refused() gives.
#include "analysis/motion/fleet_run.hpp"
#include "app/command.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/settings.hpp"
#include "export/exports.hpp"
#include "support/check.hpp"
#include "support/kinds_of_scene.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

void for_each_scene(const std::function<void(const Scene&, const std::string& file)>& check) {
  const ScratchFolder folder;
  for (const Scene& scene : kinds_of_scene()) {
    INFO(scene.title);
    check(scene, folder.write("scene.json", describe(scene)));
  }
}

void check_refused(const Printed& printed, const std::string& reason) {
  CHECK(printed.status == 2);
  CHECK_HAS(printed.err, reason);
}

// The validator has passed the path, and it keeps the method's guarantee.
void check_solved(const Printed& printed) {
  REQUIRE_MESSAGE(printed.status < 2, printed.err);
  const Json answer = printed.json();
  CHECK(answer.at("reachable").flag());

  const bool is_found = answer.at("status").text() == "found";
  CHECK(is_found == (printed.status == 0));
  if (is_found) CHECK(answer.at("cost").number() > 0);
  if (answer.at("guarantee").text() == "Shortest path")
    CHECK(answer.at("cost").number() == Near{answer.at("shortest").number(), 1e-4});
}

void check_method(const Scene& scene, const PaneSettings& pane,
                  const std::vector<std::string>& arguments) {
  INFO(join(arguments, " "));
  const std::string reason = why_refused(pane, scene.world().features(feature::kAll));
  const Printed printed = command(arguments);
  reason.empty() ? check_solved(printed) : check_refused(printed, reason);
}

TEST_CASE("every pair: an algorithm, a partition or smoothing, and a scene") {
  for_each_scene([](const Scene& scene, const std::string& file) {
    for (const AlgorithmInfo& algorithm : algorithms()) {
      PaneSettings pane = scene.pane();
      pane.choose(algorithm.id);
      check_method(scene, pane, {"solve", file, "--json", "--algorithm", algorithm.id});
    }
    for (const Partition& partition : partitions()) {
      PaneSettings pane = scene.pane();
      pane.partition = partition.id;
      check_method(scene, pane, {"solve", file, "--json", "--partition", partition.id});
    }
    PaneSettings pane = scene.pane();
    pane.smooth = true;
    check_method(scene, pane, {"solve", file, "--json", "--smooth"});
  });
}

void check_pair(const Scene& scene, Takes takes, const std::vector<std::string>& arguments) {
  INFO(join(arguments, " "));
  const Printed printed = command(arguments);
  if (!can_take(takes, scene.world()))
    return check_refused(printed, why_refused("", takes, scene.world()));
  CHECK_MESSAGE(printed.status == 0, printed.out, printed.err);
}

// The fleets view shows more than its planners take, such as terrain.
void check_fleet_pair(const Scene& scene, const std::vector<std::string>& arguments) {
  const Takes takes = view_takes(Mode::Fleets);
  const std::string refusal = can_take(takes, scene.world()) ? why_no_fleet(map_scene(scene)) : "";
  refusal.empty() ? check_pair(scene, takes, arguments)
                  : check_refused(command(arguments), refusal);
}

TEST_CASE("every pair: a planner for many agents and a scene") {
  const ScratchFolder folder;
  for_each_scene([&](const Scene& scene, const std::string& file) {
    for (const FleetMethod method : kFleetPlanners)
      check_fleet_pair(scene, {"solve", file, "--algorithm", choice_of(method).id});
    check_fleet_pair(scene, {"render", file, "--agents", "3", "--out", folder.path("view.svg")});
  });
}

TEST_CASE("every pair: a view and a scene") {
  const ScratchFolder folder;
  for_each_scene([&](const Scene& scene, const std::string& file) {
    for (const Mode view : {Mode::Search, Mode::Fields, Mode::Crowds}) {
      const auto name = find_parameter(scene_parameters(), "view")->to_text(static_cast<int>(view));
      check_pair(scene, view_takes(view),
                 {"render", file, "--set", "view=" + name, "--out", folder.path("view.svg")});
    }
  });
}

TEST_CASE("every pair: a check and a scene") {
  const ScratchFolder folder;
  const std::string queries =
      folder.write("yard.scen", "version 1\n0\tyard\t8\t7\t1\t5\t2\t5\t1\n");
  for_each_scene([&](const Scene& scene, const std::string& file) {
    check_pair(scene, {}, {"info", file});
    check_pair(scene, {}, {"heuristic", file});
    const std::string trace = folder.path("own.trace.json");
    check_pair(scene, {}, {"export", file, "--as", "trace", "--out", trace});
    check_pair(scene, {}, {"trace", trace});
    check_pair(scene, kTakesMaps, {"trace", trace, "--expect", "astar"});
    check_pair(scene, kTakesMaps, {"bench", file, queries});
  });
}

TEST_CASE("a setting that has no effect on a scene is named in a note") {
  const ScratchFolder folder;
  const std::string out = folder.path("figure.svg");
  CHECK_HAS(command({"solve", "example:romania", "--set", "k_att=3"}).err, "needs a map");
  CHECK_HAS(command({"render", "example:romania", "--set", "radius=1", "--out", out}).err,
            "radius=1 has no effect");
}

TEST_CASE("every pair: an export and a scene") {
  for_each_scene([](const Scene& scene, const std::string& file) {
    for (const Export& row : exports()) {
      const std::vector<std::string> arguments = {"export", file, "--as", row.id, "--out", "-"};
      row.id == std::string_view("plan") ? check_fleet_pair(scene, arguments)
                                         : check_pair(scene, row.takes, arguments);
    }
  });
}

}  // namespace
}  // namespace pathscope
