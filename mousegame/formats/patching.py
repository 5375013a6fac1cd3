"""A file's text as its author left it, and the small changes that a save makes in it."""

import re
from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mousegame.formats.cleanup import COMMENT, narrow
from mousegame.formats.numbers import Numbers
from mousegame.formats.settings import KEYS, TEXT_KEYS, is_title, start_of_title
from mousegame.formats.symbols import LETTER, word_pattern
from mousegame.maze import Ints, Level

_SETTING = rf"""^[^\S\n]*+"? *+(?P<key>(?i:{"|".join(KEYS)}))[^\S\n]*+:.*"""
_DECLARATION = r"^[ \t]*+[A-Za-z_](?:[^\n=/#]*+=[\w. ]*+|[\w:<>. ]*+(?=\(?[\[{]\s*+[\[{]))"
_WORDY = re.compile(r"[^\W\d_eEx]")  # 1e+00 and 5x8 are numbers
_FRACTION = re.compile(r"[.eE][0-9+eE]*+")
_LONG_LINE = 1000  # characters

_LINE = r"(?P<key>[^:：]*+[:：]\s*+)(?P<value>.*?)(?P<padding>\"?[,;\t]*+)(?P<comment>{comment})"


class Span(NamedTuple):
    start: int
    stop: int


def codes_of(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def _blanked(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0])


