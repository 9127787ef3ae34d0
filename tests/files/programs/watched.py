"""Searches in the forms that people write, for `watch --function NAME`.

Each is correct. A word on the command line puts a slip into one of them.
"""

import heapq
import math
import sys
from collections import deque
from queue import PriorityQueue

SLIPS = sys.argv[1:]
ROWS, COLUMNS = 5, 6
MAZE = [
    [0, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 1, 0],
    [1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 0],
]
PICTURE = ["#######", "#S  # #", "# # # #", "#    G#", "#######"]
HILLS = [[1, 1, 5, 1], [2, 9, 5, 1], [1, 1, 2, 1]]
ROADS = {
    "S": {"A": 1, "B": 4},
    "A": {"S": 1, "B": 2, "C": 5},
    "B": {"S": 4, "A": 2, "C": 1, "G": 6},
    "C": {"A": 5, "B": 1, "G": 3},
    "G": {"B": 6, "C": 3},
}
ESTIMATES = {"S": 6, "A": 5, "B": 3, "C": 3, "G": 0}
RING = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def distance(cell, goal):
    scale = 3 if "overestimates" in SLIPS else 1
    return scale * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))


def free_neighbours(maze, cell):
    for down, across in STEPS:
        row, column = cell[0] + down, cell[1] + across
        if 0 <= row < ROWS and 0 <= column < COLUMNS and maze[row][column] == 0:
            yield row, column


def astar(maze, start, goal):
    frontier = [(0, 0, [start])]
    closed = set()
    while frontier:
        f, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] in closed and "no_closed_list" not in SLIPS:
            continue
        closed.add(path[-1])
        for near in free_neighbours(maze, path[-1]):
            new_g = (f if "f_used_as_g" in SLIPS else g) + 1
            heapq.heappush(frontier, (new_g + distance(near, goal), new_g, [*path, near]))
    return path if "path_where_none" in SLIPS else None


class Node:
    def __init__(self, position, parent, g, h):
        self.position, self.parent, self.g, self.f = position, parent, g, g + h


def astar_of_objects(maze, start, goal):
    open_list, closed = [Node(start, None, 0, 0)], []
    while open_list:
        current = min(open_list, key=lambda node: node.f)
        open_list.remove(current)
        closed.append(current.position)
        if current.position == goal:
            return current
        for near in free_neighbours(maze, current.position):
            child = Node(near, current, current.g + 1, distance(near, goal))
            known = next((node for node in open_list if node.position == near), None)
            if known and child.g < known.g:
                known.g, known.f, known.parent = child.g, child.f, current
            elif not known and near not in closed:
                open_list.append(child)
    return None


def bfs_by_marks(picture):
    y = next(y for y, row in enumerate(picture) if "S" in row)
    queue = deque([(picture[y].index("S"), y)])
    seen = set(queue)
    while queue:
        x, y = queue.popleft()
        for dx, dy in STEPS:
            if picture[y + dy][x + dx] == "G":
                return True
            if picture[y + dy][x + dx] != "#" and (x + dx, y + dy) not in seen:
                seen.add((x + dx, y + dy))
                queue.append((x + dx, y + dy))
    return False


def bfs_by_levels(maze, start, goal):
    level, parents = [start], {start: None}
    while level:
        following = []
        for cell in level:
            if cell == goal:
                return parents
            for near in free_neighbours(maze, cell):
                if near not in parents:
                    parents[near] = cell
                    following.append(near)
        level = following
    return None


def dfs_of_new_lists(maze, start, goal):
    stack, seen = [[start]], {start}
    while stack:
        path = stack[0]
        stack = stack[1:]
        if path[-1] == goal:
            return path
        for near in free_neighbours(maze, path[-1]):
            if near not in seen:
                seen.add(near)
                stack = [[*path, near], *stack]
    return None


def dijkstra_on_terrain(grid, start, goal):
    queue, cost = PriorityQueue(), {start: 0}
    queue.put((0, start))
    while not queue.empty():
        _, (row, column) = queue.get()
        if (row, column) == goal:
            break
        for down, across in STEPS:
            near = (row + down, column + across)
            if 0 <= near[0] < len(grid) and 0 <= near[1] < len(grid[0]):
                new = cost[row, column] + grid[near[0]][near[1]]
                if new < cost.get(near, math.inf):
                    cost[near] = new
                    queue.put((new, near))
    return cost


