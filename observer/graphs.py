"""A graph in a program's own form: lists of neighbours, a matrix, or a list of edges."""

from __future__ import annotations

import math
import types
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .recording import Recording
from .states import name_of
from .values import (
    CannotWatchError,
    State,
    array_like,
    is_numpy,
    number,
    plain,
    read,
    same,
    sequence_like,
    write,
)
from .worlds import Gains, Json, World

Edges = dict[State, dict[State, float]]
ROWS = (list, tuple, set, frozenset, dict)


@dataclass
class Form:
    """How one variable holds a graph."""

    place: str
    is_local: bool
    layout: str  # "neighbours", "matrix" or "edges"
    target_at: int | None = None  # within each item, if that is a tuple
    cost_at: int | None = None
    absent: Any = 0  # what a matrix has where there is no edge

    def has_costs(self) -> bool:
        return self.cost_at is not None or self.layout == "matrix"

    def read(self, value: Any) -> Edges:
        """Raises an error if the value has another form."""
        edges: Edges = {}
        for source, target, cost in self._edges_in(value):
            if target is None or source is None or number(cost) is None or cost < 0:
                raise ValueError
            row = edges.setdefault(source, {})
            row[target] = min(plain(cost), row.get(target, math.inf))
            edges.setdefault(target, {})
        for source, _ in keyed(value) if self.layout != "edges" else ():
            edges.setdefault(plain(source), {})
        return edges

    def _edges_in(self, value: Any) -> Iterator[tuple[State, State, Any]]:
        if self.layout == "edges":
            if not all(isinstance(item, (list, tuple)) for item in value):
                raise ValueError
            for item in [(*key, value[key]) for key in value] if isinstance(value, dict) else value:
                yield plain(item[0]), plain(item[1]), item[2] if self.has_costs() else 1
            return
        for source, row in keyed(value):
            if self.layout == "matrix":
                yield from (
                    (source, to, c) for to, c in keyed(row) if c != self.absent and to != source
                )
                continue
            for item in row.items() if isinstance(row, dict) else row or ():
                if item is None:
                    continue
                if self.target_at is not None and not isinstance(item, (list, tuple)):
                    raise ValueError
                target = item if self.target_at is None else item[self.target_at]
                yield (
                    plain(source),
                    plain(target),
                    1 if self.cost_at is None else item[self.cost_at],
                )

    def written(self, edges: Edges, own: Any) -> Any:
        if is_numpy(own):
            return array_like(own, self.written(edges, own.tolist()))
        if self.layout == "edges":
            listed = [(a, b, cost) for a, row in edges.items() for b, cost in row.items()]
            if isinstance(own, dict):
                return refilled(own, {(a, b): cost for a, b, cost in listed})
            sample = next(iter(own))
            return type(own)(sequence_like(sample, edge[: len(sample)]) for edge in listed)
        rows = {source: self._row(source, edges, own) for source in edges}
        return refilled(own, rows) if isinstance(own, dict) else [rows[n] for n in range(len(rows))]

    def _row(self, source: State, edges: Edges, own: Any) -> Any:
        row = edges[source]
        if self.layout == "matrix":
            return [
                own[0][0] if to == source else row.get(to, self.absent) for to in range(len(edges))
            ]
        sample = next(row for _, row in keyed(own) if row)
        if isinstance(sample, dict):
            return dict(row)
        if self.target_at is None:
            return type(sample)(row)
        item = next(iter(sample))
        return type(sample)(
            sequence_like(
                item,
                [{self.target_at: to, self.cost_at: cost}.get(*part) for part in enumerate(item)],
            )
            for to, cost in row.items()
        )


def keyed(value: Any) -> list[tuple[Any, Any]]:
    return list(value.items() if isinstance(value, dict) else enumerate(value))


def refilled(own: dict[Any, Any], items: dict[Any, Any]) -> dict[Any, Any]:
    """A copy keeps the kind of dictionary, such as a defaultdict."""
    copy = own.copy()
    copy.clear()
    copy.update(items)
    return copy


def forms_of(place: str, value: Any, is_local: bool) -> Iterator[Form]:
    if not isinstance(value, (list, tuple, dict)) or len(value) < 2:
        return
    yield from (Form(place, is_local, "edges", cost_at=at) for at in (2, None))
    rows = [row for _, row in keyed(value)]
    if not all(row is None or isinstance(row, ROWS) for row in rows):
        return
    if isinstance(value, list) and all(type(row) is list and len(row) == len(rows) for row in rows):
        blanks = Counter(c for row in rows for c in row if not isinstance(c, ROWS) and is_blank(c))
        for blank, _ in blanks.most_common(1):
            yield Form(place, is_local, "matrix", absent=blank)
    for target_at, cost_at in ((0, 1), (1, 0), (0, 2), (0, None), (1, None), (None, None)):
        yield Form(place, is_local, "neighbours", target_at, cost_at)


