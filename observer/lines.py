"""Finds the line of a program that does each job of a search, so that a cause can point at it."""

from __future__ import annotations

import ast
from collections import Counter
from functools import partial
from typing import Callable

from .finding import Site
from .recording import Recording
from .roles import F_NAMES, G_NAMES, H_NAMES, Roles, is_derived
from .source import Source, head_of, holds, last_line, names_in, stores
from .values import is_named, last_name

Wanted = Callable[[str], bool]
SEEN_NAMES = r"visit|close|seen|explor|reached|done|expanded"


class Lines:
    def __init__(self, source: Source, site: Site, roles: Roles, recording: Recording) -> None:
        self.source, self.site, self.roles, self.recording = source, site, roles, recording
        added = Counter(offer.line for _, offer in recording.moves() if not offer.is_update)
        self.add = added.most_common(1)[0][0] if added else site.take_line
        self.loop = source.loops_at(site.loop_line)[-1]
        self.in_loop = source.statements(self.loop)[1:]
        called = names_in(self.loop)
        used = source.names_used_at(site.loop_line)
        helpers = [function for function in source.functions if not holds(function, self.add)]
        helpers = [one for one in helpers if one.name in used or one.name.startswith("__")]
        helpers.sort(key=lambda function: function.name not in called)
        self.elsewhere = [node for function in helpers for node in source.statements(function)]

    def all(self) -> dict[str, int]:
        return {
            "take": self.take(),
            "add": self.add,
            "g": self.g(),
            "h": self.h(),
            "seen_test": self.test_of(lambda names: any(is_named(n, SEEN_NAMES) for n in names)),
            "open_test": self.test_of(self._asks_if_known),
            "goal_test": self.goal_test(),
            "result": self.recording.return_line,
            "moves": self.moves(),
        }

    def take(self) -> int:
        """Where the next node is chosen, which may be before it is taken out."""
        used = names_in(self.loop)
        if (
            "heappop" in used
            and not {"heappush", "heapify"} & used
            and "append" in names_in(self.source.statement[self.add])
        ):
            return self.add
        for node in self.in_loop:
            if node.lineno <= self.site.take_line and {"min", "max", "sort", "sorted"} & names_in(
                *head_of(node)
            ):
                return node.lineno
        return self.site.take_line

    def _assignments(self, is_wanted: Wanted) -> list[tuple[int, ast.expr]]:
        found = [
            (node.lineno, value)
            for node in self.in_loop + self.elsewhere
            for name, value in stores(node)
            if is_wanted(name) and not isinstance(value, ast.Constant)
            if node.lineno != self.site.take_line
        ]
        in_order = range(self.site.take_line + 1, last_line(self.loop) + 1)
        return sorted(found, key=lambda entry: entry[0] not in in_order)

    def origin(self, is_wanted: Wanted, depth: int = 3) -> int:
        """The line that works a number out, behind any lines that only copy it."""
        for line, value in self._assignments(is_wanted):
            if isinstance(value, ast.Call) and (inner := self.result_of(names_in(value.func))):
                return inner
            if isinstance(value, (ast.BinOp, ast.Call, ast.IfExp)):
                return line
            if isinstance(value, ast.Name) and depth > 0:
                copied = value.id
                if inner := self.origin(copied.__eq__, depth - 1):
                    return inner
        return 0

    def result_of(self, names: set[str]) -> int:
        for function in self.source.functions:
            returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
            if function.name in names and returns:
                return max(node.lineno for node in returns)
        return 0

    def g(self) -> int:
        own = "" if is_derived(self.roles.g) else last_name(self.roles.g)
        sums = (self.origin(partial(is_named, pattern=names)) for names in (G_NAMES, F_NAMES))
        return self.origin(own.__eq__) or next(filter(None, sums), self.add)

    def h(self) -> int:
        name = last_name(self.roles.h)
        if self.roles.h.startswith("returned("):
            line = self.result_of({name})
            # It may only look h up in a table of its own.
            looked_up = names_in(self.source.statement[line]) if line else set()
            tables = [
                node.lineno
                for node in self.elsewhere
                for target, value in stores(node)
                if target in looked_up and isinstance(value, ast.Dict) and value.keys
            ]
            return tables[0] if tables else line
        defined = [
            node.lineno
            for node in self.source.statements()
            for target, value in stores(node)
            if target == name or is_named(target, H_NAMES)
            if isinstance(value, (ast.Dict, ast.List))
        ]
        is_table = "state" in self.roles.h and bool(defined)
        found = defined[0] if is_table else self.origin(name.__eq__)
        return found or self.origin(lambda n: is_named(n, f"{H_NAMES}|{F_NAMES}")) or self.add

    def _asks_if_known(self, names: set[str]) -> bool:
        own = {last_name(self.site.frontier), last_name(self.roles.g), last_name(self.roles.parent)}
        return bool(names & own) or any(is_named(name, SEEN_NAMES) for name in names)

    def test_of(self, is_wanted: Callable[[set[str]], bool]) -> int:
        """The last such condition or loop between taking a node and adding its neighbour."""
        tests = [
            node.lineno
            for node in self.in_loop
            if isinstance(node, (ast.If, ast.For)) and node.lineno <= self.add
            if is_wanted(names_in(*head_of(node))) and self._decides(node)
        ]
        guards = [node for node in self.source.around[self.add] if isinstance(node, ast.If)]
        return tests[-1] if tests else guards[-1].lineno if guards else self.add

    def _decides(self, node: ast.stmt) -> bool:
        """Whether it may keep a node from being added, unlike the loop over the neighbours."""
        skips = any(isinstance(inner, ast.Continue) for inner in self.source.statements(node))
        return holds(node, self.add) == isinstance(node, ast.If) or (
            skips and not holds(node, self.add)
        )

    def goal_test(self) -> int:
        line = self.recording.exit_line
        tests = [node for node in self.source.around.get(line, []) if isinstance(node, ast.If)]
        return tests[-1].lineno if tests and last_line(self.loop) >= line else line

    def moves(self) -> int:
        """A list of steps such as [(0, 1), (1, 0), (0, -1)]."""
        for node in ast.walk(self.source.tree):
            items = node.elts if isinstance(node, (ast.List, ast.Tuple)) else []
            steps = [ast.unparse(item).replace("-", "").strip("()[]") for item in items]
            if len(steps) > 1 and all(step in ("0, 1", "1, 0", "1, 1") for step in steps):
                is_whole = len({ast.unparse(item) for item in items}) in (4, 8)
                return self.guard() if is_whole else items[0].lineno
        return self.guard()

    def guard(self) -> int:
        """The test for the edges of the map, or else the loop over the moves."""
        tests = [node for node in self.in_loop if isinstance(node, ast.If)]
        ordered = [
            node for node in tests if "<" in ast.unparse(node.test) and node.lineno <= self.add
        ]
        loops = self.source.loops_at(self.add)[1:]
        found = [node.lineno for node in (*ordered, *reversed(loops))]
        return found[0] if found else self.test_of(self._asks_if_known)
