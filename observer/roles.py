"""The expressions that give the g, h, f and parent of a node, and those that might."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from .recording import Recording, Sighting
from .values import State, fields, is_cell, number, parts, read
from .worlds import Gains

G_NAMES = r"(^|_)g($|_)|^g_?(score|val|cost|n)|cost|dist|depth|level|steps|risk"
H_NAMES = r"(^|_)h($|_)|^h_?(score|val|cost|n|dist)|heur|estim|manhat|euclid|chebys|misplac|sld"
F_NAMES = r"(^|_)f($|_)|^f_?(score|val|cost|n)|prior|total"
NEGATED = "-entry[0]"
BY_G, BY_H = "g alone", "h alone"
RETURNED = re.compile(r"returned\('(.+)', (\d+)\)")


@dataclass
class Roles:
    """Each is an expression, or empty. `returned('h', 0)` is what h gave for its argument 0."""

    state: str = ""
    g: str = ""  # or "f - h"
    h: str = ""
    f: str = ""  # what orders the open list; or "g + h", BY_G or BY_H
    parent: str = ""
    path: str = ""  # an expression of `result`
    adds_parents_h: bool = False  # its f is a node's g plus the h of the node's parent

    def expressions(self) -> dict[str, str]:
        return {role: value for role, value in vars(self).items() if isinstance(value, str)}

    def probes(self) -> list[str]:
        own = [self.g, self.h, self.f, self.parent]
        return [probe for probe in own if probe and not is_derived(probe)]

    def watched(self) -> str:
        """The probe whose change is an update of a node. Empty if there is none."""
        probe = self.f if is_derived(self.g) or not self.g else self.g
        return "" if is_derived(probe) or is_local(probe) else probe

    def calls(self) -> set[str]:
        return {call[1] for probe in (self.g, self.h, self.f) if (call := RETURNED.match(probe))}

    def numbers(self, sighting: Sighting, recording: Recording) -> tuple[Any, Any]:
        """Its g and its f, or None for each that is not known."""
        g, h, f = (value_of(probe, sighting, recording) for probe in (self.g, self.h, self.f))
        if self.g == "f - h":
            g = None if f is None or h is None else f - h
        if self.f == "g + h":
            f = None if g is None or h is None else g + h
        return g, {BY_G: g, BY_H: h}.get(self.f, f)


def is_derived(probe: str) -> bool:
    return probe in ("f - h", "g + h", BY_G, BY_H) or bool(RETURNED.match(probe))


def value_of(probe: str, sighting: Sighting, recording: Recording) -> float | None:
    if probe.startswith("returned(") and (call := RETURNED.match(probe)):
        return recording.returned.get((call[1], int(call[2])), {}).get(sighting.state)
    return number(sighting.values.get(probe))


def table_probes(name: str, table: Any, state: State) -> list[str]:
    """Expressions for what a dictionary or an array holds about a state."""
    if isinstance(table, dict):
        # Not table[state], which would add to a defaultdict.
        lookups = [f"{name}.get(state)"]
        # This may call a key's own __eq__, which need not expect a tuple.
        scope = {"table": table, "state": state, "first": next(iter(table.values()), None)}
        sample = read("table.get(state, first)", scope)
    elif not isinstance(table, list) and type(table).__name__ != "ndarray":
        return []
    elif is_cell(state):
        lookups = [f"{name}[state[{one}]][state[{1 - one}]]" for one in (0, 1)]
        sample = read("table[0][0]", {"table": table})
    else:
        lookups, sample = (
            [f"{name}[state]"] * (type(state) is int),
            read("table[0]", {"table": table}),
        )
    return [probe for lookup in lookups for probe in fields(lookup, sample, 1)]


def all_probes(recording: Recording, held: dict[str, Any], state: str) -> list[str]:
    """Every expression that might give a number or the parent of a node."""
    offers = [offer for _, offer in recording.moves()] or recording.sightings()
    probes: list[str] = []
    for offer in (offers[0], offers[-1]):
        for probe in fields("entry", offer.entry, 2):
            is_list = isinstance(read(probe, {"entry": offer.entry}), (list, tuple))
            probes += [probe] + [f"len({probe}) - 1", f"len({probe})", f"{probe}[-2]"] * is_list
        # A list that is sorted the other way round holds its keys negated.
        probes += [NEGATED] * (number(read("entry[0]", {"entry": offer.entry})) is not None)
        probes += [name for name, value in offer.scope.items() if number(value) is not None]
    tables = {**held, **offers[-1].scope}
    for name in set(tables) - {"entry", "state"}:
        probes += table_probes(name, tables[name], offers[-1].state)
    of_state = {
        state,
        *[probe for probe in probes if probe.startswith(f"{state}[") and state != "entry"],
        *parts(state, offers[0].state),
        *state.strip("()").split(", "),
    }
    return sorted(set(probes) - of_state - {"state"}, key=lambda probe: (len(probe), probe))


def is_local(probe: str) -> bool:
    return probe.isidentifier()


def gains_of(g: Any, recording: Recording) -> Gains:
    """`g` gives a sighting's number. A local variable has none yet at the start."""
    first = recording.expansions()[0]
    pairs = [
        (taken.state, offer.state, g(offer), (g(taken) or 0) if taken is first else g(taken))
        for taken, offer in recording.moves()
    ]
    return [(a, b, new - old) for a, b, new, old in pairs if new is not None and old is not None]
