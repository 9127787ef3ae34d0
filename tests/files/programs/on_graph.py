"""A* that prints only its path: on_graph.py EDGES NODES START GOAL [early]"""

import csv
import heapq
import sys

edges = list(csv.DictReader(open(sys.argv[1])))
h = {row["node"]: float(row["h"]) for row in csv.DictReader(open(sys.argv[2]))}
start, goal, is_early = sys.argv[3], sys.argv[4], "early" in sys.argv[5:]


def search():
    queue, done = [(0, 0, [start])], set()
    while queue:
        _, g, path = heapq.heappop(queue)
        if path[-1] == goal:
            return path
        if path[-1] in done:
            continue
        done.add(path[-1])
        for edge in edges:
            if edge["from"] == path[-1]:
                cost, longer = g + float(edge["cost"]), [*path, edge["to"]]
                if is_early and edge["to"] == goal:
                    return longer
                heapq.heappush(queue, (cost + h[edge["to"]], cost, longer))
    return None


print(search())
