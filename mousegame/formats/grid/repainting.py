"""Saving an edit into a picture or a matrix: only the cells that changed, in the author's own symbols."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mousegame.formats.form import Reading
from mousegame.formats.grid.cutting import every_other_column
from mousegame.formats.grid.tiles import stated_meanings
from mousegame.formats.patching import Patch, Span, set_ends, set_numbers
from mousegame.formats.rows import Row
from mousegame.formats.symbols import FLOORS, MICE, MINUS_ONE, MUD, TRAIL, TRUTH_VALUES, is_matrix_row
from mousegame.maze import Level, LevelError, Mask

Symbols = NDArray[np.str_]

_NO_TILE = r"""\s,;"'()\[\]{}"""
_ROW_NUMBER = re.compile(r' *+"?[0-9]++"?[ \t,;]')
_PATTERNS = (
    re.compile(rf"(-?[0-9](?>(?:\.0*+(?:[eE]\+00)?)?)|[^{_NO_TILE}])"),  # 1, -1, 1.0
    re.compile(rf"([^{_NO_TILE}])"),  # where 1. is two tiles
    re.compile(r"""["'](.)["']"""),
    re.compile(rf"([^{_NO_TILE}]++)"),  # words
)


def symbols_of(reading: Reading) -> Symbols:
    return np.array([row.text for row in reading.rows]).view("U1").reshape(len(reading.rows), -1)


def fitted(table: NDArray[np.generic], shape: tuple[int, ...]) -> NDArray[np.generic]:
    """Cut or padded at the bottom and right, as the editor resizes."""
    result = np.zeros(shape, table.dtype)
    result[: len(table), : table.shape[1]] = table[: shape[0], : shape[1]]
    return result


def wall_symbol(reading: Reading) -> str:
    named = reading.settings.wall[:1]
    return _commonest(symbols_of(reading), reading.level.walls) or named or _usual(reading)[0]


class Paints(NamedTuple):
    """The symbol to write for each thing. Where it is "", a settings line must say it."""

    wall: str
    floor: str
    mouse: str
    cheese: str
    mud: str
    ground: set[str]  # all the symbols of floor and mud


def paints_in(reading: Reading, may_draw_mud: bool = False) -> Paints:
    """The symbols that the file already uses."""
    old, drawn = reading.level, symbols_of(reading)
    is_bare = ~(old.walls | old.mud | old.cheese_mask)
    is_bare[old.mouse] = False
    ground = {*np.unique(drawn[is_bare]), *FLOORS.replace(".", "" if "%" in drawn else "."), MUD}
    return Paints(
        wall=wall_symbol(reading),
        floor=_commonest(drawn, is_bare) or _usual(reading)[1],
        mouse=str(drawn[old.mouse]) if drawn[old.mouse] not in ground else "",
        cheese=_commonest(drawn, old.cheese_mask & ~np.isin(drawn, [*ground, *MICE])),
        mud=MUD * (MUD in drawn or (may_draw_mud and "mud" not in reading.settings)),
        ground=ground,
    )


def _paints_of_legend(reading: Reading) -> Paints:
    drawn, legend = symbols_of(reading), reading.settings.legend
    stand_ins = {word: stand_in for stand_in, word in reading.symbols.words.items()}
    meanings = stated_meanings(legend, stand_ins)
    named = "".join(meanings)

    def paint(symbols: str, setting: str = "") -> str:
        if setting in reading.settings:
            return ""  # it places them, whatever is drawn
        return _commonest(drawn, np.isin(drawn, [*symbols])) or symbols[:1]

    floors = [symbol for symbol in np.unique(drawn).tolist() if symbol not in named]
    spare = [
        symbol
        for symbol in (*(stand_ins.get(each, each) for each in legend), *".0-")
        if len(symbol) == 1 and symbol not in named
    ]
    return Paints(
        paint(meanings.walls) or "#", paint("".join(floors or spare)) or "_", paint(meanings.mice, "mouse"),
        paint(meanings.cheeses, "cheese"), paint(meanings.mud), {*floors, *meanings.mud},
    )  # fmt: skip


def repainted(reading: Reading, new: Level, paints: Paints) -> Symbols:
    """The symbols that the file is to have: its own, wherever the tile is as it was."""
    old, shape = reading.level, new.walls.shape
    symbols: Symbols = fitted(symbols_of(reading), shape).astype("U1")
    changed = (symbols == "") | (fitted(old.walls, shape) != new.walls)
    if paints.mud:
        changed |= (fitted(old.mud, shape) != new.mud) & np.isin(symbols, [*paints.ground])
    if paints.mouse and old.mouse != new.mouse and new.contains(old.mouse):
        changed[old.mouse] = True
    if paints.cheese:
        changed |= fitted(old.cheese_mask, shape) != new.cheese_mask
    symbols[changed] = paints.floor
    symbols[changed & new.walls] = paints.wall
    if paints.mud:
        symbols[changed & new.mud] = paints.mud
    if paints.cheese:
        symbols[changed & new.cheese_mask] = paints.cheese
    if paints.mouse and (old.mouse != new.mouse or "mouse" not in reading.unmarked):
        symbols[new.mouse] = paints.mouse
    return symbols


