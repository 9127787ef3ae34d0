"""A sliding puzzle, with its boards in a program's own form."""

from __future__ import annotations

import math
from collections.abc import Iterator

from .recording import Recording
from .states import board_name, flattened, name_of
from .values import CannotWatchError, State
from .worlds import Gains, Json, World


def tiles_of(name: str) -> list[str]:
    return name.split(",") if "," in name else list(name)


def gap_of(state: State) -> tuple[int, int]:
    tiles = tiles_of(name_of(state))
    return divmod(tiles.index("0"), round(math.sqrt(len(tiles))))


def is_slide(source: State, target: State) -> bool:
    before, after = tiles_of(name_of(source)), tiles_of(name_of(target))
    moved = [place for place, tile in enumerate(before) if tile != after[place]]
    side = round(math.sqrt(len(before)))
    if len(moved) != 2 or before.index("0") not in moved:
        return False
    return moved[1] - moved[0] == side or (moved[1] - moved[0] == 1 and moved[1] % side > 0)


def shaped_like(own: State, tiles: Iterator[State]) -> State:
    if isinstance(own, tuple):
        return tuple(shaped_like(part, tiles) for part in own)
    is_whole_board = isinstance(own, str) and len(flattened(own)) > 1
    return "".join(tiles) if is_whole_board else next(tiles)


class Puzzle(World):
    kind = noun = "puzzle"

    def __init__(self) -> None:
        self.start: State = None
        self.goal: State = None

    def has(self, state: State) -> bool:
        return board_name(state) is not None

    def fit(self, recording: Recording) -> tuple[float, ...] | None:
        if not all(self.has(sighting.state) for sighting in recording.sightings()):
            return None
        slides = [is_slide(taken.state, offer.state) for taken, offer in recording.moves()]
        # A tile that slides round the edge is a slip. Other moves are another puzzle.
        return () if sum(slides) > 0.7 * len(slides) else None

    def are_costs(self, gains: Gains) -> float:
        return 1 if all(gain == 1 for _, _, gain in gains) else 0.6 * super().are_costs(gains)

    def learn(self, recording: Recording, gains: Gains) -> bool:
        self.start, self.goal = recording.expansions()[0].state, recording.goal
        is_goal_unknown = recording.is_stopped and self.goal == recording.expansions()[-1].state
        return self.has(self.goal) and not is_goal_unknown and all(move[2] == 1 for move in gains)

    def to_json(self) -> Json:
        return {"start": name_of(self.start), "goal": name_of(self.goal)}

    def state_named(self, name: str) -> State:
        own = dict(zip(tiles_of(name_of(self.start)), flattened(self.start)))
        return shaped_like(self.start, map(own.__getitem__, tiles_of(name)))

    def take(self, asked: Json) -> None:
        if asked["goal"] != name_of(self.goal):
            raise CannotWatchError(f"It takes no other goal than its own, {name_of(self.goal)}.")

    def altered(self, recording: Recording) -> Json | None:
        """The gap moves, as a program may have been told its place beside the board."""
        starts = [offer.state for _, offer in recording.moves() if offer.state != self.goal]
        return {"start": name_of(starts[0])} if starts else None

    def is_refuted_by(self, recording: Recording) -> bool:
        first = [(a.state, b.state) for a, b in recording.moves()[:2]]
        return not all(self.has(target) and is_slide(source, target) for source, target in first)
