"""What a reader finds in a file, and how that and the settings become a Level."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mousegame.formats.settings import Setting, Settings
from mousegame.maze import Level, LevelError, Mask, Tile
from mousegame.phrases import say


class Marker(NamedTuple):
    tile: Tile
    line: int | None


@dataclass
class Draft:
    form: str
    walls: Mask
    mice: list[Marker]
    cheeses: list[Marker]
    notes: list[str] = field(default_factory=list)


def outside(what: str, tile: str, shape: tuple[int, ...], origin: int) -> str:
    """Why a tile is not in the maze, with the cure if the file seems to count from 0."""
    cause = say(
        "{what} {tile} is outside the {rows}×{cols} maze", what=what, tile=tile, rows=shape[0], cols=shape[1]
    )
    if origin == 1 and "0" in tile.split():
        return say("{cause}; if the file counts from 0, add “origin: 0” or --origin 0", cause=cause)
    return cause


def border_openings(walls: Mask) -> list[Tile]:
    openings = ~walls
    openings[1:-1, 1:-1] = False
    return [(row, col) for row, col in np.argwhere(openings).tolist()]


def finish(draft: Draft, settings: Settings, title: str) -> Level:
    """Place the mouse and cheeses: by the settings, else by the file's markers, else by custom."""
    if "mouse" in settings:
        mice = _from_setting(settings["mouse"], say("mouse"), draft, settings.origin)
        if len(mice) > 1:
            raise settings["mouse"].error(say("a level has one mouse"))
    elif len(draft.mice) > 1:
        raise LevelError(
            say(
                "a second mouse (the first is on line {line}); keep one, or set “mouse:”",
                line=draft.mice[0].line,
            ),
            draft.mice[1].line,
        )
    else:
        mice = _from_markers(draft.mice, say("mouse"), draft, settings.origin)

    to_border = settings.text("cheese").lower() == "border"
    if to_border:
        cheeses = []
    elif "cheese" in settings:
        cheeses = _from_setting(settings["cheese"], say("cheese"), draft, settings.origin)
    else:
        cheeses = _from_markers(draft.cheeses, say("cheese"), draft, settings.origin)

    mouse = mice[0] if mice else _unmarked(say("mouse"), 0, cheeses, draft, settings.origin)
    if to_border:
        cheeses = [tile for tile in border_openings(draft.walls) if tile != mouse]
        if not cheeses:
            raise settings["cheese"].error(say("the mouse can't get out: the border has no other opening"))
    cheeses = cheeses or [_unmarked(say("cheese"), -1, [mouse], draft, settings.origin)]
    return Level(
        draft.walls, mouse, tuple(cheeses), settings.order, settings.origin,
        settings.text("name") or title, settings.text("author"), settings.text("hint"),
    )  # fmt: skip


def _misplaced(what: str, tile: Tile, walls: Mask, origin: int) -> str | None:
    if not (0 <= tile[0] < walls.shape[0] and 0 <= tile[1] < walls.shape[1]):
        return outside(what, _label(tile, origin), walls.shape, origin)
    if walls[tile]:
        return say(
            "{what} {tile} is on a wall; move it or remove the wall", what=what, tile=_label(tile, origin)
        )
    return None


def _from_setting(setting: Setting, what: str, draft: Draft, origin: int) -> list[Tile]:
    tiles = setting.tiles(origin)
    for tile in tiles:
        if cause := _misplaced(what, tile, draft.walls, origin):
            raise setting.error(cause)
    return tiles


def _from_markers(markers: list[Marker], what: str, draft: Draft, origin: int) -> list[Tile]:
    for tile, line in markers:
        if cause := _misplaced(what, tile, draft.walls, origin):
            raise LevelError(cause, line)
    return [marker.tile for marker in markers]


def _unmarked(what: str, end: int, taken: list[Tile], draft: Draft, origin: int) -> Tile:
    """The first (end 0) or last (end -1) of two border openings, or else of the open tiles."""
    free = ~draft.walls
    for tile in taken:
        free[tile] = False
    openings = border_openings(draft.walls)
    doors = [tile for tile in openings if free[tile]]
    if doors and len(doors) + len(taken) == 2:
        tile = doors[end]
    elif draft.walls.all():
        raise LevelError(
            say("the maze is all wall; if other symbols are the walls, name them with “wall:” or --wall")
        )
    elif free.any():
        tile = divmod(int(np.flatnonzero(free)[end]), free.shape[1])
    else:
        tile = taken[0]
    draft.notes.append(say("no {what} is marked, so it is at {tile}", what=what, tile=_label(tile, origin)))
    return tile


def _label(tile: Tile, origin: int) -> str:
    return f"{tile[0] + origin} {tile[1] + origin}"
