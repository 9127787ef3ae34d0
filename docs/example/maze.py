"""A* on a maze of its own. It has one mistake: pathscope watch maze.py"""

import heapq
import math

Cell = tuple[int, int]
MAZE = [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 1, 0, 0, 0],
    [0, 0, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
]
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def estimate(cell: Cell, goal: Cell) -> float:
    down, across = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return down + across


def is_free(maze: list[list[int]], row: int, column: int) -> bool:
    return 0 <= row < len(maze) and 0 <= column < len(maze[0]) and maze[row][column] == 0


def astar(maze: list[list[int]], start: Cell, goal: Cell) -> list[Cell]:
    frontier = [(estimate(start, goal), 0.0, [start])]
    closed = set()
    while frontier:
        _, g, path = heapq.heappop(frontier)
        row, column = cell = path[-1]
        if cell == goal:
            return path
        if cell in closed:
            continue
        closed.add(cell)
        for down, across in MOVES:
            near = (row + down, column + across)
            beside = [near, (row + down, column), (row, column + across)]
            if near in closed or not all(is_free(maze, *place) for place in beside):
                continue
            new_g = g + math.hypot(down, across)
            heapq.heappush(frontier, (new_g + estimate(near, goal), new_g, [*path, near]))
    return []


print(astar(MAZE, (0, 0), (4, 7)))
