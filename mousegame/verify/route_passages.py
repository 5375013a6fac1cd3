"""Finding the tiles in what a program printed.

Programs wrap a route in prompts, headings, totals and echoes of the maze, and those hold numbers too. So the
text is cut into passages, wherever its manner of writing changes, and `verify` picks the route among them.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from mousegame.formats.numbers import Numbers
from mousegame.maze import Ints, Tile

_NUMBER = r"(?>(?:(?<![0-9)\]-])-)?)(?<![0-9])(?<![0-9]\.)[0-9]{1,9}+(?![0-9]|\.[0-9])"
_GAP = r"""[ \t,;|"']"""
_LISTED = rf"{_NUMBER}(?>(?:(?>(?:{_GAP}|[-=>→](?![0-9])|>|→|(?<=[0-9])-)+){_NUMBER})+)"
_MENTION = re.compile(rf"(?P<bracket>[(\[{{<]{_GAP}*+)?(?P<numbers>{_LISTED})")
_ROW, _COLUMN = (
    rf"(?<![a-z])(?:{name})[ \t\"':=]*+(-?[0-9]++)" for name in ("row|r|x|i|行", "col(?:umn)?|c|y|j|列")
)
_SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [  # each has its plain form
    (r"np\.int[0-9]*+\((-?[0-9]++)\)", r"\1"),
    (r"[0-9](?:\.[0-9]++)?[eE]\+0[0-3](?![0-9])", lambda number: f"{float(number[0]):g}"),  # numpy.savetxt
    (r"(?<=[0-9])\.0++(?![0-9])", ""),
    (r"\[\n *+([0-9]++),\n *+([0-9]++)\n *+\]", r"\n(\1,\2)\n\n"),  # indented JSON
    (r"\[(-?[0-9]++)\] ?\[(-?[0-9]++)\]", r"(\1,\2)"),
    (r"(?<![0-9])([0-9]++) *+行[ ,第]*+([0-9]++) *+列", r"(\1,\2)"),
    (rf"(?i){_ROW}{_GAP}*+(?:and )?{_COLUMN}", r"(\1,\2)"),
    (rf"(?i){_COLUMN}{_GAP}*+{_ROW}", r"(\2,\1)"),
]
_DIRECTION = re.compile(r"(?i)\b(?:up|down|left|right|north|south|east|west|[udlrnsew])\b|[上下左右东南西北]")
_WORD = re.compile(r"[^\W0-9_]++|[#*@█◇■□]")

# A route may have millions of tiles. Long stretches of plain pairs are read all at once.
_PAIR = r"[0-9]{1,9}+[ \t,;]++[0-9]{1,9}+"
_STRETCH = re.compile(
    rf"(?<![^\s>])((?>(?>[(\[]{_PAIR}[)\]](?:[\s,;]|->)*|{_PAIR}[ \t,;]*+(?:\n\s*+|-> ?+)){{200,}}))"
)
_TO_SPACES = str.maketrans("()[]->", "      ")

DRAWN = "drawn"  # the notation of tiles that come from a drawing


class Passage(NamedTuple):
    """Tiles that follow one another and are written alike."""

    tiles: Ints  # n×2, numbered as the file numbers them
    lines: Ints
    notation: str = ""  # such as "brackets" or "3 numbers"


class _Mention(NamedTuple):
    """One tile, where the text names it."""

    tile: Tile
    line: int
    notation: str
    words: tuple[str, ...]  # between the last mention and this one


def passages(text: str, numbered: bool) -> list[Passage]:
    """`numbered` reads `2 5 1` as step 2 at tile 5 1, and not as tile 2 5 and a direction."""
    found, line = [], 1
    for index, piece in enumerate(_STRETCH.split(text)):
        if index % 2:
            numbers = Numbers(piece.translate(_TO_SPACES))
            found.append(Passage(numbers.values.reshape(-1, 2), numbers.lines[::2] + line - 1))
        else:
            found += map(_as_passage, _cut(_lines(piece, line, numbered)))
        line += piece.count("\n")
    return found


def _lines(text: str, first: int, numbered: bool) -> Iterator[tuple[list[_Mention], set[str]]]:
    """The tiles and the words of each line that has either."""
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text)
    step, before = 0, list[Tile]()
    for line, row in enumerate(_DIRECTION.sub(" ", text).split("\n"), first):
        mentions, end = [], 0
        for match in _MENTION.finditer(row):
            numbers = [int(number) for number in re.findall(_NUMBER, match["numbers"])]
            notation = "brackets" if match["bracket"] else f"{len(numbers)} numbers"
            words = tuple(_WORD.findall(row, end, match.start()))
            if numbered and len(numbers) > 2 and (words or numbers[0] in (0, 1, step + 1)):
                step, numbers = numbers[0], numbers[1:]
            tiles = _tiles(numbers)
            if _steps(tiles) < len(tiles) - 1:
                notation += ", not a walk"  # such as a row of the maze, echoed
            for tile in tiles:
                mentions.append(_Mention(tile, line, notation, words))
                words = ()
            end = match.end()
        wording = set(_WORD.findall(row))
        # In `from A to B`, then `from B to C`, B counts once.
        is_move = len(mentions) == 2 and _steps(before[-2:]) == 1 and before[-1] == mentions[0].tile
        if mentions or wording:
            yield mentions[is_move:], wording
        before = [mention.tile for mention in mentions]


def _tiles(numbers: list[int]) -> list[Tile]:
    """A row of numbers as pairs or as triples, perhaps after their count: whichever has most steps."""
    if len(numbers) <= 3:
        return [(numbers[0], numbers[1])]
    readings = [
        list(zip(numbers[start::size], numbers[start + 1 :: size], strict=False))
        for start, size in ((0, 2), (0, 3), (1, 2), (1, 3))
        if start == 0 or (len(numbers) - 1) / size - numbers[0] in (0, 1)
    ]
    if len(numbers) == 4 and not _steps(readings[0]):
        return readings[1]  # a tile and two other figures
    return max(readings, key=lambda tiles: 2 * _steps(tiles) - len(tiles))


def _steps(tiles: list[Tile]) -> int:
    return sum(abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1 for one, other in pairwise(tiles))


def _cut(lines: Iterator[tuple[list[_Mention], set[str]]]) -> Iterator[list[_Mention]]:
    """A passage ends where the notation or the wording changes. Words that every tile has are no change."""
    passage: list[_Mention] = []
    wording_above: set[str] | None = None
    for mentions, wording in lines:
        for index, mention in enumerate(mentions):
            if index:
                beside = chain(mentions[index - 1 : index], mentions[index + 1 : index + 2])
                goes_on = not mention.words or any(other.words == mention.words for other in beside)
            else:
                goes_on = wording == wording_above and not (wording and len(mentions) > 1)
            if passage and not (goes_on and mention.notation == passage[-1].notation):
                yield passage
                passage = []
            passage.append(mention)
        wording_above = wording if mentions else None
    if passage:
        yield passage


def _as_passage(mentions: list[_Mention]) -> Passage:
    tiles, lines, notations, _ = zip(*mentions, strict=True)
    return Passage(np.array(tiles), np.array(lines), notations[0])