def _is_matrix(reading: Reading) -> bool:
    return any(is_matrix_row(row.text) for row in reading.rows)


def _usual(reading: Reading) -> str:
    """A wall and a floor, for a maze that has none to copy."""
    return "#." if not _is_matrix(reading) else "01" if reading.settings.wall == "0" else "10"


def _commonest(symbols: Symbols, where: Mask) -> str:
    counts = np.bincount(symbols[where].view(np.uint32))
    return chr(counts.argmax()) if len(counts) else ""


class RowCells(NamedTuple):
    """Where a row's tiles are written. Blank ones at its end may be left out."""

    spans: list[Span]
    gap: str  # what parts two tiles
    blank: str = " "


class GridInFile:
    def __init__(self, file: Patch, reading: Reading) -> None:
        self.file, self.rows, self.symbols = file, reading.rows, symbols_of(reading)
        self._words = {MINUS_ONE: "-1", **reading.symbols.words}
        self.has_blanks = " " in self.symbols
        self._found: dict[int, RowCells] = {}
        self._spellings: dict[str, str] = {}

    def cells(self, index: int) -> RowCells:
        """Only the rows that change are looked for, and those before them on the same line."""
        first = index
        while first and first not in self._found and self.rows[first - 1].line == self.rows[index].line:
            first -= 1
        start = self.file.line(self.rows[index].line).start
        for number in range(first, index + 1):
            if number not in self._found:
                symbols = self.rows[number].text
                fitting = (each for each in self._cuttings(start, symbols) if self._fits(each, symbols))
                if not (cells := next(fitting, None)):
                    raise LevelError("the row's cells cannot be told apart")
                self._found[number] = cells
            start = self._found[number].spans[-1].stop
        return self._found[index]

    def _cuttings(self, start: int, symbols: str) -> Iterator[RowCells]:
        plain, width = self.file.plain, len(symbols)
        line = plain[start : self.file.line_at(start).stop].rstrip(" ")
        if self.has_blanks and (delimiter := re.search("[,;\t]", line)):  # a spreadsheet, maybe with a margin
            cells = list(re.finditer(r"(?:^|(?<=[,;\t]))[^,;\t]*", line))
            filled = next((number for number, cell in enumerate(cells) if cell[0].strip(' "')), 0)
            margin = max(filled - (width - len(symbols.lstrip())), 0)
            spans = [Span(start + cell.start(), start + cell.end()) for cell in cells[margin:][:width]]
            yield RowCells(spans, delimiter[0], blank="")
        for pattern in _PATTERNS:
            spans = [Span(*cell.span(1)) for cell in islice(pattern.finditer(plain, start), width)]
            yield RowCells(spans, plain[spans[-2].stop : spans[-1].start] if len(spans) > 1 else "")
        if index := _ROW_NUMBER.match(plain, start):
            yield from (
                self._cuttings(index.end(), symbols) if start == self.file.line_at(start).start else ()
            )
        for gap in ("", " "):
            drawn, step = gap.join(self._words.get(symbol, symbol) for symbol in symbols), len(gap) + 1
            left = start + max(line.find(drawn.strip()) - (len(drawn) - len(drawn.lstrip())), 0)
            places = range(left, start + len(line), step)[:width]
            yield RowCells([Span(place, place + 1) for place in places] or [Span(start, start)], gap)

    def _fits(self, cells: RowCells, symbols: str) -> bool:
        written = [self.file.plain[slice(*span)].strip(" \"'") for span in cells.spans]
        pairs = set(zip([*written, *[""] * (len(symbols) - len(written))], symbols, strict=True))
        return bool(written) and all(
            cell in (symbol, symbol.strip(" " + TRAIL), self._words.get(symbol))
            or TRUTH_VALUES.get(cell) == symbol
            or (cell[:1] == symbol and "." not in symbols and _PATTERNS[0].fullmatch(cell))
            for cell, symbol in pairs
        )

    def spelling(self, symbol: str, cells: RowCells) -> str:
        """A symbol as the author writes it: `1`, `1.0` or full-width."""
        if symbol == " ":
            return cells.blank
        if symbol not in self._spellings:
            self._spellings[symbol] = self._words.get(symbol, symbol)
            for row, col in np.argwhere(self.symbols == symbol)[:1].tolist():
                for span in self.cells(row).spans[col : col + 1]:
                    self._spellings[symbol] = self.file.text[slice(*span)].strip() or " "
        return self._spellings[symbol]

    def change_row(self, index: int, wanted: list[str]) -> None:
        file, cells, old = self.file, self.cells(index), self.rows[index].text
        for span, was, symbol in zip(cells.spans, old, wanted, strict=False):
            if symbol != was or (span.start == span.stop and cells.blank):  # a blank line has no cell yet
                file.replace(span, self.spelling(symbol, cells))
        if len(wanted) < len(cells.spans):
            file.remove(Span(cells.spans[len(wanted) - 1].stop, cells.spans[-1].stop))
        more = "".join(wanted[len(cells.spans) :])
        more = more if len(wanted) > len(old) else more.rstrip()
        file.insert(cells.spans[-1].stop, "".join(cells.gap + self.spelling(each, cells) for each in more))

    def change_height(self, wanted: list[list[str]]) -> None:
        file, last = self.file, len(self.rows) - 1
        cells = self.cells(last)
        whole = Span(cells.spans[0].start, cells.spans[-1].stop)
        added = [cells.gap.join(self.spelling(each, cells) for each in row) for row in wanted[last + 1 :]]
        if file.stands_alone(whole, " \t,;"):
            line = file.line_at(whole.start)
            for row in self.rows[len(wanted) :]:
                file.remove_line(file.line(row.line))
            margin, end = (
                file.plain[line.start : whole.start],
                file.plain[whole.stop : line.stop].rstrip(),
            )
            file.add_lines(whole.start, [margin + row + end for row in added])
        elif added:  # in brackets or quotes: each new row begins as the last one did
            between = file.plain[self.cells(max(last - 1, 0)).spans[-1].stop : whole.start]
            between = re.sub(r"\s*\n(?:\s*\n)?", file.newline, between)
            file.insert(whole.stop, "".join(between + row for row in added))
        else:
            file.remove(Span(self.cells(len(wanted) - 1).spans[-1].stop, whole.stop))


