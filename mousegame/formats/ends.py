"""A mouse and a cheese that are given as numbers beside a grid."""

from collections.abc import Mapping, Sequence

import numpy as np

from mousegame.formats.ambiguous import Ambiguous
from mousegame.formats.doubts import as_typed
from mousegame.formats.draft import Draft, Markers
from mousegame.formats.margins import End
from mousegame.formats.source import Source
from mousegame.formats.tiles import Tiles
from mousegame.maze import LevelError, first_outside
from mousegame.phrases import say

_NAMES = {"mouse": say("mouse"), "cheese": say("cheese")}


def with_ends(draft: Draft, numbered: Sequence[End], tiles: Tiles, source: Source) -> Draft:
    """They must be on the floor, and agree with any that are drawn. A setting wins over either."""
    settings, origin = source.settings, source.settings.origin
    ends = {key: end for key, end in zip(_NAMES, numbered, strict=True) if key not in settings}
    if fault := _fault(draft, ends, origin):
        may_be_turned = not settings.wall and tiles.counts.keys() == set("01")
        raise _with_cures(fault, draft, ends, origin, may_be_turned)
    if ends:
        source.notes.append(
            say(
                "the numbers on line {line} were read as row and column, counting from {origin}; "
                "--origin changes that",
                line=numbered[0].line, origin=origin,
            )
        )  # fmt: skip

    def placed(drawn: Markers, end: End) -> Markers:
        return drawn if len(drawn.tiles) else Markers(np.array([end.tile]) - origin, lambda index: end.line)

    return draft._replace(mice=placed(draft.mice, numbered[0]), cheeses=placed(draft.cheeses, numbered[1]))


def _fault(draft: Draft, ends: Mapping[str, End], origin: int) -> LevelError | None:
    for key, end in ends.items():
        place, drawn = np.array([end.tile]) - origin, (draft.mice if key == "mouse" else draft.cheeses).tiles
        what, tile, (rows, cols) = _NAMES[key], "{} {}".format(*end.tile), draft.walls.shape
        if first_outside(place, (rows, cols)) is not None:
            cause = say(
                "{what} {tile} is outside the {rows}×{cols} maze", what=what, tile=tile, rows=rows, cols=cols
            )
        elif draft.walls[tuple(place[0])]:
            cause = say("{what} {tile} is on a wall", what=what, tile=tile)
        elif len(drawn) and not (drawn == place).all(axis=1).any():
            cause = say("{what} {tile} is not where it is drawn", what=what, tile=tile)
        else:
            continue
        return LevelError(cause, end.line)
    return None


def _with_cures(
    fault: LevelError, draft: Draft, ends: Mapping[str, End], origin: int, may_be_turned: bool
) -> LevelError:
    """Name the other readings in which the ends would fit."""
    other = {"origin": str(1 - origin)}
    trials = [(other, draft, 1 - origin)]
    if may_be_turned:
        turned = draft._replace(walls=~draft.walls)
        trials += [({"wall": "0"}, turned, origin), ({"wall": "0"} | other, turned, 1 - origin)]
    readings = [flags for flags, maze, start in trials if not _fault(maze, ends, start)]
    cause = say("{cause}, as row and column with --origin {origin}", cause=fault.cause, origin=origin)
    if not readings:
        return LevelError(cause, fault.line)
    cause = say("{cause}; it would fit with {choices}", cause=cause, choices=as_typed(readings))
    return Ambiguous(cause, fault.line, readings=readings)
