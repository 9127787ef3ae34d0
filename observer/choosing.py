"""Finds which of a program's numbers are g, h and f, and where it keeps parents."""

from __future__ import annotations

import heapq
import re

from .recording import Recording, Sighting
from .roles import (
    BY_G,
    BY_H,
    F_NAMES,
    G_NAMES,
    H_NAMES,
    NEGATED,
    Roles,
    gains_of,
    is_derived,
    is_local,
    value_of,
)
from .values import State, is_named, same
from .worlds import World


class Numbers:
    """The candidates of one recording."""

    def __init__(self, recording: Recording, probes: list[str], world: World) -> None:
        self.recording, self.world = recording, world
        offers = [offer for _, offer in recording.moves() if not world.is_blocked(offer)]
        self.offers = [offer for offer in offers if not offer.is_update] or offers
        calls = [f"returned({name!r}, {index})" for name, index in recording.returned]
        self.probes = [probe for probe in probes + calls if self._is_known(probe)]
        if not any((self.value(NEGATED, offer) or 0) > 0 for offer in self.offers):
            self.probes = [probe for probe in self.probes if probe != NEGATED]

    def value(self, probe: str, sighting: Sighting) -> float | None:
        return value_of(probe, sighting, self.recording)

    def _is_known(self, probe: str) -> bool:
        known = [offer for offer in self.offers if self.value(probe, offer) is not None]
        return len(known) > len(self.offers) * (0.4 if is_derived(probe) else 0.8)

    def is_counter(self, probe: str) -> bool:
        values = [self.value(probe, offer) for offer in self.offers]
        return (
            len(values) > 3
            and len(set(values)) == len(values)
            and all(new == (old or 0) + 1 for old, new in zip(values, values[1:]))
        )

    def fit(self, probe: str) -> float:
        own = self.recording.with_updates_of(probe)
        gains = gains_of(lambda sighting: self.value(probe, sighting), own)
        return self.world.are_costs(gains) if gains else 0

    def fits_by_chance(self, probe: str) -> bool:
        """If only the start has moved on, even a coordinate can grow as g would."""
        gains = gains_of(lambda sighting: self.value(probe, sighting), self.recording)
        return len({(source, gain) for source, _, gain in gains}) <= 1

    def fit_of_g(self) -> float:
        return self.fit(self.best_g())

    def best_g(self) -> str:
        """The number that grows by the cost of each move."""

        def rank(probe: str) -> tuple[float, ...]:
            fit = self.fit(probe)
            is_g = is_named(probe, G_NAMES) and not is_named(probe, f"{H_NAMES}|{F_NAMES}")
            at_start = self.value(probe, self.recording.expansions()[0]) or 0
            is_doubtful = fit < 0.7 or at_start > 1 or self.fits_by_chance(probe)
            if is_doubtful and (not is_g or is_local(probe)):
                fit = 0
            return fit, not is_local(probe), at_start == 0, is_g, "len(" not in probe

        own = [p for p in self.probes if not is_derived(p) and not self.is_counter(p)]
        best = max(own, key=rank, default="")
        return best if best and rank(best)[0] > 0 else ""

    def named_g(self) -> str:
        kept = [p for p in self.probes if not is_local(p) and not is_derived(p) and "len(" not in p]
        return next((p for p in kept if is_named(p, r"(^|_)g($|_)|^g_?(score|val|cost)")), "")

    def estimates(self) -> list[str]:
        """The numbers that depend on the state alone, those that are named like an h first."""

        def is_of_state(probe: str) -> bool:
            seen: dict[State, float | None] = {}
            values = [(offer.state, self.value(probe, offer)) for offer in self.offers]
            return all(seen.setdefault(state, value) == value for state, value in values)

        def rank(probe: str) -> tuple[bool, ...]:
            is_source = is_derived(probe) or "(state)" in probe or "[state" in probe
            spread = len({self.value(probe, offer) for offer in self.offers})
            return is_named(probe, H_NAMES), spread > 1, is_source, not is_local(probe)

        return sorted(filter(is_of_state, self.probes), key=rank, reverse=True)

    def obeys(self, roles: Roles) -> bool:
        """Whether each node that is expanded for the first time has the lowest f."""
        heap: list[tuple[float, int, State]] = []
        lowest: dict[State, float] = {}
        closed: set[State] = set()
        for step in self.recording.with_updates_of(roles.watched()).steps:
            if step.taken and step.taken.state not in closed:
                closed.add(step.taken.state)
                while heap and heap[0][2] in closed:
                    heapq.heappop(heap)
                if heap and heap[0][0] < lowest.get(step.taken.state, -1e18) - 1e-6:
                    return False
            for offer in step.offers:
                f = roles.numbers(offer, self.recording)[1]
                if f is not None and not self.world.is_blocked(offer):
                    lowest[offer.state] = min(f, lowest.get(offer.state, f))
                    heapq.heappush(heap, (f, id(offer), offer.state))
        return True

    def varies(self, probe: str) -> bool:
        return len({self.value(probe, offer) for offer in self.offers}) > 2

    def takes_oldest(self) -> bool:
        steps = self.recording.with_updates_of("").steps
        offered = [offer.state for step in steps for offer in step.offers]
        taken = [sighting.state for sighting in self.recording.expansions()]
        return taken == offered[: len(taken)]

    def is_offset(self, roles: Roles) -> bool:
        """Whether its g is off by the same amount everywhere, which changes no order."""
        own = self.recording.with_updates_of("")
        gains = gains_of(lambda sighting: roles.numbers(sighting, own)[0], own)
        later = [move for move in gains if move[0] != gains[0][0]]
        return len(later) > 1 and self.world.are_costs(later) == 1 > self.world.are_costs(gains)

    def could_be_g(self, roles: Roles) -> bool:
        """Whether it is the cost of a move, added to the parent's g or f, or to nothing."""
        moves = self.recording.with_updates_of("").moves()
        later = [(taken, offer) for taken, offer in moves if taken is not moves[0][0]]
        for base in range(3):
            gains = []
            for taken, offer in later:
                g = roles.numbers(offer, self.recording)[0]
                before = (*roles.numbers(taken, self.recording), 0)[base]
                if g is not None and before is not None:
                    gains.append((taken.state, offer.state, g - before))
            if len(gains) > 1 and self.world.are_costs(gains) == 1:
                return True
        return False

    def is_weighted_sum(self, f: str, g: str, h: str, weight: float | None = None) -> bool:
        """Whether f = g + weight * h. Without a weight, any one will do."""
        rows = [[self.value(probe, offer) for probe in (f, g, h)] for offer in self.offers]
        known = [
            (a - b, c) for a, b, c in rows if a is not None and b is not None and c is not None
        ]
        if weight is None:
            weight = next((rest / estimate for rest, estimate in known if estimate), 0)
        return all(same(rest, weight * estimate) for rest, estimate in known)

    def adds_parents_h(self, roles: Roles) -> bool:
        rows = [
            (self.value(roles.f, b), self.value(roles.g, b), self.value(roles.h, a))
            for a, b in self.recording.with_updates_of("").moves()
        ]
        rests = [
            (f - g, h) for f, g, h in rows if f is not None and g is not None and h is not None
        ]
        return len({h for _, h in rests}) > 1 and all(same(*pair) for pair in rests)

    def has_g_in_f(self, roles: Roles) -> bool:
        if roles.f in (BY_G, "g + h") or roles.g == "f - h":
            return True
        is_stored = bool(roles.g and roles.h and roles.f) and not is_derived(roles.f)
        return is_stored and self.is_weighted_sum(roles.f, roles.g, roles.h)

    def are_equal(self, one: str, other: str) -> bool:
        rows = [(self.value(one, offer), self.value(other, offer)) for offer in self.offers]
        return bool(other) and all(a is None or b is None or same(a, b) for a, b in rows)


