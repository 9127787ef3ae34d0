"""Correct searches on NumPy's arrays. `stops_early` on the command line spoils the second."""

import heapq
import sys

import numpy as np
from numpy import sqrt

MAZE = np.zeros((6, 7))
MAZE[1:5, 3] = 1
ROADS = np.array(
    [[0, 4, 1, 0, 0], [4, 0, 2, 5, 0], [1, 2, 0, 8, 0], [0, 5, 8, 0, 2], [0, 0, 0, 2, 0]]
)


def distance(cell, goal):
    return sqrt((cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2)


def astar(maze, start, goal):
    g, heap = np.full(maze.shape, np.inf), [(distance(start, goal), [start])]
    g[start] = 0
    while heap:
        path = heapq.heappop(heap)[1]
        if path[-1] == goal:
            return np.array(path)
        for step in np.array([[0, 1], [1, 0], [0, -1], [-1, 0]]):
            near = tuple(path[-1] + step)
            is_inside = 0 <= near[0] < maze.shape[0] and 0 <= near[1] < maze.shape[1]
            if is_inside and maze[near] == 0 and g[path[-1]] + 1 < g[near]:
                g[near] = g[path[-1]] + 1
                heapq.heappush(heap, (g[near] + distance(near, goal), [*path, near]))
    return None


def dijkstra(roads, start, goal):
    cost, heap = np.full(len(roads), np.inf), [(0, start)]
    cost[start] = 0
    while heap:
        so_far, node = heapq.heappop(heap)
        if node == goal:
            return so_far
        for near in np.nonzero(roads[node])[0]:
            if so_far + roads[node, near] < cost[near]:
                cost[near] = so_far + roads[node, near]
                heapq.heappush(heap, (cost[near], near))
                if near == goal and "stops_early" in sys.argv:
                    return cost[near]
    return None


astar(MAZE, (2, 0), (3, 6))
dijkstra(ROADS, 0, 4)
