// One small program, changed in a line or two, and what watching it must say.
#include <boost/algorithm/string/replace.hpp>

#include "analysis/runs/run.hpp"
#include "app/command.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "views/search/traces/observer.hpp"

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

TEST_CASE(
    "slow: watch: a distance from the start is no g, whether it is kept or only goes into f") {
  const ScratchFolder folder;
  const std::string kept =
      boost::replace_all_copy(std::string(kSmallAstar), "g[near], paths[near] = g[at] + 1",
                              "g[near], paths[near] = h(start, near)");
  const std::string in_f = R"(import math
maze = ["......", ".####.", "....#.", "....#.", ".##.#.", "......"]
def astar(start, goal):
    todo, seen = [(0, [start])], {start}
    while todo:
        todo.sort()
        path = todo.pop(0)[1]
        if path[-1] == goal:
            return path
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = near = (path[-1][0] + down, path[-1][1] + across)
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == "." and near not in seen:
                seen.add(near)
                todo.append((math.dist(start, near) + math.dist(near, goal), path + [near]))
astar((2, 0), (2, 5))
)";
  for (const std::string& source : {kept, in_f}) {
    const Printed printed = command({"test", folder.write("mine.py", source), "--json"});
    INFO(source, printed.out, printed.err);
    CHECK(printed.json().at("causes").items().at(0).at("id").text() == "g_not_accumulated");
  }
}

