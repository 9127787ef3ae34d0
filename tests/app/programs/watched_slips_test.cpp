// One small program, changed in a line or two, and what watching it must say.
#include <boost/algorithm/string/replace.hpp>

#include "app/command.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

constexpr const char* kSmallAstar = R"(import heapq
maze = [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]
def h(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
def astar(maze, start, goal):
    heap, g, paths = [(0, start)], {start: 0}, {start: [start]}
    while heap:
        _, at = heapq.heappop(heap)
        if at == goal:
            return paths[at]
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = near = (at[0] + down, at[1] + across)
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and not maze[r][c]:
                if near not in g or g[at] + 1 < g[near]:
                    g[near], paths[near] = g[at] + 1, paths[at] + [near]
                    heapq.heappush(heap, (g[near] + h(near, goal), near))
astar(maze, (0, 0), (0, 4))
)";

Printed run_changed(const char* subcommand, const std::string& from, const std::string& to) {
  const ScratchFolder folder;
  REQUIRE(contains(kSmallAstar, from));
  return command(
      {subcommand,
       folder.write("mine.py", boost::replace_all_copy(std::string(kSmallAstar), from, to)),
       "--json"});
}

TEST_CASE("watch: a changed line gets its cause, and is the one that is blamed") {
  struct Change {
    const char* from;
    const char* to;
    const char* cause;
    int line;
  };
  for (const auto& [from, to, cause, line] :
       {Change{"h(near, goal)", "h(at, goal)", "h_of_parent", 16},
        {"0 <= r < len(maze) and 0 <= c", "-4 <= r < len(maze) and -5 <= c", "illegal_move", 13},
        {"return paths[at]", "return paths[at].reverse()", "broken_path", 10},
        {"return paths[at]", "return g[at] - 1", "other_number", 10}}) {
    const Printed printed = run_changed("watch", from, to);
    INFO(std::string(to), printed.out, printed.err);
    const Json first = printed.json().at("causes").items().at(0);
    CHECK(first.at("id").text() == cause);
    CHECK(first.at("source_line").whole() == line);
  }
}

TEST_CASE("slow: watch: a plain append to a heap is blamed, and not the pop") {
  const Printed printed = run_changed("test", "heapq.heappush(heap, (", "heap.append((");
  const Json first = printed.json().at("causes").items().at(0);
  CHECK((first.at("id").text() == "out_of_order" && first.at("source_line").whole() == 16));
}

TEST_CASE("watch: a change that does no harm is no fault") {
  for (const auto& [from, to] : {std::pair{"return paths[at]", "return g[at] + 1"},
                                 {"(g[near] + h(", "(g[at] + h("},
                                 {"return paths[at]", "print(paths[at]); return True"}}) {
    const Printed printed = run_changed("watch", from, to);
    INFO(std::string(to), printed.out, printed.err);
    CHECK(printed.status == 0);
    CHECK_FALSE(contains(printed.out, R"("severity": "fault")"));
    CHECK_FALSE(contains(printed.out, "other_number"));
  }
}

TEST_CASE("slow: watch: a search in no function is given other maps") {
  const ScratchFolder folder;
  const Printed printed = command({"test", folder.write("bfs.py", R"(maze = ["...#", ".#..", "...."]
rows, columns = len(maze), len(maze[0])
start, goal = (0, 0), (0, 2)
todo, seen = [start], {start}
while todo:
    at = todo.pop()
    if at == goal:
        break
    for r, c in ((at[0] + 1, at[1]), (at[0] - 1, at[1]), (at[0], at[1] - 1), (at[0], at[1] + 1)):
        if 0 <= r < rows and 0 <= c < columns and maze[r][c] == "." and (r, c) not in seen:
            seen.add((r, c))
            todo.append((r, c))
)")});
  INFO(printed.out, printed.err);
  CHECK_HAS(printed.out, "It uses a stack where it needs a queue");
}

TEST_CASE("watch: a guess about a program is never held against it") {
  const ScratchFolder folder;
  const auto watched = [&](const std::string& source) {
    const Printed printed = command({"watch", folder.write("mine.py", source), "--json"});
    INFO(source, printed.out, printed.err);
    CHECK_FALSE(contains(printed.out, R"("severity": "fault")"));
    return printed.json();
  };
  // It has no g, so its h may be as high as it likes.
  const Json greedy = watched(
      R"(roads, h = {"A": {"B": 5, "C": 2}, "B": {"G": 4}, "C": {"G": 3}}, {"A": 6, "B": 10, "C": 11, "G": 0}
def greedy(start, goal):
    queue = [[start]]
    while queue:
        path = queue.pop(0)
        if path[-1] == goal:
            return path
        queue += [path + [near] for near in roads[path[-1]]]
        queue.sort(key=lambda way: h[way[-1]])
greedy("A", "G")
)");
  CHECK(greedy.at("found").at("f").text() == "h alone");
}

TEST_CASE("watch: a search that backtracks is refused, and a maze of free cells is not misread") {
  const ScratchFolder folder;
  CHECK_HAS(
      command({"watch", folder.write("back.py", R"(ways, stack = {0: [1, 2], 1: [], 2: []}, [0]
while stack:
    if ways[stack[-1]]:
        stack.append(ways[stack[-1]].pop())
    else:
        stack.pop()
)")})
          .err,
      "backtracking");

  std::string source = kSmallAstar;
  boost::replace_all(source, " and not maze[r][c]", "");
  boost::replace_all(source, "g[at] + 1", "g[at] + maze[r][c]");
  boost::replace_all(source, " + h(near, goal)", "");
  const Printed printed = command({"watch", folder.write("free.py", source), "--json"});
  INFO(printed.out, printed.err);
  CHECK((printed.status == 0 && printed.json().at("world").text() == "states"));
}

}  // namespace
}  // namespace pathscope