def is_blank(cost: Any) -> bool:
    return number(cost) is None or not 0 < cost < 999


def find_graphs(held: dict[str, Any], known: set[str], are_locals: bool) -> list[Graph]:
    graphs = []
    for name, own in held.items():
        if name in known:
            continue
        value = own.tolist() if is_numpy(own) else own
        for form in forms_of(name, value, are_locals):
            try:
                graphs.append(Graph(form, form.read(value)))
            except (TypeError, ValueError, IndexError, KeyError):
                continue
    return graphs


class Graph(World):
    kind = noun = "graph"

    def __init__(self, form: Form, edges: Edges) -> None:
        self.place, self.edges = form.place, edges
        self.forms = [form]  # a program may keep neighbours and costs apart
        self.estimates: dict[State, float] = {}

    def nearby(self, state: State) -> list[State]:
        return list(self.edges.get(state, ()))

    def has(self, state: State) -> bool:
        return state in self.edges

    def joins(self, source: State, target: State, _recording: Recording) -> bool:
        return target in self.edges.get(source, ())

    def fit(self, recording: Recording) -> tuple[float, ...] | None:
        moves = {(taken.state, offer.state) for taken, offer in recording.moves()}
        seen = {sighting.state for sighting in recording.sightings()}
        if not all(map(self.has, seen)):
            return None
        strays = [(a, b) for a, b in moves if b not in self.edges[a]]
        is_list = self.forms[0].layout == "edges"
        if strays and is_list and all(a in self.edges[b] for a, b in strays):
            for source, target, cost in self._listed():
                self.edges[target].setdefault(source, cost)
        elif strays:
            return None
        others = {b for a, _ in moves for b in self.edges[a]} - seen
        return (-len(others) // 4 if len(others) > 3 else 0, self.forms[0].has_costs(), not is_list)

    def _listed(self) -> list[tuple[State, State, float]]:
        return [(a, b, cost) for a, row in self.edges.items() for b, cost in row.items()]

    def are_costs(self, gains: Gains) -> float:
        if all(same(gain, self.edges[a].get(b, -1)) for a, b, gain in gains):
            return 1
        if not self.forms[0].has_costs() and not all(gain == 1 for _, _, gain in gains):
            return 0.5 * super().are_costs(gains)
        return 0.7 * all(gain == 1 for _, _, gain in gains)

    def learn(self, _recording: Recording, gains: Gains) -> bool:
        # Its costs are kept somewhere that was not found.
        return self.forms[0].has_costs() or self.are_costs(gains) == 1

    def to_json(self) -> Json:
        is_listed = any(form.layout == "edges" for form in self.forms)
        return {
            "nodes": [[name_of(state), self.estimates.get(state)] for state in self.edges],
            "edges": [[name_of(a), name_of(b), cost] for a, b, cost in self._listed() if a != b],
            "has_costs": self.forms[0].has_costs(),
            # Whether a list's edges also lead back shows only where the search has used one so.
            "has_directions": not is_listed,
        }

    def state_named(self, name: Any) -> State:
        own = {name_of(state): state for state in self.edges}
        if name in own:
            return own[name]
        if not all(isinstance(state, str) for state in self.edges):
            raise CannotWatchError(f"Its nodes are not named by text, so it cannot have {name}.")
        return name

    def take(self, asked: Json) -> None:
        """Its own nodes stay, without edges, as it may have other tables of them."""
        states = {name: self.state_named(name) for name, _ in asked["nodes"]}
        self.edges = {state: {} for state in [*self.edges, *states.values()]}
        self.estimates = dict.fromkeys(self.edges, 0)
        self.estimates.update((states[name], h or 0) for name, h in asked["nodes"])
        for source, target, cost in asked["edges"]:
            if cost != 1 and not self.forms[0].has_costs():
                raise CannotWatchError("Its own graph has no costs, so every edge must cost 1.")
            self.edges[states[source]][states[target]] = cost

    def put_into(self, frame: types.FrameType, are_locals: bool) -> None:
        for form in self.forms:
            own = read(form.place, frame.f_locals, frame.f_globals)
            if form.is_local == are_locals and own is not None:
                write(form.place, form.written(self.edges, own), frame)

    def altered(self, recording: Recording) -> Json | None:
        asked = self.to_json()
        for taken, offer in recording.moves()[:1]:
            cut = {name_of(taken.state), name_of(offer.state)}
            asked["edges"] = [edge for edge in asked["edges"] if set(edge[:2]) != cut]
        asked["nodes"] = [[name, 0] for name, _ in asked["nodes"]]
        return asked
