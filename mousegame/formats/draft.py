"""What a reader finds in a file, and how that and the settings become a Level."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from mousegame.formats.code import Challenge
from mousegame.formats.legend import UsedSymbols
from mousegame.formats.refusals import Ambiguous, Correctable
from mousegame.formats.rows import Row
from mousegame.formats.settings import Setting, Settings
from mousegame.maze import Ints, Level, LevelError, Mask, Tile, first_outside
from mousegame.maze.level import MOST_FEAST_CHEESES, check_kind
from mousegame.phrases import say
from mousegame.search import search_with


class Markers(NamedTuple):
    tiles: Ints  # n×2
    line: Callable[[int], int | None] = lambda index: None  # of the nth tile; only an error asks for it


class Draft(NamedTuple):
    walls: Mask
    mice: Markers
    cheeses: Markers
    mud: Mask | None = None
    rows: Sequence[Row] = ()  # of a drawn maze, one symbol a tile
    symbols: UsedSymbols = UsedSymbols()
    challenge: Challenge | None = None  # what a code says that its sender did


def unmarked_ends(draft: Draft, settings: Settings) -> tuple[str, ...]:
    """Those of "mouse" and "cheese" that neither the file nor a setting places."""
    ends = {"mouse": draft.mice, "cheese": draft.cheeses}
    return tuple(key for key, marked in ends.items() if key not in settings and not len(marked.tiles))


def outside(what: str, tile: str, shape: tuple[int, ...], origin: int) -> str:
    """Why a tile is not in the maze, with the cure if the file seems to count from 0."""
    cause = say(
        "{what} {tile} is outside the {rows}×{cols} maze", what=what, tile=tile, rows=shape[0], cols=shape[1]
    )
    if origin == 1 and "0" in tile.split():
        return say("{cause}; if the file counts from 0, add “origin: 0” or --origin 0", cause=cause)
    return cause


def border_openings(walls: Mask) -> Ints:
    openings = ~walls
    openings[1:-1, 1:-1] = False
    return np.argwhere(openings)


def exits(walls: Mask, mouse: Tile) -> Ints:
    """What `cheese: border` means: every opening but the one that the mouse starts in."""
    openings = border_openings(walls)
    others: Ints = openings[(openings != mouse).any(axis=1)]
    return others


def has_route(level: Level) -> bool:
    """A mouse that stands on its cheese, for want of other floor, has none."""
    return len(search_with(level).route) > 1


def finish(draft: Draft, settings: Settings, title: str, notes: list[str]) -> Level:
    """Place the mouse and cheeses: by the settings, else by the file's markers, else as is usual."""
    walls, origin = draft.walls, settings.origin
    mice = _placed(say("mouse"), settings.get("mouse"), draft.mice, walls, origin)
    if len(mice) > 1:
        if "mouse" in settings:
            raise settings["mouse"].error(say("a level has one mouse"), Correctable)
        cause = say(
            "a second mouse (the first is on line {line}); keep one, or set “mouse:”", line=draft.mice.line(0)
        )
        # More than two, or two different letters, may stand for something else.
        is_a_slip = len(mice) == 2 and list(draft.symbols.roles.values()).count("mouse") < 2
        raise (Correctable if is_a_slip else Ambiguous)(cause, draft.mice.line(1))
    cheeses: Ints = np.zeros((0, 2), dtype=np.int64)
    if not settings.cheese_is_border:
        cheeses = _placed(say("cheese"), settings.get("cheese"), draft.cheeses, walls, origin)

    one_is_marked = bool(len(mice) or len(cheeses))

    def unmarked(what: str, end: int, taken: Ints) -> Ints:
        tile = _usual_places(walls, taken, one_is_marked)[[end]]
        notes.append(say("no {what} is marked, so it is at {tile}", what=what, tile=_label(tile[0], origin)))
        return tile

    if not len(mice):
        mice = unmarked(say("mouse"), 0, cheeses)
    mouse = int(mice[0, 0]), int(mice[0, 1])
    if settings.cheese_is_border:
        cheeses = exits(walls, mouse)
        if not len(cheeses):
            raise settings["cheese"].error(
                say("the mouse can't get out: the border has no other opening"), Correctable
            )
    elif not len(cheeses):
        cheeses = unmarked(say("cheese"), -1, mice)
    _check_kind(draft, settings, cheeses)
    return Level(
        walls, mouse, cheeses, settings.order, origin,
        settings.text("name") or title, settings.text("author"), settings.text("hint"),
        _mud(draft, settings), settings.goal, settings.crates, settings.carry,
        settings.crumbs, settings.carried, settings.rival,
    )  # fmt: skip


def _check_kind(draft: Draft, settings: Settings, cheeses: Ints) -> None:
    """Blame the line that makes the level a kind that it cannot be."""
    goal, rules = settings.goal, (settings.crates, settings.crumbs, settings.carry, settings.rival)
    try:
        check_kind(goal, len(np.unique(cheeses, axis=0)) if goal == "most" else 1, *rules)
    except LevelError as error:
        blamed = "carry", "crumbs", "crates", "rival" if len(settings.rival) > 1 else "cheese"
        if setting := next(filter(None, map(settings.get, blamed)), None):
            raise setting.error(error.cause) from None
        raise LevelError(error.cause, draft.cheeses.line(MOST_FEAST_CHEESES)) from None


def _mud(draft: Draft, settings: Settings) -> Mask:
    """The setting adds to what is drawn, since a picture cannot show mud under a marker."""
    mud = np.zeros(draft.walls.shape, dtype=bool) if draft.mud is None else draft.mud
    if "mud" in settings:
        tiles = _placed(say("mud"), settings["mud"], draft.mice, draft.walls, settings.origin, LevelError)
        mud[tiles[:, 0], tiles[:, 1]] = True
    return mud


def _placed(
    what: str,
    setting: Setting | None,
    markers: Markers,
    walls: Mask,
    origin: int,
    kind: type[LevelError] = Correctable,
) -> Ints:
    """The setting's tiles, or else the file's own, if they are all on the floor."""
    tiles = setting.tiles(origin) if setting else markers.tiles
    if (index := first_outside(tiles, walls.shape)) is not None:
        cause = outside(what, _label(tiles[index], origin), walls.shape, origin)
    elif (on_wall := walls[tiles[:, 0], tiles[:, 1]]).any():
        index = int(on_wall.argmax())
        tile = _label(tiles[index], origin)
        cause = say("{what} {tile} is on a wall; move it or remove the wall", what=what, tile=tile)
    else:
        return tiles
    raise setting.error(cause, kind) if setting else kind(cause, markers.line(index))


def _usual_places(walls: Mask, taken: Ints, one_is_marked: bool) -> Ints:
    """Where an unmarked end may go: the openings in the border if there are just enough, else any floor."""
    if walls.all():
        raise Ambiguous(say("the maze is all wall"))
    free = ~walls
    free[taken[:, 0], taken[:, 1]] = False
    openings = border_openings(walls)
    doors: Ints = openings[free[openings[:, 0], openings[:, 1]]]
    if (len(openings) == 2 and len(doors)) or (one_is_marked and len(doors) == 1):
        return doors
    return np.argwhere(free) if free.any() else taken


def _label(tile: Ints, origin: int) -> str:
    return f"{tile[0] + origin} {tile[1] + origin}"
