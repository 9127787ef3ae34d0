"""Learns how a program searches, by running it a few times."""

from __future__ import annotations

import ast
import re
import types
from dataclasses import dataclass, field
from typing import Any

from . import states
from .choosing import Numbers, find_roles
from .ends import (
    START_NAMES,
    Ends,
    Holder,
    add_unseen_start,
    find_ends,
    find_path,
    path_of,
    shape_of,
    snapshot,
)
from .finding import Site
from .graphs import Graph, find_graphs
from .maze_finding import find_mazes
from .mazes import Maze
from .puzzles import Puzzle
from .recorder import record
from .recording import Plan, Recording
from .roles import Roles, all_probes, gains_of
from .running import Program
from .source import Source, names_in
from .values import CannotWatchError, State, compiled, places
from .worlds import Gains, World

SAMPLE_STEPS = 400
KINDS = ["states", "graph", "map", "puzzle"]  # the later fit a run less easily by chance
SORTING = {"heappop", "PriorityQueue", "sort", "sorted", "min", "insort"}
# What a search is called tells what it is meant to find.
PROMISES = [
    ("nothing", r"dfs|depth.?first|greedy|gbfs|best.?first|hill|beam"),
    ("fewest moves", r"bfs|breadth"),
    ("cheapest", r"a.?star|a\*|dijk|djik|ucs|uniform|shortest|optimal|cheapest|least|lowest"),
]
SEARCH_NAMES = r"dfs|bfs|greedy|(depth|breadth|best).?first|a.?star|dijk|djik|ucs|uniform.?cost"


@dataclass
class Setup:
    """All that is needed to record the search again, also on another map or graph."""

    site: Site
    roles: Roles
    world: World
    ends: Ends
    promise: str
    lines: dict[str, int] = field(default_factory=dict)
    misfit: str = ""  # the maze or graph that was given up, as its g does not follow it
    h_is_local: bool = False
    pads_maze: bool = False  # only a search that takes any size and any ends can bear that
    lists_start: bool = True  # the start goes through the open list
    lists_all: bool = False  # the open list begins with every node


class Inputs:
    """What the search was given, copied before it could change any of it."""

    def __init__(self, source: Source, site: Site) -> None:
        self.source, self.site = source, site
        # A file may hold other searches, with mazes and tables of their own.
        self.used = source.names_used_at(site.loop_line)
        self.held: dict[str, Any] = {}
        self.at_call: set[str] = set()
        self.mazes: list[Maze] = []
        self.graphs: list[Graph] = []
        self.holders: list[Holder] = []

    def uses(self, place: str) -> bool:
        return place.split("[")[0].split(".")[-1] in self.used

    def on_call(self, frame: types.FrameType) -> None:
        self._take(frame, False)
        self.at_call = set(places(frame))

    def on_loop(self, frame: types.FrameType) -> None:
        self._take(frame, True)

    def _take(self, frame: types.FrameType, are_locals: bool) -> None:
        reached = places(frame)
        self.held = {name: value for name, value in reached.items() if self.uses(name)}
        if are_locals:
            reached = {**self.source.tables_of_helpers(self.site.loop_line), **reached}
        self.mazes += find_mazes(reached, self.at_call, are_locals, self.source.text)
        self.graphs += find_graphs(reached, self.at_call, are_locals)
        known = {holder.place for holder in self.holders}
        for holder in snapshot(self.held, frame):
            holder.is_local = are_locals
            self.holders += [holder] * (holder.place not in known)


def promise_of(program: Program, site: Site) -> str:
    """By the names of its function, of the functions and classes round it, and of its file."""
    around = [
        str(getattr(node, "name", ""))
        for node in reversed(program.source.statements())
        if node.lineno <= site.loop_line <= (node.end_lineno or 0)
    ]
    for name in [*around, program.source.path.replace("\\", "/").rpartition("/")[2]]:
        # "Best-first" is also the family that A* belongs to.
        for promise, pattern in sorted(
            PROMISES, key=lambda row: "star" not in name.lower() or row[0] != "cheapest"
        ):
            if re.search(pattern, name.lower()):
                return promise
    return "unknown"


