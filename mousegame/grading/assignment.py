"""The one description of an exercise: how a maze is given to a program, and what it must answer."""

import codecs
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import Formatter
from typing import Any

import numpy as np

from mousegame.formats.toml_file import line_of_key, meant, read_toml
from mousegame.maze import Level, LevelError, check_order
from mousegame.maze.number_text import write_numbers
from mousegame.phrases import excerpt
from mousegame.verify import EXPECTATIONS

ANSWERS = ("route", "drawing", "directions", "routes", "steps", "tiles", "count")
FIELDS = ("rows", "cols", "grid", "mouse_row", "mouse_col", "cheese_row", "cheese_col", "wall_count", "walls")
CLASSIC_INPUT = "{rows} {cols}\n{mouse_row} {mouse_col}\n{cheese_row} {cheese_col}\n{wall_count}\n{walls}\n"
_MOST_SIDE = 100

Size = tuple[int, int]


@dataclass(frozen=True)
class Assignment:
    """Each attribute is a key of the TOML file. With none given, it is the classic input.txt exercise."""

    input: str = CLASSIC_INPUT
    stdin: str | None = None  # None gives it the same text as the file
    wall: str = "1"
    floor: str = "0"
    mouse: str | None = None  # None draws the tile as floor
    cheese: str | None = None
    separator: str = " "
    file: str = "input.txt"
    output: str = "output.txt"
    arguments: tuple[str, ...] = ()
    answer: str = "route"
    trail: str = "*"
    size: Size | None = None
    smallest: Size = (1, 1)
    largest: Size = (10, 10)
    ends: str = "anywhere"
    border: bool = False
    sealed: bool = True  # whether the exam has mazes with no route
    origin: int | None = None  # None leaves it to each level
    order: str | None = None
    expect: str = "valid"
    timeout: float = 5
    encoding: str = "utf-8"

    @cached_property
    def fields(self) -> set[str]:
        """Those that a program is given, in either place."""
        texts = self.input, self.stdin or ""
        return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}

    @property
    def wants_a_number(self) -> bool:
        return self.answer in ("steps", "tiles", "count")

    @property
    def wants_every_route(self) -> bool:
        return self.answer in ("routes", "count")

    @property
    def marks_an_end(self) -> bool:
        return bool({self.mouse, self.cheese} - {None, self.floor})

    @property
    def draws_a_matrix(self) -> bool:
        """A solution matrix has 1 on the route and 0 everywhere else, so it shows no walls."""
        return self.trail == "1" and self.trail in (self.wall, self.floor)

    @property
    def is_square(self) -> bool:
        """An input that gives one side alone is for n×n mazes."""
        return self.size is None and len(self.fields & {"rows", "cols"}) == 1

    def input_text(self, level: Level) -> str:
        """What a program is given in its file."""
        return self._filled(self.input, level)

    def stdin_text(self, level: Level) -> str:
        return "" if self.stdin == "" else self._filled(self.stdin or self.input, level)

    def _filled(self, template: str, level: Level) -> str:
        walls = np.argwhere(level.walls) + level.origin
        values: dict[str, object] = {"rows": level.rows, "cols": level.cols, "wall_count": len(walls)}
        for end, (row, col) in (("mouse", level.mouse), ("cheese", level.cheeses[0])):
            values |= {f"{end}_row": row + level.origin, f"{end}_col": col + level.origin}
        values["walls"] = write_numbers(walls, " ", "\n").removesuffix("\n")
        values["grid"] = self.grid(level) if "grid" in self.fields else ""
        template = template if len(walls) else re.sub(r"(?m)^\{walls\}$\n?", "", template)
        text = template.format_map(values)
        return text if text.endswith("\n") else f"{text}\n"

    def grid(self, level: Level, route: Any = ()) -> str:
        if len(route) and self.draws_a_matrix:
            matrix = np.full(level.walls.shape, "0")
            matrix[*route.T] = self.trail
            return "\n".join(map(self.separator.join, matrix.tolist()))
        symbols = np.where(level.walls, self.wall, self.floor).tolist()
        for row, col in route:
            symbols[row][col] = self.trail
        for symbol, (row, col) in ((self.mouse, level.mouse), (self.cheese, level.cheeses[0])):
            if symbol not in (None, self.floor):
                symbols[row][col] = symbol
        return "\n".join(map(self.separator.join, symbols))


