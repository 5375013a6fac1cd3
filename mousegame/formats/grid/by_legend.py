"""Reading a grid by its legend, with no guess at what any symbol means."""

from functools import lru_cache

from mousegame.formats.draft import Draft
from mousegame.formats.grid.cutting import has_empty_cells, symbols_in, with_stand_ins, without_labels
from mousegame.formats.grid.margins import End, lay_out, with_ends
from mousegame.formats.grid.tiles import Tiles, stated_meanings
from mousegame.formats.legend import NO_SYMBOL, SPACE, StandIns
from mousegame.formats.refusals import Ambiguous
from mousegame.formats.rows import bounded_rows
from mousegame.formats.source import Source
from mousegame.formats.symbols import ON_FLOOR, PACMAN_ON_FLOOR, SEPARATORS
from mousegame.phrases import Phrase, excerpt, say

_FEW_ROWS = 16  # with more, the middle one is no size line


class _Grid:
    """A file's rows, with one character for each word. Cutting them is the slow part of reading."""

    def __init__(self, text: str, has_words: bool, marks: tuple[str, ...]) -> None:
        self.notes: list[str] = []
        self.stand_ins = StandIns.of(marks)
        self._rows = without_labels(bounded_rows(text), self.notes)
        if has_words:
            self._rows = with_stand_ins(self._rows, self.stand_ins)
        self._symbols = symbols_in("".join(row.text for row in self._rows)) - set(SEPARATORS)
        self._has_empty_cells = has_empty_cells(self._rows)
        self._last: tuple[object, Tiles, list[End], list[str]] | None = None

    def cut(self, not_floor: str, source: Source) -> tuple[Tiles, list[End]]:
        """Blanks are tiles if nothing else could be the floor, or if the legend or an empty cell shows it."""
        walls = "".join(sorted(self._symbols.intersection(not_floor))) or NO_SYMBOL
        if SPACE in source.settings.legend or self._has_empty_cells:
            walls = "".join(sorted(self._symbols))
        elif self._is_cut_alike(not_floor):
            walls = NO_SYMBOL
        key = source.data, walls
        if not (last := self._last) or last[0] != key:
            noted = len(source.notes)
            rows, ends = lay_out(self._rows, walls, source)
            self._last = last = key, Tiles(rows), list(ends), source.notes[noted:]
        else:
            source.notes += last[3]
        return last[1], last[2]

    def _is_cut_alike(self, not_floor: str) -> bool:
        """If the floor has a symbol and there is no margin, one cutting serves whatever the walls are."""
        middle = self._rows[len(self._rows) // 2].text
        pacman = PACMAN_ON_FLOOR * ("%" in self._symbols)
        has_floor = len(self._rows) > _FEW_ROWS and set(middle) - set(
            not_floor + SEPARATORS + ON_FLOOR + pacman
        )
        return bool(has_floor) and not all(row.text[0] in SEPARATORS for row in self._rows)


# Suggesting legends and correcting a reading try one legend after another on the same file.
_grid_of = lru_cache(maxsize=1)(_Grid)


def read_by_legend(source: Source) -> Draft:
    settings, notes, legend = source.settings, source.notes, source.settings.legend
    grid = _grid_of(source.text, source.has_words, tuple(source.stand_ins))
    notes += grid.notes
    # The editor may paint with a word that the file does not use yet.
    named = [symbol for symbol in legend if len(symbol) > 1 and symbol != SPACE and source.has_words]
    stand_ins = StandIns.of([*grid.stand_ins, *named])
    meanings = stated_meanings(legend, stand_ins)
    words = {stand_in: word for word, stand_in in stand_ins.items()}
    try:
        tiles, numbered = grid.cut("".join(meanings).replace(" ", ""), source)
    except Ambiguous as error:
        raise Ambiguous(_with_words(error.cause, words), error.line) from None
    draft = tiles.draft(meanings, words)

    walls = [symbol for symbol in legend if legend[symbol] == "wall"]
    if walls and not draft.walls.any():
        notes.append(say("no tile is “{wall}”, so the maze has no walls", wall=excerpt(walls[0])))
    alike = {word.lower(): word for word in named if legend[word] != "floor"}
    for word in [word for word in grid.stand_ins if word.lower() in alike and word not in legend][:1]:
        notes.append(
            say(
                "“{word}” is not “{named}”, so it was read as floor",
                word=excerpt(word),
                named=excerpt(alike[word.lower()]),
            )
        )
    if "wall" in settings and ("wall" in source.flags) == ("legend" in source.flags):
        notes.append(say("the legend says which symbols are wall, so “wall” was not used"))
    return with_ends(draft, numbered, tiles, source) if numbered else draft


def _with_words(cause: str, words: dict[str, str]) -> str:
    """A message with the file's own words back in place of their stand-ins."""
    if not isinstance(cause, Phrase):
        return cause
    spelt = {key: excerpt(str(value).translate(str.maketrans(words))) for key, value in cause.values.items()}
    return say(cause.template, **spelt)
