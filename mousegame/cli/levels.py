"""The LEVEL argument, and the flags of every command that reads one."""

import argparse
import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from mousegame.cli.terminal import add_output, deliver, note
from mousegame.folders import bundled_levels
from mousegame.formats import Reading, parse, read, write, write_apart
from mousegame.formats.code import holds_code
from mousegame.formats.files import blaming, read_stream
from mousegame.formats.form import Doubtful
from mousegame.formats.forms import thin_walls
from mousegame.formats.settings import FLAG_KEYS, TEXT_KEYS
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt

if TYPE_CHECKING:
    from mousegame.library.named import NamedLevel

STDIN = "-"
STDIN_NAME, CODE_NAME = "<stdin>", "<code>"


def add_level(
    parser: argparse.ArgumentParser, nargs: str | None = None, stdin: bool = True, packs: bool = False
) -> None:
    about = "a level file, a bundled level's name, daily:2027-03-02, endless:A7-48213 or a code"
    about += "; a folder or a zip is a pack of levels" * packs
    about += "; - reads standard input" * stdin
    parser.add_argument("level", metavar="LEVEL", nargs=nargs, help=about)
    add_level_settings(parser)


def add_level_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("level settings (they win over the file's own)")
    group.add_argument("--order", metavar="DRUL", help="the order in which the search tries directions")
    group.add_argument("--origin", metavar="0|1", help="the number of the first row and column")
    group.add_argument("--mouse", metavar="ROW,COL", help="where the mouse starts")
    group.add_argument(
        "--cheese", metavar="ROW,COL", action="append", help="repeat for several; 'border' means any way out"
    )
    group.add_argument("--wall", metavar="SYMBOLS", help="the symbols that are wall in a picture or matrix")
    group.add_argument(
        "--legend", metavar="PAIRS", help="what each symbol is, as in '9=wall 3=mouse 2=cheese'"
    )
    group.add_argument("--name", metavar="TEXT", help="the level's name; a first line that says so is no row")


def level_flags(args: argparse.Namespace) -> dict[str, str]:
    given = {key: getattr(args, key) for key in FLAG_KEYS} | {"cheese": args.cheese and " ".join(args.cheese)}
    given["rival"] = getattr(args, "rival", None)  # `play --solver` sets it
    return {key: value for key, value in given.items() if value is not None}


def find_level(name: str) -> Path:
    """A real file wins over a bundled level of the same name."""
    path = Path(name)
    if path.name != name or (os.path.exists(path) and not path.is_dir()):  # noqa: PTH110 (never raises)
        return path
    return bundled_levels().get(name, path)


def needs_no_file(name: str) -> bool:
    """Whether LEVEL is daily:DATE, endless:CODE or a code. A real file of that name wins."""
    is_named = name.lower().startswith(("daily:", "endless:")) or holds_code(os.fsencode(name))
    return is_named and not os.path.lexists(name)


def shown_name(name: str) -> str:
    """LEVEL as a message calls it. A code is hundreds of characters long."""
    if name == STDIN:
        return STDIN_NAME
    return CODE_NAME if needs_no_file(name) and holds_code(os.fsencode(name)) else name


def read_named(name: str, args: argparse.Namespace) -> "NamedLevel":
    from mousegame.library.named import named_level  # it imports the generators, and few commands need them

    with blaming(shown_name(name)):
        return named_level(name, level_flags(args))


def names_pack(name: str) -> bool:
    from mousegame.library.packs import is_pack  # most commands never ask

    return name not in (STDIN, "") and is_pack(find_level(name))


def read_stdin() -> bytes:
    return read_stream(sys.stdin.buffer) if sys.stdin else b""


def read_quietly(name: str, args: argparse.Namespace) -> Reading:
    if name == STDIN:
        with blaming(STDIN_NAME):
            return parse(read_stdin(), level_flags(args))
    if needs_no_file(name):
        return read_named(name, args).reading
    path = find_level(name)
    if path.name == name and not path.suffix and not os.path.lexists(path):
        raise LevelError(f"no such file or bundled level{_nearest_bundled(name)}", source=name)
    return read(path, level_flags(args))


def _nearest_bundled(name: str) -> str:
    from difflib import get_close_matches  # slow to import, and only a typo needs it

    return "".join(f"; did you mean “{meant}”?" for meant in get_close_matches(name, bundled_levels(), n=1))


def read_level(name: str, args: argparse.Namespace) -> Reading:
    """Read a level, and tell the user what had to be assumed."""
    try:
        reading = read_quietly(name, args)
    except Doubtful as question:
        if not _is_answered_by_mms(reading := question.usual, args):
            raise
    for assumption in reading.notes:
        note(f"{shown_name(name)}: note: {assumption}")
    return reading


def _is_answered_by_mms(reading: Reading, args: argparse.Namespace) -> bool:
    """A mouse for mms brings its own ends to thin walls that mark none, so there is nothing to ask."""
    solvers = getattr(args, "solver", None) or []
    if not any(solver.startswith("mms:") for solver in ([solvers] if isinstance(solvers, str) else solvers)):
        return False
    from mousegame.guests.mms.cells import is_lattice

    return len(reading.unmarked) == 2 and reading.form == thin_walls.FORM.name and is_lattice(reading.level)


def add_level_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bare", action="store_true", help="write the maze alone, with no settings lines")
    add_output(parser)


def deliver_level(level: Level, args: argparse.Namespace) -> None:
    if not args.bare:
        deliver(write(level, args.to), args.output)
        return
    maze, settings = write_apart(level, args.to)
    if args.to == "code":  # it has no settings lines, but it can do without its words
        settings = {key: getattr(level, key) for key in TEXT_KEYS if getattr(level, key)}
        maze = write(replace(level, name="", author="", hint=""), args.to)
    deliver(maze, args.output)
    if left_out := [f"“{key}: {excerpt(value)}”" for key, value in settings.items()]:
        note(f"note: --bare leaves out {', '.join(left_out)}")


def refuse_to_replace(source: str, output: Path | None) -> None:
    """`source` is a LEVEL or another input, and may be standard input redirected from the file."""
    with suppress(OSError):  # one of the two is no file, so nothing can be lost
        if output and output.is_file():
            status = os.fstat(0) if source == STDIN else find_level(source).stat()
            if os.path.samestat(status, output.stat()):
                cause = "the result would replace this input; name another file with -o"
                raise LevelError(cause, source=str(output))
