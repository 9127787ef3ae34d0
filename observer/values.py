"""Looks into a program's values without changing them.

A place in the program is named by a Python expression, such as `self.open` or `entry[2].g`. The
user sees those expressions, and can give others.
"""

from __future__ import annotations

import math
import re
import sys
import types
from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

State = Any  # a hashable copy of one of the program's states
Scope = dict[str, Any]
SCALARS = (str, int, float, type(None))
COLLECTIONS = (list, tuple, deque, set, frozenset, dict)
AXES = re.compile(r"row|col(umn)?|line|[xyrcij]", re.IGNORECASE)
CODE = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


class CannotWatchError(Exception):
    """Its message says why, as a sentence for the user."""


@cache
def compiled(expression: str) -> types.CodeType:
    code: types.CodeType = compile(expression, "<pathscope>", "eval")
    return code


def read(expression: str, scope: Scope, module: Scope | None = None) -> Any:
    """The expression's value, or None where it has none."""
    try:
        return eval(compiled(expression), module or {}, scope)
    except Exception:
        return None


def write(place: str, value: Any, frame: types.FrameType) -> None:
    scope = frame.f_locals
    names = [part.strip() for part in place.strip("()").split(",")]
    for name, part in zip(names, value if len(names) > 1 else [value]):
        if name.isidentifier():
            # A helper may read the global that a parameter of the same name was given.
            if name not in scope or frame.f_globals.get(name, scope) is scope[name]:
                frame.f_globals[name] = part
            if name in scope:
                scope[name] = part
        else:
            exec(f"{name} = value_", frame.f_globals, {**scope, "value_": part})
    if sys.version_info < (3, 13):
        # There f_locals is only a copy.
        import ctypes

        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), 0)


def is_numpy(value: Any) -> bool:
    """An array or a number of NumPy's, and not one of its functions."""
    return type(value).__module__ == "numpy" and hasattr(value, "tolist")


def sequence_like(own: Any, items: Iterable[Any]) -> Any:
    return own._make(items) if hasattr(own, "_make") else type(own)(items)


def array_like(own: Any, items: Any) -> Any:
    return sys.modules["numpy"].array(items, dtype=own.dtype)


def plain(value: Any) -> State:
    """A hashable copy. It is None for what is no data, such as an object."""
    # NumPy's float passes for a scalar, but compares as an array does.
    if type(value) in SCALARS or (isinstance(value, SCALARS) and not is_numpy(value)):
        return value
    if isinstance(value, (list, tuple)):
        return tuple([item if type(item) is int else plain(item) for item in value])
    if isinstance(value, (set, frozenset)):
        return tuple(sorted(map(plain, value), key=repr))
    return plain(value.tolist()) if is_numpy(value) else None


def number(value: Any) -> float | None:
    """A finite number. Programs use infinity, or a huge number, for "not reached yet"."""
    if is_numpy(value) and value.size == 1:
        value = value.item()
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
    return value if is_number and abs(value) < 1e9 else None


def same(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-6, abs_tol=1e-6)


def is_cell(state: State) -> bool:
    return isinstance(state, tuple) and len(state) == 2 and all(type(n) is int for n in state)


def attributes(value: Any) -> Scope:
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value))
    if isinstance(value, SCALARS + COLLECTIONS + CODE):
        return {}
    slots = [name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name)]
    held = getattr(value, "__dict__", None) or {name: getattr(value, name) for name in slots}
    return {name: part for name, part in held.items() if not name.startswith("__")}


def parts(expression: str, value: Any) -> dict[str, Any]:
    """The members of a record: an object, a short tuple or list, or a short dictionary."""
    if held := attributes(value):
        return {f"{expression}.{name}": part for name, part in held.items()}
    if isinstance(value, dict) and len(value) <= 12:
        return {f"{expression}[{key!r}]": value[key] for key in value if isinstance(key, str)}
    if isinstance(value, (list, tuple)) and len(value) <= 8:
        return {f"{expression}[{index}]": part for index, part in enumerate(value)}
    return {}


def pairs(held: dict[str, Any]) -> Iterator[str]:
    """Expressions for two whole numbers that stand side by side, as coordinates do."""
    whole = [name for name, part in held.items() if type(number(part)) is int]
    for one, other in zip(whole, whole[1:]):
        if one.endswith("]") or AXES.sub("", one) == AXES.sub("", other):
            yield f"({one}, {other})"


def fields(expression: str, value: Any, depth: int = 3) -> Iterator[str]:
    """Expressions for a value and for what it holds, the outermost first."""
    yield expression
    if depth == 0:
        return
    held = parts(expression, value)
    if not is_cell(plain(value)):
        yield from pairs(held)
    if isinstance(value, (list, tuple)) and value:
        held[f"{expression}[-1]"] = value[-1]
    for name, part in held.items():
        # A link to another node of the same kind would only repeat every field.
        is_link = type(part) is type(value) and bool(attributes(part))
        yield from fields(name, part, 0 if is_link else depth - 1)


def places(frame: types.FrameType) -> dict[str, Any]:
    """The variables that a frame can reach, and the attributes of those that are objects."""
    found: dict[str, Any] = {}

    def add(name: str, value: Any, depth: int) -> None:
        is_foreign_class = isinstance(value, type) and value.__module__ != "__main__"
        if isinstance(value, CODE) or is_foreign_class or name in found:
            return
        found[name] = value
        for part, held in attributes(value).items() if depth > 0 else ():
            add(f"{name}.{part}", held, depth - 1)

    for scope in (frame.f_locals, frame.f_globals):
        for name, value in list(scope.items()):
            if name.isidentifier() and not name.startswith("__"):
                add(name, value, 2)
    return found


def last_name(expression: str) -> str:
    """`cost` for `entry.cost`, `cost.get(state)` and `returned('cost', 0)`."""
    words = re.findall(r"[^\W\d]\w*", expression)
    own = [word for word in words if word not in ("entry", "state", "get", "returned", "len")]
    return str(own[-1]) if own else ""


def is_named(expression: str, pattern: str) -> bool:
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", last_name(expression)).lower()
    return re.search(pattern, name) is not None


def describe(value: Any, depth: int = 1) -> str:
    """A few words for a value. It never calls the program's own __repr__."""
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, SCALARS):
        text = repr(value)
        return text if len(text) <= 40 else text[:39] + "…"
    if type(value) in (tuple, list) and len(value) <= 4 and depth >= 0:
        inner = ", ".join([describe(item, depth - 1) for item in value])
        return f"({inner})" if type(value) is tuple else f"[{inner}]"
    if isinstance(value, COLLECTIONS):
        return f"{type(value).__name__} of {len(value)}"
    if is_numpy(value) and value.size == 1:
        return describe(value.item())
    own = type(value).__module__ == "__main__" and depth > 0
    held = list(attributes(value).items())[:6] if own else []
    inner = ", ".join([f"{name}={describe(part, 0)}" for name, part in held])
    return f"{type(value).__name__}({inner or '…'})"
