"""Does what "python -m pathscope_observer" does, many times in one interpreter."""

import builtins
import contextlib
import functools
import gc
import importlib.abc
import importlib.machinery
import importlib.util
import io
import linecache
import os
import sys
import traceback
import types
from collections.abc import Iterator

PACKAGE_FOLDER: str = globals()["PACKAGE_FOLDER"]  # from worker.js
LIBRARY = os.path.dirname(os.__file__)


@contextlib.contextmanager
def restored(module: types.ModuleType) -> Iterator[None]:
    """Puts back the names of the module, such as sys.stdout or builtins.input."""
    names = vars(module)
    before = dict(names)
    try:
        yield
    finally:
        names.update(before)
        for name in names.keys() - before.keys():
            del names[name]


@contextlib.contextmanager
def own_settings() -> Iterator[None]:
    cwd, limit, variables = os.getcwd(), sys.getrecursionlimit(), dict(os.environ)
    with restored(sys), restored(builtins):
        sys.path, sys.meta_path = [PACKAGE_FOLDER, *sys.path], list(sys.meta_path)
        yield
    sys.setrecursionlimit(limit)
    os.makedirs(cwd, exist_ok=True)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(variables)


@contextlib.contextmanager
def own_streams() -> Iterator[None]:
    """The run may close or redirect any of them. Output is unbuffered, as on the desktop."""
    copies = [os.dup(number) for number in range(3)]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = unbuffered(1, "strict")
    sys.stderr = sys.__stderr__ = unbuffered(2, "backslashreplace")
    yield
    for number, copy in enumerate(copies):
        os.dup2(copy, number)
        os.close(copy)


def unbuffered(number: int, errors: str) -> io.TextIOWrapper:
    file = io.FileIO(number, "w", closefd=False)
    return io.TextIOWrapper(file, "utf-8", errors, write_through=True)


def is_lasting(name: str, module: object) -> bool:
    """True of the standard library and the observer, which are slow to import."""
    origin = getattr(getattr(module, "__spec__", None), "origin", None)
    return name != "__main__" and str(origin).startswith(
        ("built-in", "frozen", LIBRARY, PACKAGE_FOLDER)
    )


@contextlib.contextmanager
def own_modules() -> Iterator[None]:
    before = dict(sys.modules)
    yield
    for name in sys.modules.keys() - before.keys():
        if not is_lasting(name, sys.modules[name]):
            del sys.modules[name]
    sys.modules.update(before)
    # The next run may have other files under the same names.
    linecache.clearcache()
    for path in list(sys.path_importer_cache):
        if not path.startswith((LIBRARY, PACKAGE_FOLDER)):
            del sys.path_importer_cache[path]
    # This closes, and so flushes, the files that the run has left open.
    gc.collect()


@functools.cache
def compiled_main() -> tuple[importlib.machinery.ModuleSpec, types.CodeType]:
    spec = importlib.util.find_spec("pathscope_observer.__main__")
    assert spec and isinstance(spec.loader, importlib.abc.InspectLoader)
    code = spec.loader.get_code(spec.name)
    assert code
    return spec, code


def run_main() -> None:
    spec, code = compiled_main()
    main = sys.modules["__main__"] = importlib.util.module_from_spec(spec)
    main.__name__ = "__main__"
    sys.argv = [str(spec.origin)]
    try:
        exec(code, vars(main))
    finally:
        sys.settrace(None)
        sys.setprofile(None)


def status_of_main() -> int:
    errors = sys.stderr
    try:
        run_main()
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return (end.code or 0) & 0xFF
        print(end.code, file=errors)
        return 1
    except BaseException as error:
        # The first two frames are this file's.
        frames = error.__traceback__
        for _ in range(2):
            frames = frames.tb_next if frames else None
        traceback.print_exception(type(error), error, frames, file=errors)
        return 1
    return 0


def remove_plain_files(folder: str) -> None:
    with contextlib.suppress(OSError):
        for entry in list(os.scandir(folder)):
            if entry.is_file():
                os.remove(entry.path)


def run_observer(folder: str) -> int:
    """Runs the package's __main__, and gives its exit status."""
    with own_settings(), own_streams(), own_modules():
        status = status_of_main()
    remove_plain_files(folder)
    return status


# A cached module would outlive an edit that keeps its size, within the same second.
sys.dont_write_bytecode = True
# Pyodide looks for modules in the current folder, where the user's saved files may lie.
sys.path = [path for path in sys.path if path]
# The collection after each run then skips all that exists now.
gc.freeze()
