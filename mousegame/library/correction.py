"""Correcting how a file is read: what its symbols mean, and where its mouse and cheeses are."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO, TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mousegame.formats import Reading
from mousegame.formats.files import blaming, read_file, write_atomically
from mousegame.formats.legend import parse_legend, spell_legend
from mousegame.formats.readings import Flags, to_remember
from mousegame.formats.rewrite import with_settings
from mousegame.formats.table import try_reading, usual_reading
from mousegame.library.survey import answered, survey
from mousegame.library.watched_file import Stamp
from mousegame.maze import Ints, Level, LevelError, Tile
from mousegame.maze.level import MOST_FEAST_CHEESES
from mousegame.phrases import printable, say
from mousegame.search import search_with

ENDS = ("mouse", "cheese")
_LONGEST_LINE = 200  # characters: more than a screen can show


@dataclass(frozen=True)
class Original:
    """What a level is read from, as it was at one moment."""

    name: str
    data: bytes
    path: Path | None = None  # a correction is remembered under it; None for pasted text
    stamp: Stamp = None  # None if there is no file to watch or to write, as in a zip

    @cached_property
    def is_text(self) -> bool:
        return bool(self.data) and b"\0" not in self.data[:1024]

    def lines(self, first: int, count: int) -> list[tuple[int, str]]:
        """Some of its lines with their numbers, made safe to show."""
        text = TextIOWrapper(BytesIO(self.data if self.is_text else b""), "utf-8-sig", errors="replace")
        lines = (line[:_LONGEST_LINE].rstrip("\n") for line in islice(text, first - 1, first - 1 + count))
        return list(enumerate((printable(line.expandtabs(4)) for line in lines), first))


class CorrectedMaze(NamedTuple):
    """What the choices so far make of the file."""

    reading: Reading | None  # if there is an error, only its walls and mud are right
    route: Ints | None = None  # a shortest one; it is empty if there is none
    error: LevelError | None = None


class Correction:
    """`chosen` holds the user's choices as settings. It is only ever replaced, so threads may read it."""

    def __init__(self, original: Original, flags: Flags, choice: Flags) -> None:
        self.original, self._flags = original, flags
        found = survey(original.data, flags, choice)
        self.counts, self.guesses = found.counts, found.guesses
        self.can_be_written = found.takes_settings and original.stamp is not None
        self.guess_number = 0
        self.chosen: Flags = self.guesses[0] if self.guesses else {}
        self.first_outcome = self.outcome(self.chosen)

    @property
    def roles(self) -> dict[str, str]:
        """What each symbol is. One that is missing here is floor."""
        return parse_legend(self.chosen["legend"]) if "legend" in self.chosen else {}

    def next_guess(self) -> None:
        self.guess_number = (self.guess_number + 1) % len(self.guesses)
        self.chosen = self.guesses[self.guess_number]

    def set_role(self, symbol: str, role: str) -> None:
        """A symbol for an end takes the place of a click that set that end."""
        self.chosen = _without(self.chosen, role) | {"legend": spell_legend(self.roles | {symbol: role})}

    def place(self, end: str, tile: Tile, level: Level) -> None:
        """Of a few cheeses, the nearest moves. Of many, only this one is left."""
        tiles = [tile]
        if end == "cheese" and len(level.cheeses) <= MOST_FEAST_CHEESES:
            tiles += sorted(level.cheeses, key=lambda old: abs(old[0] - tile[0]) + abs(old[1] - tile[1]))[1:]
        places = " ".join(level.label(tile).replace(" ", ",") for tile in tiles)
        # The numbers would mean other tiles without the --origin that they were counted from.
        origin = {"origin": str(level.origin)} if "origin" in self._flags else {}
        self.chosen = {**self.chosen, **origin, end: places}

    def flags_left(self, chosen: Flags) -> Flags:
        """The flags of the command line that the choices do not replace."""
        return _without(self._flags, *chosen, *(["wall"] if "legend" in chosen else []))

    def outcome(self, chosen: Flags) -> CorrectedMaze:
        try:
            reading = self.read(chosen)
        except LevelError as error:
            return CorrectedMaze(self._without_ends(chosen), error=error.with_traceback(None))
        return CorrectedMaze(reading, search_with(reading.level, "bfs").route)

    def to_remember(self, level: Level) -> Flags:
        """Nothing, if the file gives this level without any help."""
        try:
            if try_reading(self.original.data, self.flags_left(self.chosen)).level == level:
                return {}
        except LevelError:
            pass
        return to_remember(self.original.data, self._with_answers())

    def _with_answers(self) -> Flags:
        """The user has seen the maze and accepts it, so no question about it may be left."""
        return answered(self.chosen, self.original.data, self.flags_left(self.chosen))

    def write_into_file(self) -> None:
        path, data = self.original.path, self.original.data
        assert path
        with blaming(str(path)):
            if read_file(path) != data:
                raise LevelError(say("the file has changed on disk since it was opened"))
        write_atomically(path, with_settings(data, self._with_answers()))

    def read(self, chosen: Flags) -> Reading:
        return usual_reading(self.original.data, {**self.flags_left(chosen), **chosen})

    def _without_ends(self, chosen: Flags) -> Reading | None:
        """The maze alone, so that it can be shown while its ends are wrong."""
        plain = _without(chosen, *ENDS)
        if "legend" in plain:
            roles = parse_legend(plain["legend"]).items()
            plain["legend"] = spell_legend(
                {symbol: "floor" if role in ENDS else role for symbol, role in roles}
            )
        try:
            return self.read(plain)
        except LevelError:
            return None


def _without(flags: Flags, *keys: str) -> dict[str, str]:
    return {key: value for key, value in flags.items() if key not in keys}
