"""Solving with whatever the user names: a built-in search, a .py file or mms:COMMAND."""

import os
from dataclasses import replace
from pathlib import Path

from mousegame.guests.mms.command import command_words, is_mms
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search import SOLVERS, Search, search_with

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
    progress: Progress | None = None,
) -> Search:  # fmt: skip
    """Like `solve`, but a mouse that goes wrong keeps its moves, and has a `fault`.

    `progress` is called while somebody's own code runs, and may raise to stop it.
    """
    given = os.fspath(solver)
    name = given.lower()
    if timeout is not None and not timeout > 0:
        raise LevelError(say("the timeout must be above 0 seconds"))
    if name in SOLVERS:
        return search_with(level, name)
    if not (is_mms(given) or name.endswith(".py")):
        unknown = say(
            "unknown solver “{name}”; choose {names}, a .py file or mms:COMMAND",
            name=excerpt(given), names=", ".join(SOLVERS),
        )  # fmt: skip
        raise LevelError(unknown)

    # These are slow to import, and seldom needed.
    from mousegame.guests.mms.run import run_mms
    from mousegame.guests.rules import default_timeout
    from mousegame.guests.solver_file import run_solver_file

    seconds = min(timeout or default_timeout(level), _LONGEST_TIMEOUT)
    return (run_mms if is_mms(given) else run_solver_file)(given, level, seconds, progress)


def solver_words(solver: str) -> list[str]:
    """The parts of a solver's name that may be files."""
    return command_words(solver) if is_mms(solver) else [solver]


def solver_title(solver: str) -> str:
    if solver.lower() in SOLVERS:
        return SOLVERS[solver.lower()].title
    return excerpt(" ".join(Path(word).name for word in solver_words(solver)), 60)
