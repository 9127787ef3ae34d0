"""Finds the search in a running program: a loop in which a container gains and loses items."""

from __future__ import annotations

import ast
import functools
import opcode
import types
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from .containers import KINDS, Contents
from .running import Enough, Program, Tracer, failure_text, run
from .source import Loop, Source, head_of, holds, names_in, stores
from .values import CannotWatchError, is_named, last_name, places

MOST_LINES = 20_000  # for each loop that shows no sign of a search
ENOUGH_LOSSES = 25
MAKES_MAZES = r"gen(erate)?_|^gen|carve|create|build|make_|random|shuffle|scramble"


@dataclass
class Site:
    """Where the search is."""

    function: str
    first_line: int  # of the function
    call: int  # which call of it, from 1
    frontier: str
    loop_line: int
    take_line: int
    # "first": a node is taken out and then expanded. "last": it is taken out after its expansion.
    # "in turn": the loop goes through a list, and takes nothing out.
    removal: str
    has_twin: bool = False  # the loop has a second open list


@dataclass
class History:
    """What one container did."""

    contents: Contents
    since: int  # the time at which it was first seen
    gains: list[tuple[int, int]] = field(default_factory=list)  # the time and the line
    losses: list[tuple[int, int]] = field(default_factory=list)
    gained_at: dict[int, int] = field(default_factory=dict)  # by the item's identity
    first_lost_since: int = 0  # when it had gained the first item that it lost


@functools.cache
def rebuilds(source: Source, name: str, line: int) -> bool:
    """Whether the line makes the container anew from itself, as `open = open[1:]` does."""
    own = list(stores(source.statement[line]))
    # If it does not assign to the container, then something that it calls has.
    anywhere = [pair for statement in source.statements() for pair in stores(statement)]
    for target, value in own if name in dict(own) else anywhere:
        copied = value.id if isinstance(value, ast.Name) else None
        copies = [earlier for other, earlier in anywhere if other == copied]
        if target == name and name in names_in(value, *copies):
            return True
    return False


