"""Reading a file that is in doubt: in every way that it can be, or in the way that its user has picked."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from mousegame.formats import Reading, parse
from mousegame.formats.files import blaming, read_file
from mousegame.formats.refusals import Ambiguous
from mousegame.maze import LevelError

Flags = Mapping[str, str]


def readings_of(data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """Each choice that gives a level. To settle one doubt may raise another."""
    try:
        yield {}, parse(data, flags)
    except Ambiguous as doubt:
        for way in doubt.readings:
            if not way.items() <= flags.items():
                yield from (({**way, **more}, found) for more, found in readings_of(data, {**flags, **way}))
    except LevelError:
        return


def parse_as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    """The choice counts only while the file is in doubt: another maze under its name is read as usual."""
    try:
        return parse(data, flags)
    except Ambiguous as doubt:
        for way in sorted(doubt.readings, key=len, reverse=True):
            if way.items() <= choice.items() and not way.items() <= flags.items():
                return parse_as_chosen(data, {**flags, **way}, choice)
        raise


def read_as_chosen(path: Path, flags: Flags, choice: Flags) -> Reading:
    with blaming(str(path)):
        data = read_file(path)
    try:
        return parse_as_chosen(data, flags, choice)
    except LevelError as error:
        error.source = str(path)
        raise