def other_searches(source: Source, site: Site) -> list[str]:
    """The functions that are named like a search and have a loop, but are no part of this one."""
    own = source.names_used_at(site.loop_line) | {site.function}
    looping = source.functions_with(ast.While)
    return [
        function.name
        for function in source.functions
        if function.name in looping - own and site.function not in names_in(function)
        if re.search(SEARCH_NAMES, function.name.lower())
    ]


def choose_state(recording: Recording, inputs: Inputs, given: str) -> tuple[str, list[World]]:
    """The expression of the state, and the worlds that fit it, the best first."""
    ranked: list[tuple[tuple[Any, ...], str, World]] = []
    for expression, found in states.candidates(recording, given).items():
        states.name_states(recording, found)
        likeness = states.likeness(expression, recording)
        is_moving = likeness[0]
        for world in [World(), *[*inputs.graphs, *inputs.mazes, Puzzle()] * bool(is_moving)]:
            if (fit := world.fit(recording)) is not None:
                is_used = world.kind == "puzzle" or inputs.uses(world.place)
                ranked.append(
                    ((is_used, KINDS.index(world.kind), fit, likeness), expression, world)
                )
    if not ranked:
        raise CannotWatchError(
            "No state was found in the entries of its open list. Name it under State "
            "(command line: --set 'state=entry[1]')."
        )
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    state = ranked[0][1]
    return state, [world for _, expression, world in ranked if expression == state]


def unlisted_start(recording: Recording, holders: list[Holder], world: World) -> State:
    """The start of a program that opens its neighbours before it takes any node out."""
    first = [offer.state for offer in recording.steps[0].offers]
    seen = {sighting.state for sighting in recording.sightings()}
    if not first or (len(first) == 1 and recording.first_size == 1):
        return None
    named = [h.states[0] for h in holders if h.is_called(START_NAMES)]
    beside = [s for s in world.nearby(first[0]) if s not in seen and world.has(s)]
    beside = [s for s in beside if all(world.joins(s, state, recording) for state in first)]
    start = next((s for s in named + beside if shape_of(s) == shape_of(first[0])), None)
    is_apart = isinstance(world, Graph) and not set(first) <= set(world.nearby(start))
    if start is not None and start not in first and is_apart:
        raise CannotWatchError(
            "Its list begins with all nodes but its start, which cannot be watched."
        )
    return start


def gains_in(recording: Recording, roles: Roles, world: World) -> Gains:
    """By how much g grows on each move, so that the world can learn its costs from that.

    It is empty if there is no g, or if g shows a slip and so says nothing about costs.
    """
    # A number that orders the list, with no h in sight, may be a g whose costs were not found.
    number = 1 if not roles.g and not roles.h else 0
    gains = gains_of(lambda sighting: roles.numbers(sighting, recording)[number], recording)
    if world.are_costs(gains) > 0 and number == 0:
        return gains
    is_slip = number == 0 and Numbers(recording, [], world).could_be_g(roles)
    grows = all(gain > 0 for _, _, gain in gains)
    return gains if grows and not is_slip and world.kind == "map" else []


def choose_world(worlds: list[World], recording: Recording, probes: list[str]) -> World:
    """Of the ways to read the best maze or the graphs, the one whose costs some number follows."""
    graphs = [world for world in worlds if isinstance(world, Graph)]
    if worlds[0] not in graphs:
        # Only its costs tell a maze without walls from another table of the same size.
        readings = [world for world in worlds if world.kind == worlds[0].kind]
        world = worlds[0]
        if isinstance(world, Maze) and world.blocks:
            readings = [other for other in readings if other.place == world.place]
        return max(readings, key=lambda world: Numbers(recording, probes, world).fit_of_g())
    priced = [graph for graph in graphs if graph.forms[0].has_costs()] or graphs
    best = max(priced, key=lambda graph: Numbers(recording, probes, graph).fit_of_g())
    neighbours = {state: set(row) for state, row in best.edges.items() if row}
    for graph in graphs:
        is_twin = {state: set(row) for state, row in graph.edges.items() if row} == neighbours
        if is_twin and graph.place not in [form.place for form in best.forms]:
            best.forms.append(graph.forms[0])
    return best