class Trial:
    """Follows the containers of one call of a function."""

    def __init__(self, source: Source, code: types.CodeType, call: int) -> None:
        self.source, self.code, self.call = source, code, call
        self.histories: dict[str, History] = {}
        self.entered: dict[int, int] = {}  # when each line was first reached
        self.time = 0
        self.line = 0

    def look(self, frame: types.FrameType) -> None:
        self.time += 1
        for name, value in places(frame).items():
            if not isinstance(value, KINDS):
                continue
            history = self.histories.get(name)
            if history is None:
                self.histories[name] = History(Contents(value), self.time)
            elif not history.contents.seems_unchanged(value):
                self._note(name, history, value)
        self.line = frame.f_lineno
        self.entered.setdefault(self.line, self.time)

    def _note(self, name: str, history: History, value: Any) -> None:
        is_same = value is history.contents.container
        gained, lost = history.contents.changes(value)
        is_assigned = last_name(name) in dict(stores(self.source.statement[self.line]))
        is_overwritten = is_same and is_assigned and len(gained) == len(lost)
        if is_overwritten or not (is_same or rebuilds(self.source, last_name(name), self.line)):
            return
        if len(lost) == 1 and not history.losses:
            history.first_lost_since = history.gained_at.get(id(lost[0]), 0)
        history.losses += [(self.time, self.line)] * (len(lost) == 1)
        history.gains += [(self.time, self.line)] * len(gained)
        history.gained_at.update((id(item), self.time) for item in gained)

    def most_losses(self) -> int:
        return max((len(history.losses) for history in self.histories.values()), default=0)

    def uses(self, container: Any) -> bool:
        return any(
            history.contents.container is container and history.losses and history.gains
            for history in self.histories.values()
        )

    def best_site(self) -> Site | None:
        ranked = [self._taken_from(name, history) for name, history in self.histories.items()]
        ranked += [self._gone_through(name, history) for name, history in self.histories.items()]
        found = [entry for entry in ranked if entry is not None]
        if not found:
            return None
        found.sort(key=lambda entry: entry[0], reverse=True)
        best, twins = found[0][1], [site for rank, site in found if rank[:2] == (2, True)]
        kinds = [type(self.histories[site.frontier].contents.container) for site in twins]
        starts = {id(self.histories[site.frontier].contents.container) for site in twins}
        best.has_twin = len(starts) > 1 and len(set(kinds)) == 1
        return best

    def _site(self, name: str, loop: Loop, take_line: int, removal: str) -> Site:
        function, first = self.code.co_name, self.code.co_firstlineno
        return Site(function, first, self.call, name, loop.lineno, take_line, removal)

    def _taken_from(self, name: str, history: History) -> tuple[tuple[int, ...], Site] | None:
        if not history.losses:
            return None
        lost_at, take_line = history.losses[0]
        loops = self.source.loops_at(take_line)
        fed = [loop for loop in loops if any(holds(loop, line) for _, line in history.gains)]
        if not fed and not (loops and self._is_emptied(name, history, loops[0])):
            return None
        loop = fed[-1] if fed else loops[0]
        if isinstance(loop, ast.For) and len(history.losses) < 2:
            return None
        began = self.entered.get(loop.lineno, 0)
        if history.since > began:
            return None
        is_late = history.first_lost_since <= began and any(
            began < time < lost_at for time, _ in history.gains
        )
        is_tested = bool(set(name.split(".")) - {"self"} & names_in(*head_of(loop)))
        is_list = isinstance(history.contents.container, list)
        rank = (bool(fed) + 1, is_tested, len(history.gains), is_list)
        return rank, self._site(name, loop, take_line, "last" if is_late else "first")

    def _is_emptied(self, name: str, history: History, loop: Loop) -> bool:
        """As in the textbook's Dijkstra, whose open list begins with all nodes."""
        has_inner_loop = any(isinstance(node, ast.For) for node in self.source.statements(loop)[1:])
        is_tested = last_name(name) in names_in(*head_of(loop))
        return len(history.losses) > 1 and has_inner_loop and is_tested

    def _gone_through(self, name: str, history: History) -> tuple[tuple[int, ...], Site] | None:
        """A loop over one level of a search, which fills the next level."""
        loops = self.source.loops_at(history.gains[-1][1]) if history.gains else []
        for loop in loops:
            level = (
                loop.iter.id if isinstance(loop, ast.For) and type(loop.iter) is ast.Name else ""
            )
            becomes_level = loop is not loops[0] and any(
                target == level and name in names_in(value)
                for statement in self.source.statements(loops[0])
                for target, value in stores(statement)
            )
            if level == name or becomes_level:
                return (0,), self._site(name, loop, loop.lineno, "in turn")
        return None


