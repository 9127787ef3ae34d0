"""A* on a text map, which prints what it does: pathscope maze.txt -- python3 astar.py {map}"""

import heapq
import json
import math
import sys
from pathlib import Path

Cell = tuple[int, int]
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]


def emit(kind: str, cell: Cell, parent: Cell | None = None, g: float = 0, f: float = 0) -> None:
    event = {"type": kind, "id": str(cell), "x": cell[0], "y": cell[1], "g": g, "f": f}
    print(json.dumps(event | {"pId": parent and str(parent)}))


def estimate(cell: Cell, goal: Cell) -> float:
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


def search(costs: dict[Cell, int], start: Cell, goal: Cell) -> None:
    g = {start: 0.0}
    parent: dict[Cell, Cell] = {}
    closed: set[Cell] = set()
    heap = [(estimate(start, goal), 0.0, start)]
    while heap:
        f, _, cell = heapq.heappop(heap)
        if cell in closed:
            continue
        closed.add(cell)
        emit("expanding", cell, parent.get(cell), g[cell], f)
        if cell == goal:
            return
        x, y = cell
        for dx, dy in MOVES:
            near = (x + dx, y + dy)
            if near in closed or not {near, (x + dx, y), (x, y + dy)} <= costs.keys():
                continue
            new_g = g[cell] + math.hypot(dx, dy) * costs[near]
            if new_g < g.get(near, math.inf):
                g[near], parent[near] = new_g, cell
                new_f = new_g + estimate(near, goal)
                heapq.heappush(heap, (round(new_f, 9), -new_g, near))
                emit("generating", near, cell, new_g, new_f)


def main() -> None:
    rows = Path(sys.argv[1]).read_text().split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    costs = {cell: int(c) if c.isdigit() else 1 for cell, c in letters.items() if c != "#"}
    places = {letter: cell for cell, letter in letters.items()}
    # The letters hide terrain. Its costs follow the map, if {start_cost} {goal_cost} do.
    for letter, cost in zip("SG", sys.argv[2:], strict=False):
        costs[places[letter]] = int(cost)
    emit("source", places["S"])
    emit("destination", places["G"])
    search(costs, places["S"], places["G"])
    emit("end", places["G"])


if __name__ == "__main__":
    main()