def keys_to_try(
    numbers: Numbers, roles: Roles, is_uniform: bool, sorts: bool
) -> tuple[list[str], list[str]]:
    """What may order the open list: those that the program's words point to, and the rest."""
    stored = [p for p in numbers.probes if not is_local(p) and not is_derived(p)]
    stored = [p for p in stored if "len(" not in p and p != roles.parent]
    named = [p for p in stored if is_named(p, F_NAMES)]
    items = [p for p in stored if re.fullmatch(r"entry\[\d\]", p) and not numbers.is_counter(p)]
    if NEGATED in stored and numbers.are_equal(NEGATED, roles.g):
        items, is_uniform = [], True
    # In a plain queue, any number that only grows would pass for a key.
    items = items if sorts or not numbers.takes_oldest() else []
    leading = [p for p in items if not numbers.are_equal(p, roles.g)]
    likely = sorted(named, key=lambda p: not p.startswith("entry")) + leading
    likely = sorted(likely, key=lambda p: p != "entry[0]")
    likely += [BY_G] * bool(roles.g and is_uniform)
    # The length of a path is no g that the program keeps.
    likely += [BY_H] * bool(roles.h and roles.g.startswith("len("))
    likely += ["g + h"] * bool(roles.g and roles.h) + [BY_H] * bool(roles.h and not roles.g)
    rest = [BY_H] * bool(roles.h) + [BY_G] * bool(roles.g)
    rest += [p for p in stored if p.startswith("entry") and is_named(p, G_NAMES)]
    members = [p for p in stored if p.startswith("entry.") and numbers.varies(p)]
    return likely, rest + members * (sorts and not numbers.takes_oldest())


