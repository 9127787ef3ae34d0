"""Records the steps of the search at a known site."""

from __future__ import annotations

import ast
import time
import types
from typing import Any

from .containers import KINDS, Contents
from .finding import Site, is_yielding
from .recording import Plan, Recording, Sighting, Step, state_within
from .running import Enough, Program, Tracer, failure_text, run
from .source import holds, last_line, stores
from .values import CODE, Scope, State, compiled, describe, last_name, number, plain, read

MOST_DESCRIBED = 30_000  # events whose variables are kept
MOST_COMPARED = 512  # a longer open list is not compared whole at each step
SECONDS_TO_REPORT = 3e-5  # for each event; that much of the time limit is kept back


class Recorder:
    def __init__(self, program: Program, site: Site, plan: Plan) -> None:
        self.program, self.site, self.plan = program, site, plan
        self.recording = Recording()
        source = program.source
        self.loop = next(
            at for at in source.loops_at(site.loop_line) if at.lineno == site.loop_line
        )
        # A search by levels goes on in the loop round that one.
        whole = source.loops_at(site.loop_line)[0] if site.removal == "in turn" else self.loop
        self.lines = range(whole.lineno, last_line(whole) + 1)
        self.suspects = source.may_change(last_name(site.frontier), whole)
        updated = {last_name(probe) for probe in plan.watched}
        self.updating = {
            statement.lineno
            for statement in source.statements(whole)
            if any(name in updated for name, _ in stores(statement))
        }
        self.looping = source.functions_with(ast.While)
        self.frame: types.FrameType | None = None
        self.module: Scope = {}
        self.contents: Contents | None = None
        self.open: dict[int, list[Sighting]] = {}  # by the identity of the item
        self.latest: dict[State, Sighting] = {}
        self.stores: list[tuple[int, Scope]] = []  # those of this step that may be updates
        self.calls = self.line = self.ticks = self.events = 0
        self.is_in_loop = self.is_over = False
        self.error: BaseException | None = None
        self.deadline = program.deadline
        self.began = self.last_taken = time.monotonic()

    def on_call(self, frame: types.FrameType, _event: str, _value: Any) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self.program.source.path:
            return None
        if self.frame is None:
            if (code.co_name, code.co_firstlineno) == (self.site.function, self.site.first_line):
                self.calls += 1
            if self.calls < self.site.call:
                return None
            self.frame, self.module = frame, frame.f_globals
            self.plan.on_call(frame)
        if frame is self.frame:
            return self.on_line
        if self.plan.calls is None or code.co_name in self.plan.calls:
            return self._result_keeper(frame)
        return self.on_other_line if code.co_name in self.looping else None

    def on_other_line(self, _frame: types.FrameType, _event: str, _value: Any) -> Tracer:
        self.ticks += 1
        if self.ticks % 1024 == 0 and self._is_late():
            self._stop()
        return self.on_other_line

    def _result_keeper(self, frame: types.FrameType) -> Tracer:
        code = frame.f_code
        given = tuple(frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount])
        frame.f_trace_lines = code.co_name in self.looping

        def on_event(_frame: types.FrameType, event: str, value: Any) -> Tracer:
            self.on_other_line(frame, event, value)
            if event == "return" and (result := number(value)) is not None:
                self._keep_result(code.co_name, given, result)
            return on_event

        return on_event

    def _keep_result(self, function: str, given: tuple[Any, ...], result: float) -> None:
        self.recording.arguments[function] = given
        for index, argument in enumerate(given):
            is_pair = len(given) > index + 1 and type(argument) is type(given[index + 1]) is int
            keys = [given[index : index + 2]] * is_pair + [state_within(argument, self.plan.state)]
            for key in keys:
                self.recording.returned.setdefault((function, index), {}).setdefault(key, result)

    def on_line(self, frame: types.FrameType, event: str, value: Any) -> Tracer:
        if event == "exception":
            # An exception gets its traceback only where it is caught.
            self.error = value[1].with_traceback(value[2])
            return self.on_line
        line = frame.f_lineno
        if self.is_in_loop:
            self._after_line(frame, line)
        elif self.contents is None:
            self._before_loop(frame, line)
        if event == "return":
            self._returning(frame, value)
        self.error, self.line = None, line
        self.ticks += 1
        if self.ticks % 1024 == 0 and self._is_late():
            self._stop()
        return self.on_line

    def _before_loop(self, frame: types.FrameType, line: int) -> None:
        done = self.program.source.statement.get(self.line)
        if done and self.plan.on_assigned and not holds(done, line):
            for name in dict(stores(done)).keys() & self.plan.on_assigned.keys():
                self.plan.on_assigned[name](frame)
        if line in self.lines:
            self._enter(frame)

    def _after_line(self, frame: types.FrameType, line: int) -> None:
        if self.line in self.suspects:
            self._look(frame, False)
        if self.line in self.updating:
            self.stores.append((self.line, dict(frame.f_locals)))
        if line not in self.lines:
            self.leave()
            if self.site.function == "<module>":
                self._end()
        elif self.site.removal == "in turn":
            is_body = self.loop.body[0].lineno <= line <= last_line(self.loop)
            if self.line == self.site.loop_line and is_body and isinstance(self.loop, ast.For):
                item = read(ast.unparse(self.loop.target), frame.f_locals)
                self._take(self._sighting(item, frame), frame)
        elif line == self.site.take_line and self.line != line:
            # An item that was replaced in the middle of the list has not been seen yet.
            self._look(frame, True)
        if line == self.site.loop_line:
            self.recording.is_mid_step = False

    def _enter(self, frame: types.FrameType) -> None:
        self.plan.on_loop(frame)
        self.deadline = min(self.deadline, time.monotonic() + self.plan.seconds)
        self.contents, self.is_in_loop = Contents([]), True
        self.line = frame.f_lineno
        self._look(frame, True)
        self._finish_step()
        self.recording.first_size = self.contents.size
        if self.site.removal == "last":
            self.recording.steps.append(Step(None))

    def _look(self, frame: types.FrameType, is_thorough: bool) -> None:
        container = read(self.site.frontier, frame.f_locals, self.module)
        if self.contents is None or not isinstance(container, KINDS):
            return
        is_small = is_thorough and len(container) <= MOST_COMPARED
        if not is_small and self.contents.seems_unchanged(container):
            return
        gained, lost = self.contents.changes(container)
        gone = [self.open[id(item)].pop(0) for item in lost]
        for item in lost:
            if not self.open[id(item)]:
                del self.open[id(item)]
        is_taking = self.program.source.first_line(self.line) == self.site.take_line
        if gone and is_taking and self.site.removal != "in turn":
            self._take(gone[-1], frame)
        for item in gained:
            entry = (item, container[item]) if isinstance(container, dict) else item
            offer = self._sighting(entry, frame)
            self.open.setdefault(id(item), []).append(offer)
            self.recording.steps[-1].offers.append(offer)

    def _sighting(self, entry: Any, frame: types.FrameType) -> Sighting:
        scope = dict(frame.f_locals)
        variables = self._variables(scope)
        scope["entry"] = entry
        scope["state"] = state = plain(read(self.plan.state or "None", scope, self.module))
        return Sighting(
            entry, state, scope, self.program.source.first_line(self.line), {}, variables
        )

    def _variables(self, scope: Scope) -> str:
        self.events += 1
        if not self.plan.describes or self.events > MOST_DESCRIBED:
            return ""
        shown = [
            f"{name} = {describe(value)}"
            for name, value in scope.items()
            if name[0] not in "_." and not isinstance(value, (*CODE, type))
        ]
        return "\n".join(shown[-30:])

    def _take(self, offer: Sighting, frame: types.FrameType) -> None:
        variables = self._variables(frame.f_locals)
        taken = Sighting(offer.entry, offer.state, offer.scope, self.site.take_line, {}, variables)
        steps = self.recording.steps
        if self.site.removal == "last":
            steps[-1].taken = self._measured(taken)
        self._finish_step()
        steps.append(Step(None if self.site.removal == "last" else self._measured(taken)))
        self.recording.is_mid_step, self.last_taken = True, time.monotonic()
        if len(steps) > self.plan.most_steps:
            self._stop()

    def _measured(self, sighting: Sighting) -> Sighting:
        for probe in self.plan.probes:
            sighting.values[probe] = self._probe(probe, sighting)
        return sighting

    def _probe(self, probe: str, sighting: Sighting) -> Any:
        try:
            value = eval(compiled(probe), self.module, sighting.scope)
        except Exception:
            return None
        return value if type(value) in (int, float) else state_within(value, self.plan.state)

    def _finish_step(self) -> None:
        """Numbers are read only now, as a program may store them after it has pushed the node."""
        step = self.recording.steps[-1]
        for offer in step.offers:
            self.latest[offer.state] = self._measured(offer)
        if step.taken and self.plan.watched:
            offered = {offer.state for offer in step.offers} | {step.taken.state}
            few = list(self.latest) if not self.plan.nearby and len(self.latest) < 400 else []
            for state in self.plan.nearby(step.taken.state) if self.plan.nearby else few:
                if state in self.latest and state not in offered:
                    self._find_update(self.latest[state], step)
        self.stores.clear()

    def _find_update(self, known: Sighting, step: Step) -> None:
        table = self.contents.container if self.contents else None
        if isinstance(table, dict) and known.entry[0] in table:
            known.scope["entry"] = (known.entry[0], table[known.entry[0]])
        changed = [p for p in self.plan.watched if self._probe(p, known) != known.values[p]]
        # A program may negate a key for its own use, once it has taken the node.
        changed = [p for p in changed if (number(self._probe(p, known)) or 0) >= 0]
        if not changed:
            return
        update = Sighting(
            known.entry, known.state, known.scope, known.line, {}, "", frozenset(changed)
        )
        for line, scope in self.stores:
            if any(state_within(value, self.plan.state) == known.state for value in scope.values()):
                update.line, update.variables = line, self._variables(scope)
        self.latest[known.state] = self._measured(update)
        step.offers.append(update)

    def leave(self) -> None:
        if self.is_in_loop and self.contents and self.frame:
            self.is_in_loop = False
            self.recording.last_scope = dict(self.frame.f_locals)
            self.recording.exit_line = self.line
            self.recording.left_open = self.contents.size
            self._finish_step()

    def _returning(self, frame: types.FrameType, value: Any) -> None:
        self.recording.result = value
        if self.error is None and is_yielding(frame):
            return
        self.recording.return_line = frame.f_lineno
        if self.error is not None and not self._is_meant(self.error):
            self.recording.failure = failure_text(self.error, self.program.source.path)
        self._end()

    def _is_meant(self, error: BaseException) -> bool:
        """Some programs raise an exception to say that there is no path."""
        at = error.__traceback__
        while at and at.tb_next:
            at = at.tb_next
        is_own = at is not None and at.tb_frame.f_code.co_filename == self.program.source.path
        statement = self.program.source.statement.get(at.tb_lineno) if at and is_own else None
        return isinstance(error, SystemExit) or isinstance(statement, ast.Raise)

    def _is_late(self) -> bool:
        return time.monotonic() + self.events * SECONDS_TO_REPORT > self.deadline

    def _stop(self) -> None:
        self.recording.is_stopped = True
        if time.monotonic() - self.last_taken > self.last_taken - self.began:
            self.recording.stuck_at = self.line
        self._end()

    def _end(self) -> None:
        self.leave()
        self.is_over = True
        raise Enough


def record(program: Program, site: Site, plan: Plan) -> Recording:
    recorder = Recorder(program, site, plan)
    try:
        run(program, recorder.on_call)
    except Exception as error:
        if not recorder.is_over:
            recorder.recording.failure = failure_text(error, program.source.path)
    recorder.leave()
    return recorder.recording