def check_expressions(given: Roles) -> None:
    for role, expression in given.expressions().items():
        try:
            compiled(expression.replace(" alone", "") or "0")
        except SyntaxError:
            raise CannotWatchError(
                f"The {role} must be a Python expression: {expression}"
            ) from None


def learn(program: Program, site: Site, given: Roles, seconds: float) -> tuple[Setup, Recording]:
    """`seconds` is for each of its runs. The recording holds the first steps."""
    check_expressions(given)
    inputs = Inputs(program.source, site)
    plan = Plan(
        on_call=inputs.on_call, on_loop=inputs.on_loop, most_steps=SAMPLE_STEPS, seconds=seconds
    )
    entries = record(program, site, plan)
    if not entries.expansions():
        raise CannotWatchError(f"It did not search when it was run again. {entries.failure}")
    state, worlds = choose_state(entries, inputs, given.state)
    states.name_states(entries, states.candidates(entries, state)[state])
    probes = all_probes(entries, inputs.held, state) + given.probes()
    watched = [probe for probe in probes if not probe.isidentifier()]
    nearby = worlds[0].nearby if worlds[0].place else None
    plan = Plan(state, probes, watched, None, nearby, most_steps=SAMPLE_STEPS, seconds=seconds)
    sample = record(program, site, plan)
    add_unseen_start(sample, unlisted_start(sample, inputs.holders, worlds[0]))
    world = choose_world(worlds, sample, probes)
    promise = promise_of(program, site)
    given.state = state
    for attempt in (world, World()):
        setup = Setup(site, given, attempt, Ends(), promise)
        setup.misfit = "" if attempt is world else world.place
        if settle(setup, program, sample, probes, inputs):
            break
    return setup, sample.with_updates_of(setup.roles.watched())


def settle(
    setup: Setup, program: Program, sample: Recording, probes: list[str], inputs: Inputs
) -> bool:
    """Fills in the roles and the ends. False if the search does not fit the setup's world."""
    world, given = setup.world, setup.roles
    setup.lists_start = sample.expansions()[0].entry is not None
    setup.lists_all = len(sample.steps[0].offers) > 1
    pushes = sample if setup.lists_all else sample.with_updates_of("")
    path = given.path or find_path(sample, given.state, program.source, setup.site.function)
    tested = program.source.literals_tested_at(sample.exit_line)
    exits = program.source.literals_that_end(setup.site.loop_line)
    tested += [state for symbol in exits if (state := world.marked_by(symbol)) is not None]
    fixed = [Holder("goal", [state], False, False, is_literal=True) for state in tested]
    setup.ends = find_ends(
        pushes, inputs.holders + fixed, world, path_of(sample, path, given.state, world)
    )
    sample.goal = pushes.goal = setup.ends.goal
    world.learn(pushes, [])
    is_uniform = re.search("dijk|djik|ucs|uniform", setup.site.function.lower()) is not None
    numbers = Numbers(sample, probes, world)
    setup.roles = find_roles(numbers, given, is_uniform, bool(inputs.used & SORTING))
    setup.roles.path = path
    if setup.promise == "unknown" and inputs.used & SORTING and numbers.has_g_in_f(setup.roles):
        setup.promise = "cheapest"
    setup.h_is_local = setup.roles.h.split(".get(")[0].split("[")[0] not in inputs.at_call
    sample = sample.with_updates_of(setup.roles.watched())
    return world.learn(sample, gains_in(sample, setup.roles, world))