def astar_of_a_set(graph, h, start, goal):
    open_set, g = {start}, {start: 0}
    while open_set:
        node = min(open_set, key=lambda name: g[name] + h[name])
        if node == goal:
            return g[node]
        for near, cost in graph[node].items():
            if g[node] + cost < g.get(near, math.inf):
                g[near] = g[node] + cost
                open_set.add(near)
        open_set.remove(node)
    raise ValueError("There is no path.")


def dijkstra_of_all_nodes(graph, start):
    cost = dict.fromkeys(graph, math.inf)
    cost[start] = 0
    unvisited = list(graph)
    while unvisited:
        node = min(unvisited, key=cost.get)
        unvisited.remove(node)
        for near, length in graph[node].items():
            cost[near] = min(cost[near], cost[node] + length)
    return cost


def bfs_of_boards(board):
    queue, seen = deque([board]), {board}
    while queue:
        board = queue.popleft()
        if board == (1, 2, 3, 4, 5, 6, 7, 8, 0):
            return True
        gap = board.index(0)
        for place in range(9):
            if abs(place // 3 - gap // 3) + abs(place % 3 - gap % 3) == 1:
                slid = list(board)
                slid[gap], slid[place] = slid[place], 0
                if tuple(slid) not in seen:
                    seen.add(tuple(slid))
                    queue.append(tuple(slid))
    return False


def slides(board):
    row, column = next((r, c) for r in range(3) for c in range(3) if board[r][c] == 0)
    for down, across in STEPS:
        if 0 <= row + down < 3 and 0 <= column + across < 3:
            slid = [line[:] for line in board]
            slid[row][column], slid[row + down][column + across] = (
                slid[row + down][column + across],
                0,
            )
            yield slid


def misplaced(board):
    return sum(board[r][c] not in (0, RING[r][c]) for r in range(3) for c in range(3))


def astar_of_boards(start):
    frontier, closed = [(0, 0, start)], set()
    while frontier:
        _, g, board = heapq.heappop(frontier)
        if board == RING:
            return g
        closed.add(str(board))
        for slid in slides(board):
            if str(slid) not in closed:
                key = misplaced(slid) + (0 if "not_shortest" in SLIPS else g + 1)
                heapq.heappush(frontier, (key, g + 1, slid))
    return None


def ucs_of_negated_keys(graph, start, goal):
    queue, visited = [[0, start]], []
    while queue:
        queue.sort()
        key, node = queue.pop(0 if "out_of_order" in SLIPS else -1)
        if node in visited:
            continue
        visited.append(node)
        if node == goal:
            return visited if "broken_path" in SLIPS else -key
        for near, cost in graph[node].items():
            queue.append([key - cost, near])
    return None


def ways_on(cell):
    walls = ["#####", "#   #", "# # #", "#   #", "#####"]
    beside = [(cell[0] + down, cell[1] + across) for down, across in STEPS]
    return [(row, column) for row, column in beside if walls[row][column] == " "]


def bfs_with_indices(x1, y1, x2, y2):
    queue, done = deque([(x1, y1, -1)]), []
    while queue:
        done.append(queue.popleft())
        if done[-1][:2] == (x2, y2):
            return True
        for near in ways_on(done[-1]):
            if all(near != entry[:2] for entry in [*done, *queue]):
                queue.append((*near, len(done) - 1))
    return False


print(astar(MAZE, (0, 0), (4, 5)))
astar_of_objects(MAZE, (4, 0), (0, 5))
bfs_by_marks(PICTURE)
bfs_by_levels(MAZE, (0, 0), (2, 5))
dfs_of_new_lists(MAZE, (0, 0), (4, 0))
dijkstra_on_terrain(HILLS, (0, 0), (0, 3))
astar_of_a_set(ROADS, ESTIMATES, "S", "G")
dijkstra_of_all_nodes(ROADS, "S")
bfs_of_boards((1, 2, 3, 0, 5, 6, 4, 7, 8))
astar_of_boards([[2, 8, 3], [1, 0, 4], [7, 6, 5]])
path = ucs_of_negated_keys(ROADS, "C", "S")
bfs_with_indices(1, 1, 3, 3)
