"""Finds which part of an open list's entries is the state."""

from __future__ import annotations

import functools

from .recording import Recording
from .values import State, attributes, fields, is_named, parts, plain, read

STATE_NAMES = r"state|board|puzzle|pos|tiles|config|name|node|data|matrix|vertex|city|coord|^id$"
NOT_STATE_NAMES = r"^[fgh]$|^[fgh]_|cost|score|depth|level|heur|prior|dist|parent|action|move|path"
# A path may be kept as text, such as "Arad->Sibiu" or "SAB".
LAST_WORDS = ["{}.split('->')[-1].strip()", "{}.split(',')[-1].strip()", "{}.split()[-1]", "{}[-1]"]


def candidates(recording: Recording, given: str) -> dict[str, list[State]]:
    """For each expression that could be the state, its value at each of the sightings."""
    entries = [sighting.entry for sighting in recording.sightings()]
    expressions: dict[str, None] = {}
    for entry in entries[:2] + entries[-1:]:
        for expression in fields("entry", entry):
            expressions.update(dict.fromkeys(forms_of(expression, entry)))
    found = {
        expression: [plain(read(expression, {"entry": entry})) for entry in entries]
        for expression in ([given] if given else expressions)
    }
    return {expression: states for expression, states in found.items() if are_states(states)}


def forms_of(expression: str, entry: object) -> list[str]:
    value = read(expression, {"entry": entry})
    if isinstance(value, str):
        return [expression] + [form.format(expression) for form in LAST_WORDS]
    own = [
        name
        for name, part in parts(expression, value).items()
        if plain(part) is not None and not is_named(name, NOT_STATE_NAMES)
    ]
    return [expression] + [f"({', '.join(own)})"] * (len(own) > 1 and bool(attributes(value)))


def are_states(states: list[State]) -> bool:
    """They differ, and have one shape. A path has not, as it grows."""
    shapes = {(type(state), len(state) if isinstance(state, tuple) else 0) for state in states}
    has_gaps = any(state is None or (type(state) is tuple and None in state) for state in states)
    return len(shapes) == 1 and not has_gaps and len(set(states)) > 1


def name_states(recording: Recording, states: list[State]) -> None:
    for sighting, state in zip(recording.sightings(), states):
        sighting.state = state


def holds_way_to(entry: tuple[State, ...], part: State) -> bool:
    """As the first entry (start, [start]) does."""
    return isinstance(part, tuple) and (part,) in entry


def is_part_of_key(expression: str, recording: Recording) -> bool:
    """Whether the program's own __eq__ and __hash__ tell apart entries that agree in this part."""
    owner = expression.lstrip("(").split(",")[0].rpartition(".")[0]
    first: dict[State, object] = {}
    for sighting in recording.sightings() if owner else ():
        whole = read(owner, {"entry": sighting.entry})
        other = first.setdefault(sighting.state, whole)
        hashing: object = type(whole).__hash__
        is_key = bool(attributes(whole)) and hashing not in (None, object.__hash__)
        if is_key and read("one != other", {"one": whole, "other": other}):
            return True
    return False


def likeness(expression: str, recording: Recording) -> tuple[float, ...]:
    """For a search with no maze or graph: how much the sightings' states look like states."""
    first = recording.sightings()[0].state
    moves = recording.moves()
    staying = sum(taken.state == offer.state for taken, offer in moves)
    is_record = isinstance(first, tuple) and len({type(part) for part in first}) > 1
    is_record |= isinstance(first, tuple) and any(holds_way_to(first, part) for part in first)
    is_record &= expression == "entry"
    is_part = expression.startswith("(entry[") or ".split" in expression
    size = len(repr(first)) if isinstance(first, (tuple, str)) else 0
    distinct = len({sighting.state for sighting in recording.sightings()})
    return (
        staying <= 0.1 * len(moves),
        not is_named(expression, NOT_STATE_NAMES) and not is_record,
        not is_part_of_key(expression, recording),
        size > 0,
        is_named(expression, STATE_NAMES),
        not is_part,
        distinct,
        size,
    )


def flattened(state: State) -> list[State]:
    if isinstance(state, tuple):
        return [leaf for part in state for leaf in flattened(part)]
    return list(state) if isinstance(state, str) and len(state) == 9 else [state]


@functools.cache
def board_name(state: State) -> str | None:
    """A sliding puzzle's board as Pathscope writes it, whatever stands for its gap."""
    tiles = [str(tile) for tile in flattened(state)]
    numbers = [str(tile) for tile in range(1, len(tiles))]
    if len(tiles) not in (9, 16) or not set(numbers) <= set(tiles):
        return None
    return ("" if len(tiles) == 9 else ",").join(tile if tile in numbers else "0" for tile in tiles)


def name_of(state: State) -> str:
    return board_name(state) or " ".join(str(state).split()) or "''"
