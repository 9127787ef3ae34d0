"""Reads an order as JSON from standard input, and prints the answer.

That is a line of JSON on the run, and then each event as its line in the program and its JSON.
"""

from __future__ import annotations

import gc
import json
import os
import sys
import time
import traceback

from .running import Program
from .source import Source
from .values import CannotWatchError
from .watching import answer, watch
from .worlds import Json

# A program's children may print too, so the answer is what follows this line.
MARKER = "\n#pathscope\n"
# The program is stopped this early, so that there is time to tell what it has done.
SHARE_FOR_RUNNING = 0.8


def carry_out(order: Json) -> list[Json]:
    deadline = time.monotonic() + SHARE_FOR_RUNNING * order["seconds"]
    try:
        source = Source(order["text"], order["path"])
    except (SyntaxError, ValueError) as error:
        raise CannotWatchError(f"It is not valid Python: {error}") from None
    if order["folder"]:
        os.chdir(order["folder"])
    program = Program(source, order["arguments"], order["input"], deadline)
    if order["task"] == "estimate":
        # Imported here, as it would add a third to the time that every other run takes to start.
        from .estimating import estimate_all

        rows = estimate_all(program, order["function"], order["asked"])
        return [{"rows": [" ".join(map(str, row)) for row in rows]}]
    return watch(program, order) if order["task"] == "watch" else answer(program, order)


def main() -> None:
    # A recording is many small objects that all stay alive, so collecting them often is a waste.
    gc.set_threshold(100_000)
    try:
        lines = carry_out(json.load(sys.stdin.buffer))
    except CannotWatchError as error:
        lines = [{"error": str(error)}]
    except Exception as error:
        # What the program itself raises is caught where it is run.
        at = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{error!r} in {os.path.basename(at.filename)}:{at.lineno}"
        lines = [{"error": f"It could not be watched, because of a bug in Pathscope: {where}"}]
    events = [f"{event.pop('source_line', 0)} {json.dumps(event)}" for event in lines[1:]]
    sys.stdout.write(MARKER + "\n".join([json.dumps(lines[0]), *events]) + "\n")
    sys.stdout.flush()


main()