class Finder:
    def __init__(self, program: Program, function: str, number: int, frontier: str) -> None:
        self.program, self.function, self.number = program, function, number
        self.frontier = frontier
        self.sites: list[Site] = []
        self.maze_makers: list[Site] = []
        self.trials: dict[types.FrameType, Trial] = {}
        self.calls: Counter[types.CodeType] = Counter()
        self.lines: Counter[int] = Counter()
        self.looping = program.source.functions_with(ast.While, ast.For) | {"<module>"}
        self.is_recursive = False

    def on_call(self, frame: types.FrameType, _event: str, _value: Any) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self.program.source.path or code.co_name not in self.looping:
            return None
        if frame not in self.trials:
            self.calls[code] += 1
            if any(trial.code is code for trial in self.trials.values()):
                self.is_recursive = True
                return None
            self.trials[frame] = Trial(self.program.source, code, self.calls[code])
        return self.on_line

    def on_line(self, frame: types.FrameType, event: str, _value: Any) -> Tracer | None:
        if self.program.is_late():
            raise Enough
        trial = self.trials.get(frame)
        if trial is None or event == "exception":
            return self.on_line
        loops = self.program.source.loops_at(frame.f_lineno)
        outermost = loops[0].lineno if loops else 0
        self.lines[outermost] += 1
        if trial.time > 0 or (loops and self.lines[outermost] < MOST_LINES):
            trial.look(frame)
        has_returned = event == "return" and not is_yielding(frame)
        is_long = trial.time > MOST_LINES or (trial.time % 64 == 0 and self._has_enough(trial))
        if trial.time > 0 and (has_returned or not loops or is_long):
            self.conclude(frame, trial)
            if is_long:
                self.lines[outermost] = MOST_LINES
        if has_returned:
            del self.trials[frame]
        return self.on_line

    @staticmethod
    def _has_enough(trial: Trial) -> bool:
        return trial.most_losses() >= ENOUGH_LOSSES

    def conclude(self, frame: types.FrameType, trial: Trial) -> None:
        self.trials[frame] = Trial(trial.source, trial.code, trial.call)
        if self.frontier:
            trial.histories = {
                name: history
                for name, history in trial.histories.items()
                if self.frontier in (name, name.rpartition(".")[0])
            }
        site = trial.best_site()
        if site is None or self.function not in ("", site.function):
            return
        # It only helps a caller, whose loop is the search.
        container = trial.histories[site.frontier].contents.container
        if any(other.uses(container) for other in self.trials.values()):
            return
        if backtracks(self.program.source, site):
            self.is_recursive = True
            return
        is_maker = not self.function and is_named(site.function, MAKES_MAZES)
        (self.maze_makers if is_maker else self.sites).append(site)
        if len(self.sites) == self.number:
            raise Enough

    def conclude_all(self) -> None:
        """For the calls that the end of the program has cut short."""
        try:
            for frame, trial in reversed(list(self.trials.items())):
                if len(self.sites) < self.number:
                    self.conclude(frame, trial)
        except Enough:
            pass


def backtracks(source: Source, site: Site) -> bool:
    """Whether its list is the path so far: it looks at the top, and pops only at a dead end."""
    taking = source.statement[site.take_line]
    is_dropped = isinstance(taking, ast.Expr) and ast.unparse(taking) == f"{site.frontier}.pop()"
    loop = source.loops_at(site.take_line)[0]
    is_in_branch = any(
        isinstance(node, (ast.If, ast.For)) and node.lineno > loop.lineno
        for node in source.around[site.take_line]
    )
    return is_dropped and is_in_branch and f"{site.frontier}[-1]" in ast.unparse(loop)


def is_yielding(frame: types.FrameType) -> bool:
    here = frame.f_code.co_code[frame.f_lasti]
    return opcode.opname[here] in ("YIELD_VALUE", "RESUME")


def find_site(program: Program, function: str, number: int, frontier: str) -> Site:
    """The program's `number`th search, among those in `function` if that is given."""
    finder = Finder(program, function, number, frontier)
    failure = ""
    try:
        run(program, finder.on_call)
    except Exception as error:
        failure = failure_text(error, program.source.path)
    finder.conclude_all()
    sites = finder.sites or finder.maze_makers
    if len(sites) < number:
        raise CannotWatchError(why_not_found(finder, failure))
    if sites[number - 1].has_twin:
        raise CannotWatchError("It has two open lists. A search from both ends cannot be watched.")
    return sites[number - 1]


def why_not_found(finder: Finder, failure: str) -> str:
    if failure.startswith("EOFError"):
        return "It asks for input. Give its answers under Input (command line: --input FILE)."
    if failure:
        return f"It fails before its search can be watched. {failure}"
    if finder.program.is_late():
        return "It made no search within the time limit."
    if finder.sites:
        return f"It makes only {len(finder.sites)} of the {finder.number} searches asked for."
    names = [function.name for function in finder.program.source.functions]
    if finder.function and finder.function not in names:
        return f"It has no function {finder.function}. It has: {', '.join(names) or 'none'}."
    if finder.frontier:
        return f"No loop takes items out of {finder.frontier}."
    return "No search was found: no loop that ran puts nodes into a list and takes them out. " + (
        "A recursive or backtracking search has no open list, and cannot be watched."
        if finder.is_recursive
        else "The file must call its search, and one that only scans a table cannot be watched."
    )