TEST_CASE("slow: watch: a search that circles for want of a move is told of that move") {
  const ScratchFolder folder;
  const Printed printed = command({"test", "--json", folder.write("mine.py", R"(import heapq
def solve(start, goal):
    heap = [(0, start)]
    while heap:
        board = heapq.heappop(heap)[1]
        if board == goal:
            return
        gap = board.index(0)
        for to in [gap - 3, gap + 3] + [gap - 1] * (gap % 3 > 0):
            if 0 <= to < 9:
                near = list(board)
                near[gap], near[to] = near[to], 0
                heapq.heappush(heap, (sum(a != b for a, b in zip(near, goal)), near))
solve([1, 2, 0, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8])
)")});
  INFO(printed.out, printed.err);
  CHECK(printed.json().at("causes").items().at(0).at("id").text() == "neighbour_skipped");
}

TEST_CASE("watch: a search that is walled in at its start is not said to lack a g") {
  const ScratchFolder folder;
  const std::string file = folder.write("mine.py", kSmallAstar);
  const Program program = {.command = {}, .watch = watch_script(read_script(file), 60)};
  Scene scene = program.watch->own.scene;
  for (const Cell cell : {Cell{1, 0}, Cell{0, 1}}) scene.map().grid.set(cell, kWall);
  scene.pane().choose(kProgramId);
  CHECK_HAS(run_program(program, scene, {}, nullptr)->diagnosis.conventions, "as it makes no move");
}

TEST_CASE("watch: a crash is called one, with the repeated node on which it happens") {
  const ScratchFolder folder;
  const Printed printed = command({"watch", folder.write("mine.py", R"(import heapq
roads = {"a": {"b": 1}, "b": {"a": 1, "c": 5}, "c": {"b": 5}}
def dijkstra(start, goal):
    left, cost, heap = set(roads), {start: 0}, [(0, start)]
    while heap:
        at = heapq.heappop(heap)[1]
        left.remove(at)
        for near, length in roads[at].items():
            if not cost.get(near) or cost[at] + length < cost[near]:
                cost[near] = cost[at] + length
                heapq.heappush(heap, (cost[near], near))
dijkstra("a", "c")
)"),
                                   "--json"});
  INFO(printed.out, printed.err);
  CHECK_HAS(printed.out, "a is taken from the list again");
  CHECK(printed.json().at("causes").items().at(0).at("source_line").whole() == 7);
  CHECK(run_changed("watch", "if at == goal:", "if 1 / (at[0] - 3) > 1:")
            .json()
            .at("verdict")
            .text() == "It breaks off, but a path exists");
}

TEST_CASE(
    "slow: watch: a search from corner to corner gets small squares, and its siblings are named") {
  const ScratchFolder folder;
  const std::string file = folder.write("mine.py", R"(import heapq, math
def search(grid, weight):
    n = len(grid)
    heap, g = [(0, 0, (0, 0))], {(0, 0): 0}
    while heap:
        _, cost, (x, y) = heapq.heappop(heap)
        if (x, y) == (n - 1, n - 1):
            return cost
        for near in [(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]:
            if 0 <= min(near) and max(near) < n and not grid[near[0]][near[1]]:
                if cost + 1 < g.get(near, math.inf):
                    g[near] = cost + 1
                    h = weight * math.dist(near, (n - 1, n - 1))
                    heapq.heappush(heap, (cost + 1 + h, cost + 1, near))
def bfs(grid):
    while grid:
        grid.pop()
search([[0, 1], [1, 0]], float(__import__("sys").argv[1]))
)");
  const Printed own = command({"watch", file, "--", "0.7"});
  CHECK_HAS(own.out, "Inferred from its g: a diagonal is 1 long.");
  CHECK_HAS(own.out, "other searches, which are not judged: bfs().");
  const Printed right = command({"test", file, "--", "0.7"});
  CHECK(right.status == 0);
  CHECK_HAS(right.out, "from corner to corner of a square");
  const Printed wrong = command({"test", file, "--json", "--", "3"});
  INFO(wrong.out, wrong.err);
  CHECK(wrong.json().at("causes").items().at(0).at("id").text() == "overestimates");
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
  // After one move, a coordinate in its path has grown as a g would.
  const Json tiny = watched(R"(maze = [[0, 1], [1, 0]]
def greedy(start, goal):
    queue = [[start]]
    while queue:
        path = queue.pop(0)
        if path[-1] == goal:
            return path
        near = (path[-1][0] + 1, path[-1][1] + 1)
        queue += [path + [near]] * (not maze[near[0]][near[1]])
greedy((0, 0), (1, 1))
)");
  CHECK(tiny.at("found").find("g") == nullptr);
  CHECK(tiny.at("found").at("parent").text() == "entry[-2]");
}

TEST_CASE("watch: the goal is the cell whose mark would end the search, and no item of its moves") {
  const ScratchFolder folder;
  const std::string source = R"(maze = ["#####", "#  x#", "# # #", "#   #", "#####"]
d = [(0, -1), (1, 0), (0, 1), (-1, 0)]
def bfs(todo, seen):
    while todo:
        r, c = todo.pop(0)
        if maze[r][c] == "x":
            return True
        for near in [(r + a, c + b) for a, b in d]:
            if maze[near[0]][near[1]] != "#" and near not in seen:
                seen.add(near)
                todo.append(near)
        return False
bfs([(3, 1)], {(3, 1)})
)";
  const Printed early = command({"watch", folder.write("early.py", source), "--json"});
  INFO(early.out, early.err);
  CHECK(early.json().at("goal").cell() == Cell{3, 1});
  CHECK(early.json().at("causes").items().at(0).at("source_line").whole() == 12);
  std::string flood = boost::replace_all_copy(source, "return False", "pass");
  boost::replace_all(flood, "return True", "pass");
  CHECK(command({"watch", folder.write("flood.py", flood)}).status == 0);
}

TEST_CASE("slow: watch: what a correct program assumes of its problem holds in the test") {
  const ScratchFolder folder;
  // The first has a table of a fixed size. The second has named tuples, a helper that reads the
  // global graph, and an infinite cost to say that there is no path.
  for (const char* source : {R"(maze = ["######", "#    #", "# ## #", "#    #", "######"]
def bfs(maze, start, goal):
    todo, seen = [start], [[False] * 6 for _ in range(5)]
    while todo:
        r, c = todo.pop(0)
        if (r, c) == goal:
            return True
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if maze[a][b] == " " and not seen[a][b]:
                seen[a][b] = True
                todo.append((a, b))
bfs(maze, (1, 1), (3, 4))
)",
                             R"(import collections, heapq, math
Edge = collections.namedtuple("Edge", "to cost")
graph = {"s": [Edge("a", 1), Edge("g", 5)], "a": [Edge("g", 2)], "g": [None]}
def edges(node):
    return filter(None, graph[node])
def dijkstra(graph, start, goal):
    heap, cost, paths = [(0, start)], {start: 0}, {start: [start]}
    while heap:
        at = heapq.heappop(heap)[1]
        for edge in edges(at):
            if cost[at] + edge.cost < cost.get(edge.to, math.inf):
                cost[edge.to], paths[edge.to] = cost[at] + edge.cost, paths[at] + [edge.to]
                heapq.heappush(heap, (cost[edge.to], edge.to))
    return paths.get(goal, [goal]), cost.get(goal, math.inf)
dijkstra(graph, "s", "g")
)"}) {
    const Printed printed = command({"test", folder.write("mine.py", source), "--json"});
    INFO(std::string(source), printed.out, printed.err);
    CHECK(printed.status == 0);
    CHECK(printed.json().at("maps").whole() > 100);
  }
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
