"""What a search runs on. The other worlds derive from this, which stands for any states."""

from __future__ import annotations

import types
from collections.abc import Iterable
from typing import Any

from .recording import Recording, Sighting
from .states import name_of
from .values import State

Json = dict[str, Any]
Gains = list[tuple[State, State, float]]  # a move's two ends, and by how much a number grew


class World:
    kind = "states"
    noun = ""  # as a message calls it
    place = ""  # the expression that holds it

    def nearby(self, _state: State) -> Iterable[State]:
        return ()

    def fit(self, _recording: Recording) -> tuple[float, ...] | None:
        """How well it explains the run, among those of its kind. None if it cannot."""
        return ()

    def has(self, _state: State) -> bool:
        return True

    def joins(self, _source: State, _target: State, _recording: Recording) -> bool:
        """Whether the search can surely step from one to the other."""
        return False

    def marked_near(self, _state: State, _start: State) -> State:
        """The state itself or a neighbour, if the world marks it as the goal. Otherwise None."""
        return None

    def marked_by(self, _symbol: Any) -> State:
        """The one state that has this symbol, or None."""
        return None

    def are_costs(self, gains: Gains) -> float:
        """From 0 to 1: how well a number that grows so would pass for g."""
        if all(gain > 0 for _, _, gain in gains):
            return 1 if len({round(gain, 6) for _, _, gain in gains}) <= 2 else 0.6
        return 0

    def learn(self, _recording: Recording, _gains: Gains) -> bool:
        """Takes in what the run shows of its rules. False if it cannot hold them."""
        return True

    def is_blocked(self, _sighting: Sighting) -> bool:
        """Some programs push every neighbour, and turn walls away when they come out."""
        return False

    def node(self, state: State) -> Json:
        return {"id": name_of(state)}

    def to_json(self) -> Json:
        return {}

    def take(self, _asked: Json) -> None:
        """Becomes the map or graph that Pathscope asks about."""

    def state_named(self, name: Any) -> State:
        return name

    def put_into(self, _frame: types.FrameType, _are_locals: bool) -> None:
        """Replaces the program's own: its inputs at the call, and its locals at the loop."""

    def altered(self, _recording: Recording) -> Json | None:
        """Itself with a change that must show in the run, as take() wants it."""
        return None

    def is_refuted_by(self, _recording: Recording) -> bool:
        """Whether a run after such a change shows that the world has been misread."""
        return False
