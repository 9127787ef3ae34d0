"""A correct search that comes back to a cell with more fuel."""

import heapq


class Robot:
    def __init__(self, pos, fuel):
        self.pos = pos
        self.fuel = fuel

    def __eq__(self, other):
        return self.pos == other.pos and self.fuel == other.fuel

    def __hash__(self):
        return hash((self.pos, self.fuel))

    def __lt__(self, other):
        return False


class Rover(Robot):
    """Its __eq__ and __hash__ are inherited."""


def moves(robot):
    x, y = robot.pos
    for pos in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if robot.fuel > 0 and 0 <= pos[0] < 6 and 0 <= pos[1] < 3:
            yield Rover(pos, 7 if pos == (0, 2) else robot.fuel - 1)


def search(start, goal):
    queue = [(0, start)]
    best = {start: 0}
    while queue:
        cost, robot = heapq.heappop(queue)
        if robot.pos == goal:
            return cost
        for after in moves(robot):
            if after not in best:
                best[after] = cost + 1
                heapq.heappush(queue, (cost + 1, after))
    return None


print(search(Rover((0, 0), 3), (5, 0)))
