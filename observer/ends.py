"""Finds the start, the goal and the path of a recorded search."""

from __future__ import annotations

import ast
import math
import types
from dataclasses import dataclass, field
from typing import Any

from .puzzles import Puzzle, gap_of
from .recording import Recording, Sighting, Step, state_within
from .source import Source, names_in
from .values import (
    State,
    array_like,
    attributes,
    fields,
    is_named,
    is_numpy,
    pairs,
    parts,
    plain,
    read,
    sequence_like,
    write,
)
from .worlds import World

START_NAMES = r"start|src|source|init|begin|origin|root|^s[xyrcij]?$"
GOAL_NAMES = r"goal|(^|_)end|target|de?st|finish|stop|exit|final|^[gtde][xyrcij]?$"
GAP_NAMES = r"empty|blank|zero|gap|space"
PATH_NAMES = r"path|route|way|solution"


@dataclass
class Holder:
    """A variable that holds a state, or a collection of states."""

    place: str
    states: list[State]
    is_collection: bool
    is_parameter: bool
    is_local: bool = False  # it is set between the call and the loop
    is_literal: bool = False  # it is no variable, and so cannot be changed

    def is_called(self, pattern: str) -> bool:
        owners = self.place.strip("()").split(", ")[0].split(".")
        return any(is_named(owner, pattern) for owner in owners)

    def is_set(self, frame: types.FrameType) -> bool:
        own = plain(read(self.place, frame.f_locals, frame.f_globals))
        return bool(own == (tuple(self.states) if self.is_collection else self.states[0]))

    def put(self, state: State, frame: types.FrameType) -> None:
        own = read(self.place, frame.f_locals, frame.f_globals)
        if self.is_collection:
            write(self.place, type(own)([in_form_of(next(iter(own)), state)]), frame)
        else:
            write(self.place, in_form_of(own, state), frame)


@dataclass
class Ends:
    start: State = None
    goal: State = None
    starts: list[Holder] = field(default_factory=list)
    goals: list[Holder] = field(default_factory=list)
    gaps: list[Holder] = field(default_factory=list)  # of a puzzle's start, as (row, column)
    has_goal: bool = True  # otherwise it goes on until its open list is empty
    is_goal_guessed: bool = False  # from where the search ended


def in_form_of(own: Any, state: State) -> Any:
    if is_numpy(own):
        return array_like(own, state)
    if isinstance(own, (list, tuple)) and len(own) == len(state):
        return sequence_like(own, map(in_form_of, own, state))
    return state


def snapshot(held: dict[str, Any], frame: types.FrameType) -> list[Holder]:
    """Everything that might be the start or the goal."""
    code = frame.f_code
    parameters = code.co_varnames[: code.co_argcount]
    found = dict(held)
    groups = [{name: held.get(name) for name in parameters}, held]
    for group in groups + [parts(name, value) for name, value in held.items() if attributes(value)]:
        found.update((pair, read(pair, frame.f_locals, frame.f_globals)) for pair in pairs(group))
    holders = []
    for place, value in found.items():
        is_parameter = place.lstrip("(").split(",")[0].split(".")[0] in set(parameters) - {"self"}
        is_small = not isinstance(value, (list, set, tuple)) or len(value) <= 16
        if is_small and (state := plain(value)) is not None:
            holders.append(Holder(place, [state], False, is_parameter))
            if isinstance(state, tuple) and state:
                holders.append(Holder(place, list(state), True, is_parameter))
    return holders


def shape_of(state: State) -> Any:
    """It tells a cell (x, y) from a state that holds one, such as ((x, y), fuel)."""
    return [isinstance(part, tuple) for part in state] if isinstance(state, tuple) else type(state)


def states_listed(value: Any, state: str, like: State) -> list[State] | None:
    """The states of a list of states, of nodes, or of tuples that each begin with a state."""
    if isinstance(value, (str, dict, set)) or not hasattr(value, "__len__"):
        return None
    for pick in ("item", "item[0]", "item[1]", "item[-1]"):
        states = [state_within(read(pick, {"item": item}), state) for item in value]
        if all(shape_of(found) == shape_of(like) for found in states):
            return states
    return None


def find_path(recording: Recording, state: str, source: Source, function: str) -> str:
    """The expression of `result` that is the path. Empty if the function returns none."""
    start = recording.expansions()[0].state
    edges = {(taken.state, offer.state) for taken, offer in recording.moves()}
    order = [taken.state for taken in recording.expansions()]
    returning = source.statement.get(recording.return_line, ast.Pass())
    # A traversal, which has no goal, may well call the order of its visits a path.
    has_stopped_early = recording.is_mid_step or recording.left_open > 0
    names = names_in(returning) | source.result_names(function)
    says_path = has_stopped_early and any(is_named(name, PATH_NAMES) for name in names)
    ranked = []
    for expression in fields("result", recording.result, 1):
        states = states_listed(read(expression, {"result": recording.result}), state, start) or []
        steps = list(zip(states, states[1:]))
        strays = sum(step not in edges and step[::-1] not in edges for step in steps)
        is_walk = strays <= (len(steps) > 2) and len(set(states)) == len(states)
        is_only_result = expression == "result" and says_path and start in states[:1] + states[-1:]
        if len(states) > 1 and (is_walk or is_only_result):
            ranked.append((is_walk, states != order, expression))
    return max(ranked, key=lambda entry: entry[:2])[2] if ranked else ""


