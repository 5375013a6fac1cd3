"""What a form of level file is, what reading a file gives, and how a level's settings are written."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from mousegame.formats.code import Challenge
from mousegame.formats.draft import Draft, exits
from mousegame.formats.legend import UsedSymbols
from mousegame.formats.patching import Patch
from mousegame.formats.refusals import Ambiguous, Doubt
from mousegame.formats.rows import Row
from mousegame.formats.settings import TEXT_KEYS, Settings
from mousegame.formats.source import Source
from mousegame.maze import DEFAULT_ORDER, Ints, Level, Thing
from mousegame.maze.level import GOALS
from mousegame.maze.number_text import write_numbers
from mousegame.maze.rivals import DFS, spell_rivals
from mousegame.phrases import say

MAZE_KEYS = ("wall", "mouse", "cheese", "mud")  # needed only where the form cannot show them
WRITTEN_KEYS = (*TEXT_KEYS, "order", "origin", *MAZE_KEYS, "goal", "crates", "crumbs", "carry", "rival")


@dataclass(frozen=True)
class Form:
    """All that the game knows about one form of file.

    The editor saves with `patch`, which changes only what was edited. A form that has none is written
    anew with `write`. In a form that has neither, only the settings lines can be changed.
    """

    name: str
    recognise: Callable[[Source], bool]
    read: Callable[[Source], Draft]
    patch: Callable[[Patch, "Reading", Level], None] | None = None
    # Gives the maze's text, and those of MAZE_KEYS that it leaves to settings lines.
    write: Callable[[Level], tuple[str, set[str]]] | None = None
    is_text: bool = True
    takes_settings: bool = True  # False where the program that owns the form would choke on them
    can_resize: bool = True  # whether `patch` can
    limit: str = say("This change cannot be written in the way that the file is laid out.")


@dataclass(frozen=True)
class Reading:
    """A level, and how its file was read."""

    level: Level
    read_as: Form
    notes: list[str]  # what had to be assumed
    settings: Settings = field(default_factory=Settings)
    rows: Sequence[Row] = ()  # of a drawn maze, one symbol a tile
    symbols: UsedSymbols = field(default_factory=UsedSymbols)
    other_ways: list[dict[str, str]] = field(default_factory=list)  # flags that a guess passed over
    unmarked: tuple[str, ...] = ()  # "mouse" and "cheese", if the file does not say where they are
    challenge: Challenge | None = None
    doubts: Sequence[Doubt] = ()

    @property
    def form(self) -> str:
        return self.read_as.name

    def if_sure(self) -> "Reading":
        if self.doubts:
            raise Doubtful(self)
        return self


class Doubtful(Ambiguous):
    """The refusal of a file that has a `usual` reading, because another one makes sense too."""

    def __init__(self, usual: Reading) -> None:
        doubt, self.usual = usual.doubts[0], usual
        super().__init__(doubt.cause, doubt.line, readings=doubt.ways)


def maze_and_settings(level: Level, form: Form) -> tuple[str, dict[str, str]]:
    """The maze alone in a form that can be written, and the settings that say the rest."""
    assert form.write
    maze, still_to_say = form.write(level)
    keys = [key for key in WRITTEN_KEYS if key in still_to_say or key not in MAZE_KEYS]
    return maze, {key: value for key in keys if form.takes_settings and (value := spell(level, key))}


def as_text(level: Level, form: Form) -> str:
    """Settings come last, so that the classic program still reads the file."""
    maze, settings = maze_and_settings(level, form)
    return maze + "".join(f"{key}: {value}\n" for key, value in settings.items())


def spell(level: Level, key: str) -> str:
    """A setting's value, or "" where it is the default."""
    match key:
        case "order":
            return level.order if level.order != DEFAULT_ORDER else ""
        case "origin":
            return "0" if level.origin == 0 else ""
        case "wall":
            return "1"
        case "mouse":
            return _listed(level, np.array([level.mouse]))
        case "cheese":
            cheeses = np.argwhere(level.cheese_mask)
            is_border = len(cheeses) > 1 and np.array_equal(cheeses, exits(level.walls, level.mouse))
            return "border" if is_border else _listed(level, cheeses)
        case "mud":
            return _listed(level, np.argwhere(level.mud)) if level.has_mud else ""
        case "goal":
            return level.goal if level.goal != GOALS[0] else ""
        case "carry" if level.carried is Thing.CRUMB:
            return level.carried.counted(level.carry)
        case "crates" | "crumbs" | "carry":
            return str(getattr(level, key) or "")
        case "rival":
            return "" if level.rivals == (DFS,) else spell_rivals(level.rivals)
    return re.sub(r"[\0\r\n]+", " ", getattr(level, key)).strip()


def _listed(level: Level, tiles: Ints) -> str:
    return write_numbers(tiles + level.origin, ",", " ").rstrip()
