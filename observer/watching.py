"""The two things that Pathscope asks for: a program's own run, and its run on a world of ours."""

from __future__ import annotations

import base64
import dataclasses
import pickle
import sys
import types

from .calling import Trials, call_again, completed, plan_for
from .finding import find_site
from .graphs import Graph
from .learning import Setup, gains_in, learn, other_searches
from .lines import Lines
from .recorder import record
from .recording import Plan, Recording
from .report import Reporter
from .roles import RETURNED, Roles, value_of
from .running import Program
from .values import CannotWatchError, number, places, read
from .worlds import Json, World

# Of the time limit, for each of the runs that only find out how the program works.
SHARE_FOR_LEARNING = 0.06
MOST_STEPS_FOR_COSTS = 5000


def own_run(program: Program, setup: Setup) -> Recording:
    plan = plan_for(setup, setup.world)
    plan.describes = True
    frames: list[types.FrameType] = []
    plan.on_loop = frames.append
    recording = record(program, setup.site, plan)
    if not recording.expansions():
        raise CannotWatchError("Its search was not reached again within the time limit.")
    if isinstance(setup.world, Graph) and setup.roles.h:
        fill_in_estimates(
            setup.world, setup.roles.h, recording, places(frames[0]), frames[0].f_globals
        )
    start = None if setup.lists_start else setup.ends.start
    return completed(recording, setup.world, start, setup.ends.goal)


def fill_in_estimates(
    graph: Graph, h: str, recording: Recording, scope: Json, module: Json
) -> None:
    seen = {sighting.state: value_of(h, sighting, recording) for sighting in recording.sightings()}
    for state in graph.edges:
        known = (
            None
            if RETURNED.match(h) or "entry" in h
            else read(h, {**scope, "state": state}, module)
        )
        value = seen[state] if seen.get(state) is not None else number(known)
        if value is not None and not h.isidentifier() or seen.get(state) is not None:
            graph.estimates[state] = value or 0


def found_to_json(setup: Setup) -> Json:
    return {
        "function": setup.site.function,
        "frontier": setup.site.frontier,
        **setup.roles.expressions(),
        "world": setup.world.place,
    }


def watch(program: Program, order: Json) -> list[Json]:
    """The first of the lines describes the run, and the others are its events."""
    corrections = dict(order["corrections"])
    site = find_site(program, order["function"], order["search"], corrections.pop("frontier", ""))
    seconds = SHARE_FOR_LEARNING * order["seconds"]
    setup, sample = learn(program, site, Roles(**corrections), seconds)
    setup.lines = Lines(program.source, site, setup.roles, sample).all()
    trials = Trials(program, setup, sample, seconds)
    abilities = trials.abilities()
    recording = own_run(program, setup)
    if sample.is_stopped:
        recording = with_ends_settled(setup, recording)
    beginning = dataclasses.replace(recording, steps=recording.steps[:MOST_STEPS_FOR_COSTS])
    if trials.is_misread:
        setup.world = World()
    elif not setup.world.learn(recording, gains_in(beginning, setup.roles, setup.world)):
        setup.misfit, setup.world = setup.world.place, World()
        abilities = {"why_no_other_world": trials.why_no_other_world()}
    head = {
        "world": setup.world.kind,
        "own": setup.world.to_json(),
        "found": found_to_json(setup),
        "promise": setup.promise,
        "other_searches": other_searches(program.source, site),
        "names_goal": setup.ends.has_goal and not setup.ends.is_goal_guessed,
        "python": sys.executable,
        "setup": base64.b64encode(pickle.dumps(setup)).decode(),
        **abilities,
    }
    return report(head, setup, setup.world, recording, setup.ends.start)


def with_ends_settled(setup: Setup, recording: Recording) -> Recording:
    """Where no variable names the goal, only the end of the whole run shows it."""
    if setup.ends.is_goal_guessed or not setup.ends.has_goal:
        setup.ends.is_goal_guessed = True
        setup.ends.goal = recording.goal = recording.expansions()[-1].state
        setup.ends.has_goal = recording.is_mid_step and not recording.is_stopped
    return recording


def answer(program: Program, order: Json) -> list[Json]:
    setup: Setup = pickle.loads(base64.b64decode(order["setup"]))
    plan = Plan(most_steps=order["most_steps"], describes=order["describes"])
    recording, world = call_again(program, setup, order["asked"], plan)
    return report({}, setup, world, recording, world.state_named(order["asked"]["start"]))


def report(
    head: Json, setup: Setup, world: World, recording: Recording, start: object
) -> list[Json]:
    reporter = Reporter(setup, world, recording)
    ends = [
        {"type": "source", **reporter.node(start)},
        {"type": "destination", **reporter.node(recording.goal)},
    ]
    return [{**head, **reporter.ending()}, *ends, *reporter.events()]
