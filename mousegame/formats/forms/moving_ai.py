"""The `.map` files of the MovingAI pathfinding benchmarks: four lines of header, then the terrain."""

import re

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form
from mousegame.formats.grid.margins import wrong_size
from mousegame.formats.grid.repainting import patch_rows
from mousegame.formats.grid.tiles import Meanings, Tiles, stated_meanings
from mousegame.formats.refusals import Ambiguous
from mousegame.formats.rows import Row, bounded_rows, equally_wide
from mousegame.formats.source import Source
from mousegame.maze import LevelError, check_size
from mousegame.phrases import excerpt, say

_GAP = r"[ \t,;]++"
_START = rf"(?i)[\s,;]*+(?:type{_GAP}\w++[\s,;]++)?(?:height|width){_GAP}[0-9]"
_FLOORS, _WALLS = ".GS", "@OTW"  # ground and swamp; out of bounds, trees and water


def _text(source: Source) -> str:
    return source.text_if(re.compile(_START).match)


def recognise(source: Source) -> bool:
    return bool(_text(source))


def read(source: Source) -> Draft:
    lines = [Row(row.line, row.text.strip().upper()) for row in bounded_rows(_text(source))]
    size, rows = _header(lines[1:] if lines[0].text.startswith("TYPE") else lines)
    tiles = Tiles(equally_wide(rows))
    if list(tiles.codes.shape) != size:
        raise wrong_size(size, len(rows), len(rows[0].text), rows[0].line - 1)
    if legend := source.settings.legend:
        return tiles.draft(stated_meanings({symbol.upper(): role for symbol, role in legend.items()}, {}))
    for unknown in sorted(tiles.counts.keys() - set(_FLOORS + _WALLS))[:1]:
        cause = say(
            "“{symbol}” is no MovingAI terrain: . G S are floor, @ O T W wall", symbol=excerpt(unknown)
        )
        raise Ambiguous(cause, tiles.first_line(unknown))
    return tiles.draft(Meanings(source.settings.wall.upper() or _WALLS, mice="", cheeses=""))


def _header(lines: list[Row]) -> tuple[list[int], list[Row]]:
    """The height and the width, and the rows below."""
    found = (re.fullmatch(rf"(HEIGHT|WIDTH){_GAP}([0-9]{{1,9}})", row.text) for row in lines[:2])
    sides = {side[1]: int(side[2]) for side in found if side}
    if len(sides) < 2 or len(lines) < 4 or lines[2].text != "MAP":
        cause = say("a MovingAI map starts with lines for type, height and width, then “map”, then its rows")
        raise LevelError(cause, lines[0].line)
    check_size(sides["HEIGHT"], sides["WIDTH"], lines[0].line)
    return [sides["HEIGHT"], sides["WIDTH"]], lines[3:]


FORM = Form("MovingAI map", recognise, read, patch_rows, takes_settings=False, can_resize=False)
