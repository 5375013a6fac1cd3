"""Solving with whatever the user names: a built-in search, a .py file or mms:COMMAND."""

import os
from dataclasses import replace
from pathlib import Path

from mousegame.guests.command_line import split_command
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search import Search, built_in_names, built_in_title, search_with

_MMS = "mms:"
_LONGEST_TIMEOUT = 7 * 24 * 3600  # timers overflow at some point


def solve(
    level: Level,
    solver: str | os.PathLike[str] = "dfs",
    order: str | None = None,
    timeout: float | None = None,
) -> Search:
    """Search with a built-in solver, a .py file or mms:COMMAND, in the level's order unless one is given.

    The last two may take `timeout` seconds. If they go wrong, that is a LevelError.
    """
    search = attempt(level if order is None else replace(level, order=order), solver, timeout)
    if search.fault:
        raise search.fault.error()
    return search


def attempt(
    level: Level, solver: str | os.PathLike[str], timeout: float | None = None,
    progress: Progress | None = None, whole: bool = False,
) -> Search:  # fmt: skip
    """Like `solve`, but a mouse that goes wrong keeps its moves, and has a `fault`.

    `progress` is called while somebody's own code runs, and may raise to stop it. With `whole`, an mms mouse
    is not stopped at the cheese.
    """
    given = os.fspath(solver)
    name = given.lower()
    if timeout is not None and not timeout > 0:
        raise LevelError(say("the timeout must be above 0 seconds"))
    if built_in_title(name):
        return search_with(level, name)
    if not (is_mms(given) or name.endswith(".py")):
        unknown = say(
            "unknown solver “{name}”; choose {names}, a .py file or mms:COMMAND",
            name=excerpt(given), names=", ".join(built_in_names()),
        )  # fmt: skip
        raise LevelError(unknown)

    # These are slow to import, and seldom needed.
    from mousegame.guests.mms.run import run_mms
    from mousegame.guests.solver_file import run_solver_file

    timeout = timeout and min(timeout, _LONGEST_TIMEOUT)
    if is_mms(given):
        return run_mms(given, _command_words(given), level, timeout, progress, whole)
    return run_solver_file(given, level, timeout, progress)


def solver_words(solver: str) -> list[str]:
    """The parts of a solver's name that may be files."""
    return _command_words(solver) if is_mms(solver) else [solver]


def solver_title(solver: str) -> str:
    return built_in_title(solver) or excerpt(" ".join(Path(word).name for word in solver_words(solver)), 60)


def is_mms(solver: str) -> bool:
    return solver.lower().startswith(_MMS)


def _command_words(solver: str) -> list[str]:
    try:
        words = split_command(solver[len(_MMS) :])
    except ValueError:
        raise LevelError(say("a quotation mark is not closed"), source=excerpt(solver, 200)) from None
    if not words or not words[0]:
        raise LevelError(say("name the program after mms:, as in mms:./my-mouse"))
    return [os.path.expanduser(word) if word.startswith("~/") else word for word in words]  # noqa: PTH111
