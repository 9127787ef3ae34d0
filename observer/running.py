"""Runs the user's program under a trace function, as `python program.py` would run it."""

from __future__ import annotations

import importlib.util
import io
import os
import random
import sys
import time
import traceback
import types
from dataclasses import dataclass
from typing import Any, Callable, Optional

from .source import Source

Tracer = Callable[[types.FrameType, str, Any], Optional[Any]]


class Enough(BaseException):
    """Ends the program, once all that is wanted has been seen."""


@dataclass
class Program:
    source: Source
    arguments: list[str]
    typed: str  # its standard input
    deadline: float  # by time.monotonic()

    def is_late(self) -> bool:
        return time.monotonic() > self.deadline


class Discard(io.TextIOWrapper):
    def __init__(self) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")

    def write(self, text: str) -> int:
        return len(text)


def failure_text(error: BaseException, path: str) -> str:
    """The error, with the last line of the program that led to it."""
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path]
    where = f" at line {lines[-1]}" if lines else ""
    return f"{type(error).__name__}{where}: {error}"[:500]


def run(program: Program, tracer: Tracer | None, name: str = "__main__") -> types.ModuleType:
    """Raises what the program raises. Its output is dropped, and it does not sleep."""
    module = types.ModuleType(name)
    module.__file__ = program.source.path
    before = (sys.stdin, sys.stdout, sys.argv, sys.path, time.sleep, sys.modules["__main__"])
    sys.stdin, sys.stdout = io.StringIO(program.typed), Discard()
    sys.argv = [program.source.path, *program.arguments]
    sys.path = [os.path.dirname(program.source.path), *sys.path]
    time.sleep = lambda _: None
    sys.modules[name] = module
    seed_chance(program.source)
    sys.settrace(tracer)
    try:
        exec(program.source.code, module.__dict__)
    except (Enough, SystemExit):
        pass
    finally:
        sys.settrace(None)
        sys.stdin, sys.stdout, sys.argv, sys.path, time.sleep, sys.modules["__main__"] = before
    return module


def seed_chance(source: Source) -> None:
    """The program is run several times, and must make the same random maze each time."""
    random.seed(1)
    if {"numpy", "random"} <= source.words and importlib.util.find_spec("numpy"):
        importlib.import_module("numpy").random.seed(1)