class _BadKey(Exception):
    """With the key to blame, and a sentence that gives the cause and the cure."""


def read_assignment(path: Path | None, flags: dict[str, object]) -> Assignment:
    """`flags` are keys that were given on the command line. They win over the file's."""
    text, keys = read_toml(path) if path else ("", {})
    try:
        for key in keys.keys() - _READERS.keys():
            raise _BadKey(key, f"there is no key “{excerpt(key)}”; {meant(key, list(_READERS))}")
        values = {key: _read_value(key, value) for given in (keys, flags) for key, value in given.items()}
        assignment = Assignment(**values)
        _check_input(assignment, set(values))
        _check_symbols(assignment)
        _check_task(assignment, set(values))
    except _BadKey as error:
        key, cause = error.args
        raise (
            LevelError(cause) if key in flags else LevelError(cause, line_of_key(text, key), str(path))
        ) from None
    return assignment


# Reading one value. Each reader gives None if the value will not do.


def _text(value: object) -> str | None:
    return str(value) if type(value) in (str, int) and "\0" not in str(value) else None


def _line(value: object) -> str | None:
    text = _text(value)
    return None if text is None or "\n" in text or "\r" in text else text


def _symbol(value: object) -> str | None:
    return _line(value) or None


def _file_name(value: object) -> str | None:
    name = _symbol(value)
    return name if name and name.strip(". ") and not re.search(r'[/\\:*?"<>|]', name) else None


def _arguments(value: object) -> tuple[str, ...] | None:
    return tuple(map(str, value)) if isinstance(value, list) and None not in map(_text, value) else None


def _size(value: object) -> Size | None:
    sides = re.fullmatch(r"\s*([1-9][0-9]{0,2})\s*[xX×*]\s*([1-9][0-9]{0,2})\s*", str(value))
    return (int(sides[1]), int(sides[2])) if sides and max(map(int, sides.groups())) <= _MOST_SIDE else None


def _truth(value: object) -> bool | None:
    return value if isinstance(value, bool) else None


def _order(value: object) -> str | None:
    try:
        return check_order(str(value))
    except LevelError:
        return None


def _seconds(value: Any) -> float | None:
    return value if type(value) in (int, float) and 0 < value < math.inf else None


def _encoding(value: object) -> str | None:
    """It must write ASCII as ASCII, as compilers need."""
    try:
        name = codecs.lookup(str(value)).name.removesuffix("-sig")
        return name if "#1\n".encode(name) == b"#1\n" else None
    except (LookupError, ValueError):
        return None


def _one_of(*words: str) -> tuple[Callable[[object], object], str]:
    choices = ", ".join(f'"{word}"' for word in words)
    return lambda value: str(value).lower() if str(value).lower() in words else None, f"one of {choices}"


_TEXT = _text, 'text, between """ and """'
_SYMBOL = _symbol, 'a symbol in quotes, such as "#"'
_FILE = _file_name, 'the name of a file, with no folder, such as "maze.txt"'
_SIZE = _size, f'rows and columns, such as "5x5", up to {_MOST_SIDE} each'
_TRUTH = _truth, "true or false, with no quotes"
_READERS: dict[str, tuple[Callable[[object], object], str]] = {  # and what the value must be
    "input": _TEXT, "stdin": _TEXT,
    "wall": _SYMBOL, "floor": _SYMBOL, "mouse": _SYMBOL, "cheese": _SYMBOL, "trail": _SYMBOL,
    "separator": (_line, 'what stands between two tiles, such as "," or ""'),
    "file": _FILE, "output": _FILE,
    "arguments": (_arguments, 'a list, such as ["maze.txt"]'),
    "answer": _one_of(*ANSWERS), "ends": _one_of("anywhere", "corners"), "expect": _one_of(*EXPECTATIONS),
    "size": _SIZE, "smallest": _SIZE, "largest": _SIZE, "border": _TRUTH, "sealed": _TRUTH,
    "origin": (lambda value: {"0": 0, "1": 1}.get(str(value)), "0 or 1"),
    "order": (_order, 'each of D, R, U and L once, such as "RDUL"'),
    "timeout": (_seconds, "a number of seconds above 0, with no quotes"),
    "encoding": (_encoding, 'one that compilers read, such as "utf-8", "gbk", "big5" or "cp1252"'),
}  # fmt: skip


