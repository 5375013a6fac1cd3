"""Reading a file that is in refusal: in every way that it can be, or in the way that its user has picked."""

from collections.abc import Iterator
from pathlib import Path

from mousegame.formats.files import blaming, read_file
from mousegame.formats.form import Reading
from mousegame.formats.refusals import Ambiguous
from mousegame.formats.refusals import Flags as Flags
from mousegame.formats.table import try_reading
from mousegame.maze import LevelError


def parse(data: bytes, flags: Flags | None = None) -> Reading:
    return try_reading(data, flags or {})


def readings_of(data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """Each choice that gives a level. To settle one doubt may raise another."""
    try:
        yield {}, parse(data, flags)
    except Ambiguous as refusal:
        for way in refusal.readings:
            if not way.items() <= flags.items():
                yield from (({**way, **more}, found) for more, found in readings_of(data, {**flags, **way}))
    except LevelError:
        return


def parse_as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    """The choice counts only while the file is in refusal: another maze under its name is read as usual."""
    try:
        return parse(data, flags)
    except Ambiguous as refusal:
        for way in sorted(refusal.readings, key=len, reverse=True):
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
