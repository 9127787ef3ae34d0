// What saving does to links, owners and streams, and what the commands write.
#ifndef _WIN32
#include <csignal>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <fmt/format.h>

#include "app/command.hpp"
#include "base/error.hpp"
#include "export/exports.hpp"
#include "io/files.hpp"
#include "io/json/json_stream.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST_CASE("saving keeps a dangling link, and hard links") {
  const ScratchFolder folder;
  fs::create_symlink("real", folder.path("link"));
  save_file(folder.path("link"), "a long text");
  CHECK(fs::is_symlink(folder.path("link")));
  fs::create_hard_link(folder.path("real"), folder.path("twin"));
  save_file(folder.path("link"), "short");
  CHECK(read_file(folder.path("twin")) == "short");
  CHECK(files_in(folder) == 3);
  fs::create_symlink("loop", folder.path("loop"));
  CHECK_THROWS_AS(save_file(folder.path("loop"), ""), InputError);
}

TEST_CASE("saving that is given up half way changes nothing") {
  const ScratchFolder folder;
  fs::create_hard_link(folder.write("linked", "old"), folder.path("twin"));
  for (const std::string& path : {folder.write("plain", "old"), folder.path("linked")}) {
    const auto give_up = [](const ByteSink& sink) {
      sink("new");
      throw Cancelled{};
    };
    CHECK_THROWS_AS(stream_file(path, give_up), Cancelled);
    CHECK(read_file(path) == "old");
  }
  CHECK(files_in(folder) == 3);
}

#ifndef _WIN32
constexpr uid_t kNobody = 65534;

// Permissions do not bind the administrator, who gives up that rank for the rest of the scope.
class OrdinaryUser {
 public:
  OrdinaryUser() : was_root_(geteuid() == 0 && seteuid(kNobody) == 0) {}
  OrdinaryUser(const OrdinaryUser&) = delete;
  ~OrdinaryUser() { CHECK((!was_root_ || seteuid(0) == 0)); }

 private:
  bool was_root_;
};

struct stat status_of_file(const std::string& path) {
  struct stat status = {};
  stat(path.c_str(), &status);
  return status;
}

TEST_CASE("saving works on a writable file in a read-only folder") {
  const ScratchFolder folder;
  const std::string path = folder.write("scene", "old and long");
  chmod(path.c_str(), 0666);
  chmod(folder.path().c_str(), 0555);
  {
    const OrdinaryUser user;
    CHECK_THROWS_AS(save_file(folder.path("other"), "new"), InputError);
    CHECK_NOTHROW(save_file(path, "new"));
  }
  chmod(folder.path().c_str(), 0755);
  CHECK(read_file(path) == "new");
}

TEST_CASE("saving keeps the owner of another user's file" * doctest::skip(geteuid() != 0)) {
  constexpr uid_t kOther = 1234;
  const ScratchFolder folder;
  const std::string path = folder.write("scene", "old");
  REQUIRE(chown(path.c_str(), kOther, kOther) == 0);
  chmod(path.c_str(), 0666);
  chmod(folder.path().c_str(), 0777);
  const auto first = status_of_file(path).st_ino;
  save_file(path, "by root");
  CHECK_MESSAGE(status_of_file(path).st_ino != first, "it is still replaced in one step");
  const OrdinaryUser user;
  save_file(path, "by nobody");
  CHECK(read_file(path) == "by nobody");
  CHECK(status_of_file(path).st_uid == kOther);
  CHECK(status_of_file(path).st_gid == kOther);
  CHECK((status_of_file(path).st_mode & 0777) == 0666);
}