def path_of(recording: Recording, expression: str, state: str, world: World) -> list[State]:
    """Programs return a path from either end, and may leave either end out."""
    start, goal = recording.expansions()[0].state, recording.goal
    value = read(expression or "None", {"result": recording.result})
    path = states_listed(value, state, start) or []
    # An infinite cost beside it is the program's way to say that there is none.
    beside = recording.result if isinstance(recording.result, tuple) else ()
    if not path or any(isinstance(part, float) and math.isinf(part) for part in beside):
        return []
    edges = {(taken.state, offer.state) for taken, offer in recording.moves()}
    if path[0] != start and (path[0] == goal or path[-1] == start):
        path.reverse()
    if path[0] != start and ((start, path[0]) in edges or world.joins(start, path[0], recording)):
        path.insert(0, start)
    if path[-1] != goal and (path[-1], goal) in edges:
        path.append(goal)
    return path


def find_ends(recording: Recording, holders: list[Holder], world: World, path: list[State]) -> Ends:
    start = recording.expansions()[0].state
    holders = [holder for holder in holders if holder.place != world.place]
    fitting = [h for h in holders if all(shape_of(s) == shape_of(start) for s in h.states)]
    named = [h for h in fitting if h.is_called(GOAL_NAMES) and h.states != [start]]
    named = sorted(
        (h for h in named if all(map(world.has, h.states))), key=lambda h: not h.is_parameter
    )
    goal = goal_among(recording, named, [h for h in fitting if h.is_parameter], world, path)
    ends = Ends(start, goal, has_goal=goal is not None)
    is_told = any(goal in holder.states for holder in fitting) or goal in path[-1:]
    ends.is_goal_guessed = ends.has_goal and not is_told and world.marked_near(goal, start) != goal
    if goal is None:
        ends.goal = recording.expansions()[-1].state
    for holder in [holder for holder in fitting if not holder.is_literal]:
        is_given = holder.is_parameter and not holder.is_called(r"rows|cols|wid|hei|size")
        # No variable holds a whole board by chance.
        is_board = isinstance(world, Puzzle) and not holder.is_collection
        if holder.states == [start] and (is_given or is_board or holder.is_called(START_NAMES)):
            ends.starts.append(holder)
        elif goal in holder.states and (is_given or holder.is_called(GOAL_NAMES)):
            ends.goals.append(holder)
    if isinstance(world, Puzzle):
        ends.gaps = [h for h in holders if h.states == [gap_of(start)] and h.is_called(GAP_NAMES)]
    return ends


def goal_among(
    recording: Recording, named: list[Holder], given: list[Holder], world: World, path: list[State]
) -> State:
    last = recording.steps[-1]
    expanded = [taken.state for taken in recording.expansions()]
    is_cut_short = not recording.is_stopped and (recording.is_mid_step or recording.left_open > 0)
    far_end = [state for state in path[-1:] + path[:1] if state != expanded[0]][:1]
    at_the_end = far_end + expanded[-1:] + [offer.state for offer in last.offers]
    waiting = [
        sighting.state for sighting in recording.sightings() if sighting.state not in expanded
    ]
    at_the_end += list(world.nearby(expanded[-1])) + waiting
    for holder in named + given * is_cut_short:
        for state in at_the_end:
            if state in holder.states and state != expanded[0]:
                return state
    if is_cut_short and (marked := world.marked_near(expanded[-1], expanded[0])) is not None:
        return marked
    # A constant that it tests for may be anything, but a cell that bears its mark is meant.
    named = [
        h for h in named if not h.is_literal or world.marked_near(h.states[0], None) == h.states[0]
    ]
    if named:
        return next(state for state in named[0].states if world.has(state))
    if far_end or not is_cut_short:
        return far_end[0] if far_end else None
    return last.offers[-1].state if last.offers and recording.is_mid_step else expanded[-1]


def add_unseen_start(recording: Recording, start: State) -> None:
    """Some programs expand their start without ever putting it in the open list."""
    first = recording.steps[0]
    if start is not None and start not in {offer.state for offer in first.offers}:
        if first.taken is None and recording.steps[1:2] and first.offers:
            line = first.offers[0].line
            first.taken = Sighting(None, start, {}, line)
            recording.steps.insert(0, Step(None, [Sighting(None, start, {}, line)]))


def add_unseen_end(recording: Recording, world: World) -> None:
    """Adds the last step of a program that returns before the open list shows it."""
    last, goal = recording.steps[-1], recording.goal
    if recording.is_stopped or recording.failure:
        return
    sightings = recording.sightings()
    offered = [sighting for sighting in sightings if sighting.state == goal]
    if last.taken is None and len(recording.steps) > 1 and recording.left_open > 0:
        closed = {taken.state for taken in recording.expansions()}
        waiting = [sighting for sighting in sightings if sighting.state not in closed]
        chosen = offered[-1:] if not last.offers else []
        chosen = chosen or chosen_among(waiting, last, recording, world)
        for node in chosen[:1]:
            last.taken = Sighting(
                node.entry, node.state, node.scope, recording.exit_line, node.values
            )
    # A program that sets a flag at the goal may take one more node before it leaves its loop.
    ending = [step for step in recording.steps if step.taken][-1 - (not last.offers) :]
    for step in reversed(ending) if not offered else ():
        if step.taken and world.joins(step.taken.state, goal, recording):
            step.offers.append(Sighting(None, goal, {}, recording.exit_line))
            last.taken = last.taken if step is last or last.offers else None
            break


def chosen_among(
    waiting: list[Sighting], last: Step, recording: Recording, world: World
) -> list[Sighting]:
    """The open node that a variable held during the last step."""
    targets = [offer.state for offer in last.offers] or [recording.goal]
    held = list(recording.last_scope.values())
    return [
        node
        for node in reversed(waiting)
        if node.state not in targets
        if all(world.joins(node.state, target, recording) for target in targets)
        if any(value is node.entry or plain(value) == node.state for value in held)
    ]
