"""What the program's text says about its lines: their statements, loops and names."""

from __future__ import annotations

import ast
import contextlib
import re
from collections.abc import Iterator
from typing import Any, Union

Loop = Union[ast.While, ast.For]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def last_line(node: ast.stmt) -> int:
    return node.end_lineno or node.lineno


def holds(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= last_line(node)


def names_in(*nodes: ast.AST) -> set[str]:
    found = [part for node in nodes for part in ast.walk(node)]
    names = {part.id for part in found if isinstance(part, ast.Name)}
    return names | {part.attr for part in found if isinstance(part, ast.Attribute)}


def head_of(statement: ast.stmt) -> list[ast.AST]:
    """The parts of a statement that are not statements themselves."""
    inner = (ast.stmt, ast.ExceptHandler)
    return [part for part in ast.iter_child_nodes(statement) if not isinstance(part, inner)]


def stored_name(target: ast.expr) -> str:
    """`g` for the targets `g`, `node.g`, `g[node]` and `node['g']`."""
    if isinstance(target, ast.Subscript):
        key = target.slice
        is_field = isinstance(key, ast.Constant) and isinstance(key.value, str)
        return ast.unparse(key)[1:-1] if is_field else stored_name(target.value)
    return str(getattr(target, "id", getattr(target, "attr", "")))


def stores(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    """The names that a statement assigns to, each with the expression that it gets."""
    if not isinstance(statement, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
        return
    value = statement.value
    for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            yield from zip(map(stored_name, target.elts), value.elts)
        elif value is not None:
            for part in target.elts if isinstance(target, ast.Tuple) else [target]:
                yield stored_name(part.value if isinstance(part, ast.Starred) else part), value


def is_literal(node: ast.expr) -> bool:
    parts = node.elts if isinstance(node, ast.Tuple) else [node]
    return all(isinstance(part, ast.Constant) for part in parts)


class Source:
    def __init__(self, text: str, path: str) -> None:
        self.text, self.path = text, path
        self.words = set(re.findall(r"\w+", text))
        self.tree = ast.parse(text, path)
        self.code = compile(self.tree, path, "exec", dont_inherit=True)
        self.statement: dict[int, ast.stmt] = {}  # the innermost one at each line
        # The statements round each line, within its function, the outermost first.
        self.around: dict[int, list[ast.stmt]] = {}
        self.functions = [node for node in ast.walk(self.tree) if isinstance(node, FUNCTIONS)]
        self._index(self.tree, [])

    def _index(self, node: ast.AST, around: list[ast.stmt]) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                inner = [] if isinstance(child, FUNCTIONS) else [*around, child]
                for line in range(child.lineno, last_line(child) + 1):
                    self.statement[line], self.around[line] = child, inner
                self._index(child, inner)
            elif not isinstance(child, ast.expr):
                self._index(child, around)

    def loops_at(self, line: int) -> list[Loop]:
        around = self.around.get(line, [])
        return [node for node in around if isinstance(node, (ast.While, ast.For))]

    def first_line(self, line: int) -> int:
        return self.statement[line].lineno if line in self.statement else line

    def statements(self, within: ast.AST | None = None) -> list[ast.stmt]:
        found = [node for node in ast.walk(within or self.tree) if isinstance(node, ast.stmt)]
        return sorted(found, key=lambda node: node.lineno)

    def functions_with(self, *kinds: type) -> set[str]:
        """The names of the functions that have such a statement."""
        return {
            function.name
            for function in self.functions
            if any(isinstance(node, kinds) for node in ast.walk(function))
        }

    def names_used_at(self, line: int) -> set[str]:
        """The names in the function or the loop round a line, and in all that it may call."""
        owners = [node for node in self.functions if holds(node, line)] or self.loops_at(line)
        unasked = [node for node in self.functions if node.name.startswith("__")]
        names = names_in(*owners, *[node for node in unasked if node.name != "__init__"])
        # Outside a function, the lines that set its variables up belong to the search.
        for statement in self.tree.body if owners and not isinstance(owners[0], FUNCTIONS) else ():
            is_setting_up = (
                isinstance(statement, (ast.Assign, ast.Expr)) and statement.lineno < line
            )
            if is_setting_up and names & names_in(statement):
                names |= names_in(statement)
        classes = [node for node in ast.walk(self.tree) if isinstance(node, ast.ClassDef)]
        while True:
            more = names_in(*[node for node in self.functions + classes if node.name in names])
            if more <= names:
                return names
            names |= more

    def tables_of_helpers(self, line: int) -> dict[str, Any]:
        """The lists and dictionaries that other functions write out anew at each call."""
        helpers = [function for function in self.functions if not holds(function, line)]
        tables = {}
        for statement in [node for function in helpers for node in self.statements(function)]:
            for name, value in stores(statement):
                if isinstance(value, (ast.List, ast.Dict)):
                    with contextlib.suppress(ValueError, TypeError):
                        tables[name] = ast.literal_eval(value)
        return tables

    def result_names(self, function: str) -> set[str]:
        """The variables that get what the function returns."""
        return {
            name
            for statement in self.statements()
            for name, value in stores(statement)
            if isinstance(value, ast.Call) and function in names_in(value.func)
        }

    def literals_tested_at(self, line: int) -> list[Any]:
        """The constants that the conditions round a line compare something with."""
        tests = [node.test for node in self.around.get(line, []) if isinstance(node, ast.If)]
        compared = [part for test in tests for part in ast.walk(test) if type(part) is ast.Compare]
        sides = [side for part in compared for side in (part.left, *part.comparators)]
        return [ast.literal_eval(side) for side in sides if is_literal(side)]

    def literals_that_end(self, loop_line: int) -> list[Any]:
        """The constants that a loop looks up in a table, and at the sight of which it ends."""
        return [
            ast.literal_eval(node.test.comparators[0])
            for node in self.statements(self.loops_at(loop_line)[-1])
            if isinstance(node, ast.If) and isinstance(node.body[-1], (ast.Return, ast.Break))
            if isinstance(node.test, ast.Compare) and isinstance(node.test.ops[0], ast.Eq)
            if isinstance(node.test.left, ast.Subscript) and is_literal(node.test.comparators[0])
        ]

    def may_change(self, name: str, loop: Loop) -> set[int]:
        """The loop's lines that call something, or that name this container."""
        lines: set[int] = set()
        for statement in self.statements(loop):
            head = head_of(statement)
            calls = any(isinstance(node, ast.Call) for part in head for node in ast.walk(part))
            if calls or name in names_in(*head):
                last = max(getattr(part, "end_lineno", 0) for part in head)
                lines.update(range(statement.lineno, last + 1))
        return lines