TEST_CASE("saving in place puts the old bytes back when the disk fills") {
  const ScratchFolder folder;
  const std::string path = folder.write("scene", "old");
  fs::create_hard_link(path, folder.path("twin"));
  rlimit usual = {};
  getrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, SIG_IGN);
  // So many bytes at once pass the buffer, so the draft is whole before the limit comes.
  const auto fill_disk_after_draft = [&](const ByteSink& sink) {
    sink(std::string(1 << 20, 'x'));
    const rlimit full = {100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  };
  bool failed = false;
  try {
    stream_file(path, fill_disk_after_draft);
  } catch (const InputError&) {
    failed = true;
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK(failed);
  CHECK(read_file(path) == "old");
  CHECK(files_in(folder) == 2);
}

TEST_CASE("saving to an open stream adds to the file behind it") {
  const ScratchFolder folder;
  const std::string log = folder.write("log", "before\n");
  const int stream = open(log.c_str(), O_WRONLY | O_APPEND);
  // As /dev/stdout does.
  fs::create_symlink("/dev/fd/" + std::to_string(stream), folder.path("stdout"));
  save_file(folder.path("stdout"), "after\n");
  close(stream);
  CHECK(read_file(log) == "before\nafter\n");
}
#endif

TEST_CASE("output: - stands for standard output") {
  const ScratchFolder folder;
  const std::string map = folder.write("map", "S.G\n");
  CHECK(command({"export", map, "--as", "path", "--out", "-"}).out ==
        "point,x,y,length\n0,0,0,0\n1,1,0,1\n2,2,0,2\n");
  CHECK(command({"render", map, "--out", "-"}).out.starts_with("\x89PNG"));
  CHECK(contains(command({"render", map, "--set", "format=svg", "--out", "-"}).out, "<svg"));
  const Printed found =
      command({"heuristic", map, "--heuristic", "manhattan", "--counterexample", "-"});
  CHECK(load_bytes(found.out).scene.map().goal.has_value());
}

TEST_CASE("output: streamed JSON is the same text as a tree's") {
  const std::vector<Point> path = {{0, 1.5}, {-2, 3}};
  Json tree = Json::object().add("first", 1);
  std::string text;
  JsonStream stream([&](std::string_view piece) { text += piece; }, tree);
  stream.add_points("path", path);
  stream.add("length", Json());
  stream.add_points("none", {});
  stream.finish();
  CHECK(text == tree.add("path", path).add("length", Json()).add("none", Json::list()).dump());
}

TEST_CASE("output: exports that grow with the run come in small pieces") {
  Scene scene;
  scene.map().grid = Grid(400, 1);
  std::tie(scene.map().start, scene.map().goal) = std::pair(Cell{0, 0}, Cell{399, 0});
  for (const Export& row : exports()) {
    const std::string id = row.id;
    if (id != "path" && id != "steps" && id != "trace" && id != "trajectories") continue;
    const Contents contents = row.make({scene}, nullptr);
    int pieces = 0;
    contents.write([&](std::string_view) { ++pieces; });
    CHECK_MESSAGE(pieces >= 400, id);
    CHECK(contents.warning == "");
  }
}

TEST_CASE("slow: output: a trace that is too long to be read comes with a warning") {
  Scene scene;
  scene.map().grid = Grid(900, 900);
  std::tie(scene.map().start, scene.map().goal) = std::pair(Cell{0, 0}, Cell{899, 899});
  scene.pane().choose("dijkstra");
  const auto trace = std::ranges::find(exports(), std::string_view("trace"), &Export::id);
  CHECK_HAS(trace->make({scene}, nullptr).warning, "more than 1,500,000 events");
}

TEST_CASE("output: a large map is printed only when asked for") {
  const ScratchFolder folder;
  const std::string map = folder.write("map", "S" + std::string(200, '.') + "G\n");
  for (const char* name : {"solve", "simulate"}) {
    CHECK_HAS(command({name, map}).out, "The map is large (202 by 1). Add --show-map");
    CHECK_HAS(command({name, map, "--show-map"}).out, "S****");
  }
}

TEST_CASE("messages: letters of any script are shown, and broken ones spelled out") {
  CHECK(in_quotes("карта 地図") == "'карта 地図'");
  CHECK(in_quotes("\x1b\xd0 \xc2\x9b\xed\xa0\x80") == R"('\x1b\xd0 \xc2\x9b\xed\xa0\x80')");
  const std::string nearly_full(39, 'a');
  CHECK(in_quotes(nearly_full + "яя") == fmt::format("'{}я...'", nearly_full));
  const ScratchFolder folder;
  CHECK_HAS(command({"info", folder.write("map", "..ж\n...\n")}).err, "'ж' in column 3");
}

TEST_CASE("messages: a ROS map names its bad key, and gives its notes") {
  const ScratchFolder folder;
  const std::string picture = folder.write("saved.pgm", "P2 3 1 255 254 205 254");
  const auto info = [&](const std::string& origin, const std::string& negate, const char* free) {
    const std::string yaml =
        "image: saved.pgm\nresolution: 1\noccupied_thresh: 0.65\norigin: " + origin +
        "\nnegate: " + negate + "\nfree_thresh: " + free;
    return command({"info", folder.write("saved.yaml", yaml), "--json"});
  };
  CHECK(command({"info", picture, "--json"}).json().at("notes").items().empty());
  CHECK_HAS(info("[0, zero, 0]", "0", "0.25").err, ":4: a value in 'origin' must be a number");
  CHECK_HAS(info("[0, 0, 0]", "maybe", "0.25").err, ":5: 'negate' must be");
  CHECK(info("[0, 0, 0]", "y", "0.25").json().at("blocked").whole() == 3);
  CHECK(info("[0, 0, 0]", "N", "0.196").json().at("notes").items().empty());
  CHECK_HAS(info("[0, 0, 0]", "0", "0.25").json().at("notes").items().at(0).text(),
            "free_thresh 0.25, grey 205 is free (1 cell)");
  CHECK_HAS(command({"info", picture}).out, "Note: The ROS map 'saved.yaml' lies beside");
  CHECK_HAS(command({"solve", folder.path("saved.yaml"), "--from", "0,0", "--to", "2,0"}).err,
            "Note: With free_thresh");
}

}  // namespace
}  // namespace pathscope
