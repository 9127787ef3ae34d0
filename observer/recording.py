"""The steps of a search, as they were seen."""

from __future__ import annotations

import types
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Callable

from .values import Scope, State, plain, read

Values = dict[str, Any]  # by expression


@dataclass
class Sighting:
    """A node as it enters the open list, changes there, or leaves it."""

    entry: Any
    state: State
    scope: Scope  # the program's variables at that time
    line: int
    values: Values = field(default_factory=dict)
    variables: str = ""
    changed: frozenset[str] = frozenset()  # for an update in place: the probes that show it

    @property
    def is_update(self) -> bool:
        return bool(self.changed)


@dataclass
class Step:
    taken: Sighting | None  # None before the first step, and where it could not be seen
    offers: list[Sighting] = field(default_factory=list)


@dataclass
class Plan:
    """What to record."""

    state: str = ""  # an expression of `entry`
    probes: list[str] = field(default_factory=list)  # expressions of `entry` and `state`
    watched: list[str] = field(default_factory=list)  # a change of these probes is an update
    calls: set[str] | None = field(default_factory=set[str])  # whose results to keep; None for all
    nearby: Callable[[State], Iterable[State]] | None = None  # what an expansion can update
    on_call: Callable[[types.FrameType], None] = lambda _: None
    on_loop: Callable[[types.FrameType], None] = lambda _: None
    # Each is called after a line before the loop has assigned to the variable of its name.
    on_assigned: dict[str, Callable[[types.FrameType], None]] = field(default_factory=dict)
    most_steps: int = 100_000
    seconds: float = 1e9
    describes: bool = False


@dataclass
class Recording:
    steps: list[Step] = field(default_factory=lambda: [Step(None)])
    # What each function returned for each state, by its name and the argument that was the state.
    returned: dict[tuple[str, int], dict[State, float]] = field(default_factory=dict)
    arguments: dict[str, tuple[Any, ...]] = field(default_factory=dict)  # of each one's last call
    result: Any = None
    last_scope: Scope = field(default_factory=dict)  # its variables on leaving the loop
    exit_line: int = 0  # the last line that ran in the loop
    return_line: int = 0
    is_mid_step: bool = False  # it left the loop in the middle of a step
    first_size: int = 0  # of the open list, before the loop
    left_open: int = 0
    is_stopped: bool = False
    stuck_at: int = 0  # the line at which it was stopped, if it had long made no step
    failure: str = ""
    goal: State = None  # ends.py finds it afterwards

    def expansions(self) -> list[Sighting]:
        return [step.taken for step in self.steps if step.taken]

    def moves(self) -> list[tuple[Sighting, Sighting]]:
        return [(step.taken, offer) for step in self.steps if step.taken for offer in step.offers]

    def with_updates_of(self, probe: str) -> Recording:
        """Without the updates that only other probes show."""
        steps = [
            Step(step.taken, [o for o in step.offers if not o.changed or probe in o.changed])
            for step in self.steps
        ]
        return replace(self, steps=steps)

    def sightings(self) -> list[Sighting]:
        return [offer for step in self.steps for offer in step.offers] + self.expansions()


def state_within(value: Any, state: str) -> State:
    """The state that a value stands for: itself, or a node that holds one as entries do."""
    if (copy := plain(value)) is not None or value is None:
        return copy
    prefix = state.lstrip("(").split(".")[0]
    for _ in range(state.split(",")[0].count(".")):
        if (copy := plain(read(state.replace(prefix, "entry"), {"entry": value}))) is not None:
            return copy
        prefix = ".".join(state.lstrip("(").split(".")[: prefix.count(".") + 2])
    return None