def find_roles(numbers: Numbers, given: Roles, is_uniform: bool, sorts: bool) -> Roles:
    """`given` has the user's corrections. A uniform-cost search is known to be ordered by g."""
    roles = Roles(given.state, given.g or numbers.best_g(), given.h, given.f, given.parent)
    roles.parent = given.parent or find_parent(numbers.recording)
    estimates = [p for p in numbers.estimates() if not numbers.are_equal(p, roles.g)]
    roles.h = given.h or next((p for p in estimates if is_named(p, H_NAMES)), "")
    if not roles.f:
        likely, rest = keys_to_try(numbers, roles, is_uniform, sorts)
        obeyed = (f for f in likely + rest if numbers.obeys(Roles("", roles.g, roles.h, f)))
        # A key that it does not obey is a fault, so it must be more than a guess.
        roles.f = next(obeyed, next((f for f in likely if f != BY_H), ""))
    if not given.g and roles.f and not is_derived(roles.f):
        settle_g_and_h(numbers, roles, estimates)
    roles.g = roles.g or numbers.named_g()
    if roles.g and roles.h and not roles.f:
        roles.f = "g + h"
    return roles


def settle_g_and_h(numbers: Numbers, roles: Roles, estimates: list[str]) -> None:
    """Holds g and h against an f that the program stores."""
    if numbers.are_equal(roles.f, roles.h) or numbers.are_equal(roles.f, roles.g):
        return
    others = [p for p in estimates if not numbers.are_equal(p, roles.f)]
    for h in others if roles.g else []:
        if numbers.is_weighted_sum(roles.f, roles.g, h):
            roles.h = h
            return
    if roles.g and roles.h and numbers.adds_parents_h(roles):
        roles.adds_parents_h = True
        return
    # What counts is the g that went into its f, whatever other g it may keep.
    for h in others:
        if numbers.could_be_g(Roles("", "f - h", h, roles.f)) or (h == roles.h and not roles.g):
            stored = [p for p in numbers.probes if p.startswith("entry") or "state" in p]
            is_rest = (p for p in stored if p != h and numbers.is_weighted_sum(roles.f, p, h, 1))
            roles.g, roles.h = next(is_rest, "f - h"), h
            if roles.g == "f - h" and numbers.is_offset(roles):
                roles.g = ""
            return


def find_parent(recording: Recording) -> str:
    moves = recording.with_updates_of("").moves()
    # In a short run, the first node of a path is as often the parent as the last but one.
    for probe in sorted(
        moves[0][1].values if moves else (), key=lambda probe: probe[-4:] != "[-2]"
    ):
        fitting = sum(offer.values[probe] == taken.state for taken, offer in moves)
        if not is_local(probe) and fitting >= 0.9 * len(moves):
            return probe
    return ""