def _read_value(key: str, given: object) -> Any:
    reader, wanted = _READERS[key]
    if (value := reader(given)) is None:
        raise _BadKey(key, f"{key} must be {wanted}, not “{excerpt(str(given))}”")
    return value


# Checking that the keys agree with one another.


def _check_fields(key: str, template: str) -> None:
    try:
        pieces = list(Formatter().parse(template))
    except ValueError:
        raise _BadKey(
            key, f"{key} has a lone {{ or }}; write {{{{ or }}}} for a brace that is text"
        ) from None
    for _, name, layout, conversion in pieces:
        if name is not None and name not in FIELDS:
            raise _BadKey(key, f"{key} has no field {{{excerpt(name)}}}; {meant(name, list(FIELDS))}")
        if layout or conversion:
            raise _BadKey(key, f"{key}'s {{{name}}} takes no format; write the name alone")


def _check_input(assignment: Assignment, given: set[str]) -> None:
    _check_fields("input", assignment.input)
    _check_fields("stdin", assignment.stdin or "")
    fields = assignment.fields
    if not fields & {"grid", "walls"}:
        raise _BadKey("input", "input does not give the walls; add {grid} or {walls}")
    if "grid" not in fields and not fields & {"rows", "cols"} and not assignment.size:
        raise _BadKey("input", 'input does not give the size; add {rows} and {cols}, or size = "5x5"')
    for end, symbol in (("mouse", assignment.mouse), ("cheese", assignment.cheese)):
        is_drawn = "grid" in fields and symbol not in (None, assignment.floor)
        if not (is_drawn or {f"{end}_row", f"{end}_col"} <= fields or assignment.ends == "corners"):
            cure = f'add {{{end}_row}} and {{{end}_col}}, or a symbol for {end}, or ends = "corners"'
            raise _BadKey("input", f"input does not say where the {end} is; {cure}")
    if "grid" not in fields and assignment.answer not in ("drawing", "routes"):
        for key in sorted(given & {"wall", "floor", "mouse", "cheese", "separator"}):
            raise _BadKey(key, f"{key} is for {{grid}}, which input does not have; add it to input")


def _check_symbols(assignment: Assignment) -> None:
    symbols = {"floor": assignment.floor, "wall": assignment.wall}
    for key, symbol in (("mouse", assignment.mouse), ("cheese", assignment.cheese)):
        if symbol and symbol != assignment.floor:
            symbols[key] = symbol
    pairs = [(key, other) for key in symbols for other in symbols if key < other]
    if assignment.answer == "drawing" and not assignment.draws_a_matrix:
        symbols["trail"] = assignment.trail
        pairs += [("trail", "wall"), ("trail", "floor")]
    for key, other in pairs:
        if symbols[key] == symbols[other]:
            blamed = other if symbols[key] == getattr(Assignment, key) else key  # the one that was set
            raise _BadKey(
                blamed, f"{key} and {other} are both “{excerpt(symbols[key])}”; set each to its own"
            )
    texts = {"input": assignment.input, "stdin": assignment.stdin or "", "separator": assignment.separator}
    for key, text in (symbols | texts).items():
        try:
            text.encode(assignment.encoding)
        except UnicodeEncodeError:
            cause = f"{key} has a symbol that {assignment.encoding} lacks; change it, or the encoding"
            raise _BadKey(key, cause) from None


def _check_task(assignment: Assignment, given: set[str]) -> None:
    if assignment.file.lower() == assignment.output.lower():
        key = "output" if "output" in given else "file"
        raise _BadKey(key, "file and output are the same, so the maze would be the answer; rename one")
    for key in sorted(given & {"smallest", "largest"}) if assignment.size else ():
        raise _BadKey(key, f"size fixes every maze, so {key} means nothing; remove one of them")
    least, most = assignment.smallest, assignment.largest
    if assignment.is_square:
        least, most = (max(least),) * 2, (min(most),) * 2
    if least[0] > most[0] or least[1] > most[1]:
        raise _BadKey("smallest", f"smallest does not fit in {most[0]}x{most[1]}; raise largest, or lower it")
    meaningless = {"steps": ["dfs"], "tiles": ["dfs"], "routes": ["shortest"], "count": ["dfs", "shortest"]}
    if assignment.expect in meaningless.get(assignment.answer, []):
        cause = f'expect "{assignment.expect}" does not go with answer "{assignment.answer}"; remove expect'
        raise _BadKey("expect", cause)
