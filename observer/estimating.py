"""Works out a heuristic that is a Python function, at every cell of a map."""

from __future__ import annotations

import inspect
from typing import Any

from .roles import H_NAMES
from .running import Program, failure_text, run
from .values import CannotWatchError, is_named, number
from .worlds import Json


def choose_function(program: Program, name: str) -> Any:
    # Under another name, so that what the file does when it is run by itself is left out.
    module = vars(run(program, None, "heuristic"))
    own = [key for key, value in module.items() if getattr(value, "__globals__", None) is module]
    likely = [name] if name else [key for key in own if is_named(key, H_NAMES)] or own
    if len(likely) != 1 or likely[0] not in own:
        raise CannotWatchError(
            f"Name the function that is h, as in {program.source.path}:NAME. "
            f"The file has: {', '.join(own) or 'none'}."
        )
    return module[likely[0]]


def count_parameters(function: Any) -> int:
    given = inspect.signature(function).parameters.values()
    count = sum(parameter.default is inspect.Parameter.empty for parameter in given)
    if not 1 <= count <= 4:
        raise CannotWatchError(
            f"{function.__name__} must take a cell and the goal, each as (x, y)."
        )
    return count


def estimate_all(program: Program, name: str, asked: Json) -> list[list[float]]:
    """Walls get 0."""
    goal = (asked["goal"][0], asked["goal"][1])
    rows: list[list[float]] = [[0] * len(row) for row in asked["rows"]]
    cell = None
    try:
        function = choose_function(program, name)
        count = count_parameters(function)
        for cell in [(x, y) for y, row in enumerate(asked["rows"]) for x, c in enumerate(row) if c]:
            result = function(*[(cell,), (cell, goal), (*cell, goal), (*cell, *goal)][count - 1])
            if (h := number(result)) is None or h < 0:
                raise CannotWatchError(
                    f"At {cell} it gives {result!r}. An h must be a number of 0 or more."
                )
            rows[cell[1]][cell[0]] = h
    except CannotWatchError:
        raise
    except Exception as error:
        where = f" at the cell {cell}" if cell else ""
        raise CannotWatchError(
            f"It fails{where}. {failure_text(error, program.source.path)}"
        ) from None
    return rows
