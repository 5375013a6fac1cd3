"""A file on its way to being a level, and the title line that many people put on top of it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import islice

from mousegame.formats.cleanup import (
    decode,
    narrow,
    with_ones_and_zeros,
    without_code,
    without_comments,
    without_declaration,
)
from mousegame.formats.draft import Draft
from mousegame.formats.legend import NO_SYMBOL, StandIns
from mousegame.formats.refusals import Ambiguous, Doubt
from mousegame.formats.rows import rows_of, top_rows
from mousegame.formats.settings import Setting, Settings, take_settings, with_flags
from mousegame.formats.symbols import LETTER, LINES, MARKERS, MICE, SYMBOLS, WALLS, word_pattern
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

_WORD = r"[-\w.]{2,99}"
_PUNCTUATION = "/\"'()[]{}=,;"
_ENOUGH = 10_000  # characters of a row to judge it by
_ROWS_TO_JUDGE_BY = 30


class Source:
    """Each view of the file is worked out when a form first asks for it.

    No view has fewer lines than the file, so an error can always name the line that the author sees.
    """

    def __init__(self, data: bytes, flags: Mapping[str, str]) -> None:
        self.data, self.flags = data, flags
        self.title = ""  # set by the view that takes it off
        self.notes: list[str] = []
        self.other_ways: list[dict[str, str]] = []  # flags for readings that a guess passed over
        self.doubts: list[Doubt] = []
        self.stand_ins = StandIns()
        self._drafts: dict[object, Draft] = {}

    def once(self, read: Callable[["Source"], Draft]) -> Draft:
        """For a form that must read the file in order to recognise it: the second call costs nothing."""
        if read not in self._drafts:
            self._drafts[read] = read(self)
        return self._drafts[read]

    @property
    def settings(self) -> Settings:
        return self._parted[0]

    def use_settings(self, values: Mapping[str, str]) -> None:
        """For a form that holds its settings in its own way. No line of the file is then taken for one."""
        own = Settings({key: Setting(key, value) for key, value in values.items() if value})
        self._parted = with_flags(own, self.flags), ""

    @cached_property
    def text(self) -> str:
        """The maze alone: no settings, comments, title, declaration, brackets or quotes."""
        text = self._undeclared
        if not self._starts_with_a_row():
            self.title, text = take_title(text, self.settings.named_symbols, self.notes)
            self.title = self.title.translate({ord(new): old for old, new in self.stand_ins.items()})
        if self.has_words and ('"' in text or "'" in text):  # or each would be taken for a row
            text = re.sub(rf"""(["'])({_WORD})\1""", r"\2", text)
        text = without_code(text)
        if not any(rows_of(text)) and self.title:
            cause = say(
                "the file has one line, which is words and no rows of tiles: “{line}”",
                line=excerpt(self.title),
            )
            raise Ambiguous(cause) if self.title.startswith("[") else LevelError(cause)
        if not any(rows_of(text)):
            raise LevelError(say("the file is empty, or has no maze; draw one with # . M and C"))
        return text

    def text_if(self, fits: Callable[[str], object]) -> str:
        """For a form whose own first line looks like a title: the text that `fits` accepts, or else ""."""
        if fits(self._plain):
            return self._plain
        for first in top_rows(self._plain, 1):
            if re.search(LETTER * 2, first) and fits(rest := self._plain.replace(first, "", 1)):
                self.title = name_in(first)
                return rest
        return ""

    @cached_property
    def lines(self) -> list[str]:
        """As they were typed."""
        return decode(self.data).removesuffix("\n").split("\n")

    @cached_property
    def _parted(self) -> tuple[Settings, str]:
        return take_settings(decode(self.data), self.flags)

    @cached_property
    def _plain(self) -> str:
        """The text without settings and comments. A mark that the legend names is kept, as a tile."""
        text, named = self._parted[1], self.settings.named_symbols
        if marks := self.settings.legend.keys() & set(_PUNCTUATION):
            text = narrow(text).translate({ord(mark): self.stand_ins[mark] for mark in sorted(marks)})
        return without_comments(text, named)

    @cached_property
    def _undeclared(self) -> str:
        return with_ones_and_zeros(without_declaration(self._plain))

    @cached_property
    def _top_cells(self) -> list[list[str]]:
        rows = top_rows(self._undeclared, _ROWS_TO_JUDGE_BY)
        return [cells for row in rows if (cells := re.findall(r"""[^\s,;"'(){}[\]]+""", row))]

    def _starts_with_a_row(self) -> bool:
        """With a legend, a first line is no title if it is all tiles, or if most of its words are:

        rock,rock,rock
        rock,,goal
        """
        if not self.settings.legend or not self._top_cells:
            return False
        first, *below = self._top_cells
        if not self.has_words:
            is_all_tiles = set("".join(first)) <= set(self.settings.legend).union(*map("".join, below))
            is_unclear = not is_all_tiles and self.title_or_row() not in ("", self.settings.text("name"))
            if is_unclear:
                self.notes.append(say("the first line was read as a row; if it is a title, start it with //"))
            return is_all_tiles or is_unclear
        repeated = (cell for cell, count in Counter(first).items() if count > 1)
        tiles = set(self.settings.legend).union(repeated, *below)
        return 2 * sum(cell in tiles for cell in first) > len(first)

    def title_or_row(self) -> str:
        """The first line, if it is one word, as wide as the rows, that holds a tile symbol:

        MOO
        110
        """
        first, *below = top_rows(self._undeclared, _ROWS_TO_JUDGE_BY) or [""]
        used, legend = set("".join(below)), self.settings.legend
        symbols = used.union(self.settings.named_symbols, "" if legend.keys() - {NO_SYMBOL} else SYMBOLS)
        is_packed = any(len(cell) > 1 for cells in self._top_cells[1:] for cell in cells) and "|" not in used
        if not is_packed or re.fullmatch(r"\d+[ x×,]\d+", below[0]) or len(first) != max(map(len, below)):
            return ""
        return name_in(first) if self._top_cells[0] == [first] and not symbols.isdisjoint(first) else ""

    @cached_property
    def has_words(self) -> bool:
        """Whether a tile may be a whole word, which only a legend allows.

        It may if the legend names one of the file's words, or if the rows are plainly separated:

            0 255 0
            0 255 255
        """
        if not (legend := self.settings.legend) or not self._top_cells:
            return False
        cells = set[str]().union(*self._top_cells)
        words = {cell for cell in cells if len(cell) > 1}
        if words & legend.keys():
            return True
        rows = self._top_cells[len(self._top_cells) // 3 :]  # below any title or size
        words = {cell for row in rows for cell in row if len(cell) > 1}
        letters = set("".join(words))
        is_separated = max(map(len, rows)) > 2 and (
            len(set(map(len, rows[:-2] or rows))) == 1
            or bool(re.search(r"\w *+[,;\t][ ,;\t]*+\w", self._undeclared[:9999]))
        )
        is_packed = letters & legend.keys() - cells or (letters and letters <= legend.keys())
        return is_separated and not is_packed and all(re.fullmatch(_WORD, word) for word in words)


def take_title(text: str, wall: str, notes: list[str]) -> tuple[str, str]:
    """The title, or "", and the text with its line left blank."""
    rows = (row.text for row in rows_of(text))
    first = next(rows, "")
    if not any(symbol.isalpha() for symbol in first[:_ENOUGH]):
        return "", text
    rest, top = text.replace(first, "", 1), first[:_ENOUGH]
    below = [row[:_ENOUGH] for row in islice(rows, _ROWS_TO_JUDGE_BY)]
    second, third, *_ = *below, "", ""
    used = set("".join(below))
    letters = "".join(symbol for symbol in used if symbol.isalpha() and symbol not in SYMBOLS)
    symbols = SYMBOLS + wall + (letters if wall or len(letters) <= 2 else "")  # more are a comment's
    if not _is_title(top.strip(), symbols) or _has_a_bad_cell(top, second, symbols):
        return "", text
    if _has_a_bad_tile(top, second, used):
        return "", text
    # A drawn line is no wall if the top wall begins below it, or if the maze is not drawn with lines.
    is_no_wall = re.match(" *[┌┏╔╭╷╶]", third) or set(LINES).isdisjoint("".join(below[1:]))
    is_rule = re.fullmatch("[─━═]{3,}", second) and is_no_wall
    if is_rule or (re.fullmatch("===+|---+", second) and len(second) != len(third)):
        rest = rest.replace(second, "", 1)  # an underline, not a row
    elif len(first) == len(second) and set(first) & set(second) & set(wall or WALLS):
        notes.append(say("“{title}” was read as a title, not as the first row", title=excerpt(first)))
    return name_in(first), rest


def name_in(title: str) -> str:
    return title.strip(" \t#,;\"'")


def _has_a_bad_tile(first: str, second: str, used: set[str]) -> bool:
    """Whether the first line is a row with a slip in it, which must be reported and not dropped:

    #Sq###
    #....#
    """
    tiles = first.replace(" ", "")
    foreign = sum(symbol not in used and symbol not in MARKERS for symbol in first.strip())
    drawn = sum(symbol in used and not symbol.isalpha() for symbol in tiles)
    letters = sum(symbol.isalpha() for symbol in tiles)
    is_as_wide = 0 <= len(first) - len(second) <= 1
    return (
        foreign <= 1
        and letters <= 3
        and (2 * drawn > len(tiles) or (is_as_wide and drawn > 0 and letters < 3))
    )


def _has_a_bad_cell(first: str, second: str, symbols: str) -> bool:
    """The same, where the tiles are separated:

    NaN,1,1,1
    1,0,0,1
    """
    cells, below = (re.findall(r"[^\s,;(){}[\]]+", row) for row in (first, second))
    tiles = sum(len(cell) == 1 and cell in symbols for cell in cells)
    is_as_wide = tiles >= len(cells) - 2 and abs(len(cells) - len(below)) <= 1
    return tiles >= 3 and (is_as_wide or tiles >= len(below) > 3)


def _is_title(line: str, symbols: str) -> bool:
    if re.match(r"""[-\d(\["][-\d \t,;x×()\[\]"]*+#""", line):
        return False  # numbers, then a comment
    word = re.match(rf"[{MARKERS}]{{3,}}+(?!\S)", line.removeprefix("# "))
    if word and sum(letter in MICE for letter in word[0]) > 1:
        return True  # "Map 1" and "Escape" are spelt with tile symbols, but no row has two mice
    return bool(re.search(word_pattern(symbols), line))