class Patch:
    """A file and the changes to make in it. Each is noted at its original place, until `result`."""

    def __init__(self, data: bytes, tiles: Container[str]) -> None:
        """`tiles` are the maze's symbols: a # or a = among them starts no comment or declaration."""
        self.text = text = data.decode()
        self.newline = next(iter(re.findall(r"\r\n?|\n", text[:100_000])), "\n")
        self.not_maze: list[Span] = []  # comments, settings and declarations
        self.settings: list[tuple[str, Span]] = []
        self._changes: list[tuple[int, int, str]] = []

        # Tile for tile the same as the text, but in ASCII where it can be, and blank where it is no maze.
        plain = re.sub(r"\r(?!\n)", "\n", text.translate({ord(c): narrow(c) or " " for c in set(text)}))
        self._title_start = start_of_title(plain)
        hash_comment = rf"#(?= [^#/\n]*?{word_pattern()}|define |include ).*" if "#" in tiles else "#.*"
        patterns = [_SETTING, COMMENT, hash_comment, *[_DECLARATION] * ("=" not in tiles)]
        self.plain = re.sub("(?m)" + "|".join(patterns), self._blank_out, plain)

    def _blank_out(self, match: re.Match[str]) -> str:
        span = Span(match.start(), match.start() + len(match[0].rstrip()))
        self.not_maze.append(span)
        if key := (match["key"] or "").lower():
            is_on_top = match.start() <= self._title_start
            if not (is_on_top and is_title(match["key"], match[0].partition(":")[2])):
                self.settings.append((key, span))
        return _blanked(match)

    @cached_property
    def _line_starts(self) -> Ints:
        return np.append(0, np.flatnonzero(codes_of(self.plain + "\n") == ord("\n")) + 1)

    def line(self, number: int) -> Span:
        """Without its end, or the BOM before it."""
        start, stop = self._line_starts[number - 1 : number + 1].tolist()
        stop -= 2 if self.plain.endswith("\r", start, stop - 1) else 1
        return Span(start or int(self.text.startswith("\ufeff")), stop)

    def line_at(self, place: int) -> Span:
        return self.line(int(self._line_starts.searchsorted(place, "right")))

    def numbers(self, start: int, stop: int) -> tuple[Numbers, Ints]:
        """The whole numbers, but for those in a title, and their n×2 spans."""
        codes = codes_of(_FRACTION.sub(_blanked, f" {self.plain[start:stop]} "))
        is_digit = (codes >= ord("0")) & (codes <= ord("9"))
        for line in {self.line_at(word.start()) for word in _WORDY.finditer(self.plain, start, stop)}:
            is_digit[max(line.start - start, 0) + 1 : line.stop - start + 1] = False
        digits = np.where(is_digit | (codes == ord("\n")), codes.astype(np.uint8), np.uint8(ord(" ")))
        spans = np.flatnonzero(is_digit[1:] != is_digit[:-1]).reshape(-1, 2)
        return Numbers(digits.tobytes().decode()), spans + start

    def replace(self, span: Span, new: str) -> None:
        if new != self.plain[span.start : span.stop] or not new.strip():
            self._changes.append((span.start, span.stop, new))

    def insert(self, place: int, new: str) -> None:
        self._changes.append((place, place, new))

    def add_lines(self, after: int, lines: list[str]) -> None:
        """Put new lines below the one that holds this place."""
        self.insert(self.line_at(after).stop, "".join(self.newline + line for line in lines))

    def comment_out_title(self) -> None:
        self.insert(len(self.plain) - len(self.plain.lstrip()), "// ")

    def remove(self, span: Span) -> None:
        """Take out some of the maze, but no comment that stands within it."""
        line = self.line_at(span.start)
        kept = "".join(
            (self.newline if start > line.stop else " " * (span.start > line.start)) + self.text[start:stop]
            for start, stop in self._not_maze_in(span)
        )
        if kept and self.text[span.stop : self.line_at(span.stop).stop].strip():
            kept += self.newline
        self._changes.append((span.start, span.stop, kept))

    def _not_maze_in(self, span: Span) -> list[Span]:
        return self.not_maze[slice(*(bisect_left(self.not_maze, (place,)) for place in span))]

    def remove_line(self, line: Span) -> None:
        if self._not_maze_in(line):
            self.remove(line)
        else:
            self.drop_line(line)

    def drop_line(self, line: Span) -> None:
        """Take out a whole line with the line end above it, so that the file still ends as it did."""
        above = re.search(r"(\r\n?|\n)?\Z", self.text[max(line.start - 2, 0) : line.start])
        below = re.match(r"\r\n?|\n|", self.text[line.stop : line.stop + 2])
        assert above and below
        self._changes.append((line.start - len(above[0]), line.stop + (0 if above[0] else len(below[0])), ""))

    def stands_alone(self, span: Span, allowed: str) -> bool:
        """Whether nothing but these marks and comments share its line."""
        line = self.line_at(span.start)
        if span.stop > line.stop or (line.stop - line.start) - (span.stop - span.start) > _LONG_LINE:
            return False
        return not (self.plain[line.start : span.start] + self.plain[span.stop : line.stop]).strip(allowed)

    def result(self) -> bytes:
        pieces, done = [], 0
        for start, stop, new in sorted(self._changes, key=lambda change: change[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, stop)
        return "".join([*pieces, self.text[done:]]).encode()


def set_numbers(file: Patch, spans: Ints, values: Sequence[int]) -> None:
    for span, value in zip(spans, values, strict=True):
        file.replace(Span(*span), str(value))


def set_ends(file: Patch, spans: Ints, values: Ints, old: Level, new: Level) -> None:
    """The four numbers of the mouse and the cheese. Any that a flag or setting overrules may stay."""
    mouse, cheese = ((row, col) for row, col in (values.reshape(2, 2) - old.origin).tolist())
    if new.mouse != old.mouse or not new.is_open(mouse):
        mouse = new.mouse
    if (new.cheeses != old.cheeses and cheese not in new.cheeses) or not new.is_open(cheese):
        cheese = new.cheeses[0]
    set_numbers(file, spans, [place + old.origin for place in (*mouse, *cheese)])


def set_settings(file: Patch, values: Mapping[str, str], below_blank_lines: bool = False) -> None:
    """An empty value takes its line out."""
    for key, span in file.settings:
        if key in values:
            _change(file, span, key, values[key])
    present = {key for key, _ in file.settings}
    if added := [f"{key}: {value}" for key, value in values.items() if value and key not in present]:
        above = file.text.removesuffix(file.newline) if below_blank_lines else file.text.rstrip("\r\n")
        file.add_lines(len(above), added)


def _change(file: Patch, span: Span, key: str, value: str) -> None:
    comment = "" if key in TEXT_KEYS else r"\s*+(?:(?://|/\*|#|／／|＃).*)?"
    if key in ("wall", "legend"):  # a # or a / may be one of their symbols
        comment = rf"\s*+(?:(?://|/\*|／／|[#＃] *+{LETTER}{{2}}).*)?"
    line = re.fullmatch(_LINE.format(comment=comment), file.text[span.start : span.stop])
    assert line
    if value:
        is_quoted = '"' in line["key"]  # a spreadsheet's cell
        padding = line["padding"] if is_quoted else line["padding"].lstrip('"')
        value = value.replace('"', '""') if is_quoted else value
        file.replace(span, line["key"] + value + padding + line["comment"])
    elif line["comment"]:
        file.replace(span, line["comment"].lstrip())
    else:
        file.drop_line(file.line_at(span.start))