def patch(file: Patch, reading: Reading, new: Level) -> None:
    patch_rows(file, reading, new, may_draw_mud=not _is_matrix(reading))
    _patch_numbers(file, reading, new)


def patch_rows(file: Patch, reading: Reading, new: Level, may_draw_mud: bool = False) -> None:
    paints = _paints_of_legend(reading) if reading.settings.legend else paints_in(reading, may_draw_mud)
    grid, wanted = GridInFile(file, reading), repainted(reading, new, paints)
    if paints.floor == " ":
        _show_blank_lines(wanted, grid.symbols)
        _show_blank_columns(wanted, grid)
    for index, (row, symbols) in enumerate(
        zip(reading.rows, wanted.view(f"U{new.cols}")[:, 0].tolist(), strict=False)
    ):
        if symbols != row.text:
            grid.change_row(index, list(symbols))
    if new.rows != len(reading.rows):
        grid.change_height(wanted.tolist())


def _show_blank_lines(wanted: Symbols, drawn: Symbols) -> None:
    """A new row or outer column of nothing but spaces could not be told from a margin; ◇ is floor too."""
    if wanted.shape != drawn.shape or not (drawn == " ").all(axis=1).any():
        wanted[(wanted == " ").all(axis=1)] = TRAIL
    for side in (0, -1):
        if (wanted[:, side] == " ").all() and (drawn[:, side] != " ").any():
            wanted[:, side] = TRAIL


def _show_blank_columns(wanted: Symbols, grid: GridInFile) -> None:
    """If every other column of a packed picture became blank, it would be read as a gap between tiles."""
    if wanted.shape[1] > 1 and (wanted[:, 1::2] == " ").all():
        fullest = int((grid.symbols != " ").sum(axis=1).argmax())
        if not grid.cells(fullest).gap and every_other_column(
            [Row(0, "".join(row).rstrip()) for row in wanted]
        ):
            wanted[0, 1] = TRAIL


def _patch_numbers(file: Patch, reading: Reading, new: Level) -> None:
    """The size above the rows or in a declaration, and the mouse and cheese above or below them."""
    old, first = reading.level, file.line(reading.rows[0].line)
    above, below = (
        file.numbers(0, first.start),
        file.numbers(file.line(reading.rows[-1].line).stop, len(file.plain)),
    )
    if len(above[0]) >= old.cols > 2 and (np.diff(above[0].values[-old.cols :]) == 1).all():
        return  # they only number the columns
    for numbers, spans in (above, below):
        if len(numbers) >= 4:
            set_ends(file, spans[-4:], numbers.values[-4:], old, new)
    size, spans = (part[: len(part) % 4] for part in (above[0].values, above[1]))
    if size.tolist() == [old.rows, old.cols]:
        set_numbers(file, spans, [new.rows, new.cols])
    elif size.tolist() == [old.cols, old.rows]:
        set_numbers(file, spans, [new.cols, new.rows])
    elif len(size) == 1:  # a square's
        file.replace(Span(*spans[0]), str(new.rows) if new.rows == new.cols else f"{new.rows} {new.cols}")
    if declared := re.search(rf"\w\[({old.rows})?\]\[({old.cols})\] *=", file.text[: first.stop]):
        for group, side in ((1, new.rows), (2, new.cols)):
            if declared[group]:
                file.replace(Span(*declared.span(group)), str(side))
