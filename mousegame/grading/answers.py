"""Each kind of answer that an assignment can ask for: how it is judged, and how a right one looks."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import numpy as np

from mousegame.grading.assignment import Assignment
from mousegame.grading.exam import is_sealed
from mousegame.maze import Direction, Ints, Level, LevelError, Tile
from mousegame.search.all_routes import routes
from mousegame.verify import Verdict, judge_best, right_route, verify
from mousegame.verify.choice import listed_routes, meets_cheese
from mousegame.verify.drawings import Drawing, DrawnSymbols, drawings, drawn_route, drawn_routes
from mousegame.verify.faults import FaultKind
from mousegame.verify.route_file import RouteFile, parse_printed
from mousegame.verify.route_passages import Passage

# What can be wrong with a number or a list of all routes, beside each FaultKind.
TOO_LOW, TOO_HIGH, MISSING, TWICE, OUT_OF_ORDER = "too-low", "too-high", "missing", "twice", "out-of-order"
WRONG_LENGTH = "wrong-length"  # beside right directions

_NAMES = {  # of down, right, up and left
    letter: re.compile(names, re.IGNORECASE)
    for letter, names in zip(
        "DRUL", ("down|south|[ds下南↓]", "right|east|[re右东→]", "up|north|[un上北↑]", "left|west|[lw左西←]"),
        strict=True,
    )
}  # fmt: skip
_WORD = r"(?i:\b(?:down|right|up|left|south|east|north|west)\b)"
_LETTERS = r"(?<![A-Za-z])(?<![A-Za-z]')(?:[DRUL]+|[SENW]+|[drul]+|[senw]+)(?![A-Za-z])"
_SIGN = "[下右上左南东北西↓→↑←]"
_STEP = f"(?:{_WORD}|{_LETTERS}|{_SIGN})"
_ONE_STEP = re.compile(f"{_WORD}|[A-Za-z]|{_SIGN}")
_MEASURE = re.compile(r"(?i)length|steps|moves|distance|长度|步|距离|(?P<tiles>tiles|cells|格)")
_SUCCESS = re.compile(r"(?i)found|solved|success|reached|\byes\b|找到|成功|到达")


@dataclass(frozen=True, eq=False)
class MazeAttempt:
    """One run of a program on one maze."""

    level: Level
    symptom: str | None  # a short name for what is wrong; None if the answer is right
    cause: str
    verdict: Verdict | None = None  # of the route, if the answer is one
    answer: str = ""
    errors: str = ""  # its standard error
    number: float | None = None  # if the answer is one
    trace: str = ""  # the start of what it printed, if that holds a trace


@lru_cache(maxsize=256)  # much of a class gives the same answer, letter for letter
def judge(assignment: Assignment, level: Level, answer: str) -> MazeAttempt:
    is_listed = assignment.answer == "route" or (
        assignment.answer == "routes" and not assignment.draws_a_matrix
    )
    try:
        printed = parse_printed(answer, with_tiles=is_listed)
    except LevelError as error:
        cause = f"Its answer cannot be read: {error.cause}."
        return MazeAttempt(level, FaultKind.UNREADABLE, cause, None, answer)
    return ANSWER_KINDS[assignment.answer].judge(assignment, level, printed)


def right_answer(assignment: Assignment, level: Level) -> str:
    """One way to print it."""
    if is_sealed(level) and assignment.answer != "count":
        return "No path\n"
    return ANSWER_KINDS[assignment.answer].write(assignment, level) + "\n"


def model_route(assignment: Assignment, level: Level) -> Ints:
    """A route to show beside the right answer."""
    return right_route(level, "shortest" if assignment.answer in ("steps", "tiles") else assignment.expect)


class OwnWords:
    """How one program speaks of mazes that have a route. Anything else may be its way to say "no route"."""

    def __init__(self, attempts: list[MazeAttempt]) -> None:
        solvable = [attempt for attempt in attempts if not is_sealed(attempt.level)]
        self._used = {word for attempt in solvable for word in _words(attempt.answer)}
        self._unread = {_words(each.answer) for each in solvable if each.symptom == FaultKind.UNREADABLE}

    def says_no_route(self, attempt: MazeAttempt) -> bool:
        """Of an answer that is not one of the well-known ways to say so."""
        words = _words(attempt.answer)
        if attempt.symptom == FaultKind.UNREADABLE:
            # Its usual prompts and an empty list will do, but not its usual "Path found!".
            return words not in self._unread and not (words <= self._used and _SUCCESS.search(attempt.answer))
        if attempt.verdict is None and attempt.number is None:
            return False  # it crashed, or was stopped
        tiles = attempt.verdict.tiles if attempt.verdict else np.zeros((0, 2), dtype=int)
        # A sentence may name both ends, and a trace may come before it. A walk to the cheese is a claim.
        is_a_claim = len(tiles) > 2 and meets_cheese(attempt.level, tiles)
        return not is_a_claim and not words <= self._used


def _words(text: str) -> frozenset[str]:
    """Without directions, which differ from maze to maze."""
    return frozenset(re.findall(r"[^\W\d_]+|\ufffd+", re.sub(_STEP, " ", text)))


# One route: listed, drawn, or as directions.


def _of_verdict(assignment: Assignment, level: Level, printed: RouteFile, verdict: Verdict) -> MazeAttempt:
    cause: str = verdict.sentences[0]
    if verdict.kind == FaultKind.DENIED:
        cause = "It says that there is no route, but there is one."
    elif verdict.kind == FaultKind.UNREADABLE:
        cause = _lacking(assignment, printed)
    return MazeAttempt(level, verdict.kind, cause, verdict, printed.text)


def _lacking(assignment: Assignment, printed: RouteFile) -> str:
    wanted = ANSWER_KINDS[assignment.answer].wanted
    return f"It has no {wanted}, and does not say that there is no route: “{printed.last_words}”"


def _judge_list(assignment: Assignment, level: Level, printed: RouteFile) -> MazeAttempt:
    return _of_verdict(assignment, level, printed, verify(level, printed, assignment.expect))


def _judge_drawing(assignment: Assignment, level: Level, printed: RouteFile) -> MazeAttempt:
    drawn = drawn_routes(level, printed.text, _symbols(assignment))
    return _of_verdict(assignment, level, printed, judge_best(level, printed, drawn, assignment.expect))


def _symbols(assignment: Assignment) -> DrawnSymbols:
    floors = tuple(filter(None, (assignment.floor, assignment.mouse, assignment.cheese)))
    trail = "◇" if assignment.trail in (assignment.wall, assignment.floor) else assignment.trail
    return DrawnSymbols(
        trail, assignment.wall, floors, assignment.separator, as_matrix=assignment.trail == "1"
    )


def _judge_directions(assignment: Assignment, level: Level, printed: RouteFile) -> MazeAttempt:
    walks = (_walk(level, steps, line) for steps, line in _spelt_routes(printed.text))
    attempt = _of_verdict(assignment, level, printed, judge_best(level, printed, walks, assignment.expect))
    if attempt.symptom or not attempt.verdict or is_sealed(level):
        return attempt
    length = len(attempt.verdict.tiles) - 1
    stated = list(_lengths_stated(printed.text, length, echo=assignment.input_text(level)))
    if stated and length not in stated:
        cause = f"Its directions are right, but it gives their length as {stated[0]}, and that is {length}."
        return replace(attempt, symptom=WRONG_LENGTH, cause=cause)
    return attempt


def _lengths_stated(text: str, length: int, echo: str) -> Iterator[int]:
    """In steps: each number beside that many directions, if it stands alone or is called a length."""
    lines = text.split("\n")
    for steps, last in _spelt_routes(text):
        if len(_ONE_STEP.findall(steps.replace("→", " ")) or steps) != length:
            continue
        first = last - steps.count("\n")
        above, below = filter(str.strip, reversed(lines[: first - 1])), filter(str.strip, lines[last:])
        beside = "\n".join(lines[first - 1 : last]).replace(steps, " ")
        for line in (next(above, ""), beside, next(below, "")):
            numbers, measure = re.findall(r"[0-9]{1,9}", line), _MEASURE.search(line)
            is_alone = line.strip().isdigit() and line.strip() not in echo.splitlines()
            is_a_step = re.search(_STEP, line)  # such as 第1步：下
            if len(numbers) == 1 and (is_alone or (measure and not is_a_step)):
                yield int(numbers[0]) - bool(measure and measure["tiles"])


def _spelt_routes(text: str) -> Iterator[tuple[str, int]]:
    """Each stretch of directions, and its last line: `DDRU`, `S S E N`, `Step 1: down`, and so on."""
    gap = r"[ \t,;'\"\->]*+"
    for joint, fewest in ((rf"{gap}\n?{gap}", 1), (gap, 2)):  # across lines, and then within each
        line, place = 1, 0
        for run in re.finditer(f"{_STEP}(?:{joint}{_STEP})*", text):
            line, place = line + text.count("\n", place, run.end()), run.end()
            if len(_ONE_STEP.findall(run[0])) >= fewest:
                yield run[0], line
    if words := re.findall(_WORD, text):
        yield " ".join(words), 1


def _walk(level: Level, steps: str, line: int) -> Passage:
    tiles = [level.mouse]
    # Between other directions, → only joins them.
    for step in _ONE_STEP.findall(steps if re.fullmatch(r"[\W_]*", steps) else steps.replace("→", " ")):
        tiles += [way.beside(tiles[-1]) for way in Direction if _NAMES[way.letter].fullmatch(step)]
    return Passage(np.array(tiles), np.full(len(tiles), line))


def _write_list(assignment: Assignment, level: Level) -> str:
    return "\n".join(level.label(tile) for tile in model_route(assignment, level).tolist())


def _write_drawing(assignment: Assignment, level: Level) -> str:
    return assignment.grid(level, model_route(assignment, level))


def _write_directions(assignment: Assignment, level: Level) -> str:
    steps = pairwise(map(tuple, model_route(assignment, level).tolist()))
    return "".join(Direction.between(here, ahead).letter for here, ahead in steps)


# Every route.

_Key = tuple[Tile, ...] | frozenset[Tile]  # a listed route's tiles in order, or a drawn route's in none


class _Found(NamedTuple):
    wanted: list[_Key]
    given: list[_Key]  # those of them that the program gave, in its order
    faulty: list[Passage]  # the first other one that it gave, if any


def _judge_all_routes(assignment: Assignment, level: Level, printed: RouteFile) -> MazeAttempt:
    def verdict_on(candidates: Iterator[Passage]) -> MazeAttempt:
        return _of_verdict(assignment, level, printed, judge_best(level, printed, candidates, "valid"))

    readings = listed_routes(level, printed)
    first = verdict_on(chain(*readings, drawn_routes(level, printed.text, _symbols(assignment))))
    if first.symptom or is_sealed(level):
        return first
    right = [_in_order(route) for route in routes(level)]
    # A program may list its routes, draw them, or both. The reading that finds most of them is judged.
    drawn = groupby(drawings(level, printed.text, _symbols(assignment)), key=lambda each: each.reading)
    best = _Found(list(right), [], [])
    for found in chain(
        (_listed(right, each) for each in readings), (_drawn(level, right, list(each)) for _, each in drawn)
    ):
        best = max(best, found, key=lambda each: len(set(each.given)))
        if Counter(found.given) == Counter(found.wanted) and not found.faulty:
            best = found
            break
    wanted, given, faulty = best
    if faulty and (second := verdict_on(iter(faulty))).symptom:
        return second
    if len(given) == len(wanted) + 1 and re.search("(?i)shortest|最短", printed.text):
        given = given[:-1]  # textbooks' programs end by printing the shortest again
    if Counter(wanted) - Counter(given):
        cause = f"It gives {(Counter(wanted) & Counter(given)).total()} of the {len(wanted)} routes."
        return MazeAttempt(level, MISSING, cause, None, printed.text)
    if len(given) > len(wanted):
        return MazeAttempt(level, TWICE, "It gives a route more than once.", None, printed.text)
    if assignment.expect == "dfs" and given != wanted:
        cause = f"Its routes are right, but not in the order in which a search by {level.order} finds them."
        return MazeAttempt(level, OUT_OF_ORDER, cause, None, printed.text)
    return first


def _in_order(route: Ints) -> tuple[Tile, ...]:
    return tuple(map(tuple, route.tolist()))


def _listed(right: list[tuple[Tile, ...]], reading: list[Passage]) -> _Found:
    known, mouse = set(right), right[0][0]
    given: list[_Key] = []
    faulty = []
    for passage in reading:
        tiles = _in_order(passage.tiles)
        may_be_a_heading = len(tiles) <= 2  # such as "From (1,1) to (1,2)"
        if tiles in known and not (may_be_a_heading and tiles in given):
            given.append(tiles)
        elif tiles[0] == mouse and not may_be_a_heading:
            faulty += [passage] if np.abs(passage.tiles[1] - mouse).sum() <= 2 else []
    return _Found(list(right), given, faulty[:1])


def _drawn(level: Level, right: list[tuple[Tile, ...]], places: list[Drawing]) -> _Found:
    """Two routes over the same tiles are drawn alike, so such a drawing is wanted twice."""
    wanted: list[_Key] = [frozenset(route) for route in right]
    known, ends = set(wanted), {level.mouse, level.cheeses[0]}
    given: list[_Key] = []
    rows_used: set[int] = set()
    for _, line, trail in places:
        tiles = frozenset({*_in_order(np.argwhere(trail)), *ends})
        if tiles in known and line not in rows_used:
            given.append(tiles)
            rows_used.update(range(line, line + level.rows))
    others = [each for each in places if rows_used.isdisjoint(range(each.line, each.line + level.rows))]
    return _Found(wanted, given, [drawn_route(level, each) for each in others[:1]])


def _write_all_routes(assignment: Assignment, level: Level) -> str:
    if assignment.trail != Assignment.trail:  # an assignment that sets it means them to be drawn
        return "\n\n".join(assignment.grid(level, route) for route in routes(level))
    lines = ([f"({row},{col})" for row, col in (route + level.origin).tolist()] for route in routes(level))
    return "\n".join(map("->".join, lines))


# A number.


@lru_cache(maxsize=256)
def right_number(assignment: Assignment, level: Level) -> int:
    if assignment.answer == "count":
        return sum(1 for _ in routes(level))
    return len(model_route(assignment, level)) - (assignment.answer == "steps")


def _judge_number(assignment: Assignment, level: Level, printed: RouteFile) -> MazeAttempt:
    numbers = re.findall(r"(?:(?<![\w-])-)?[0-9]+(?:\.[0-9]+)?", printed.text[-10_000:], re.ASCII)
    number, right = float(numbers[-1]) if numbers else None, right_number(assignment, level)
    denies = bool(printed.denial) or (printed.denial == 0 if number is None else number <= 0)
    symptom: str | None
    if denies if is_sealed(level) else number == right:
        symptom, cause = None, "It is right."
    elif denies:
        symptom, cause = FaultKind.DENIED, "It says that there is no route, but there is one."
    elif number is None:
        symptom, cause = FaultKind.UNREADABLE, _lacking(assignment, printed)
    else:
        truth = "there is no route" if is_sealed(level) else f"the answer is {right}"
        symptom, cause = (
            TOO_LOW if number < right else TOO_HIGH,
            f"Its last number is {number:.10g}, but {truth}.",
        )
    return MazeAttempt(level, symptom, cause, None, printed.text, number=number)


def _write_number(assignment: Assignment, level: Level) -> str:
    return str(right_number(assignment, level))


class AnswerKind(NamedTuple):
    judge: Callable[[Assignment, Level, RouteFile], MazeAttempt]
    write: Callable[[Assignment, Level], str]
    wanted: str  # what an unreadable answer lacks
    task: str  # to follow "Print". {route} is the route that is expected, and {trail} its symbol


ANSWER_KINDS = {
    "route": AnswerKind(_judge_list, _write_list, "tiles", "{route}, as one “row col” a line"),
    "drawing": AnswerKind(
        _judge_drawing,
        _write_drawing,
        "drawing of this maze with a trail",
        "the maze, with {trail} on {route}",
    ),
    "directions": AnswerKind(
        _judge_directions, _write_directions, "directions", "{route}, as letters such as DDRU or SSEN"
    ),
    "routes": AnswerKind(_judge_all_routes, _write_all_routes, "tiles", "every route, each once"),
    "steps": AnswerKind(_judge_number, _write_number, "number", "the number of steps in a shortest route"),
    "tiles": AnswerKind(
        _judge_number, _write_number, "number", "the number of tiles in a shortest route, with both ends"
    ),
    "count": AnswerKind(_judge_number, _write_number, "number", "the number of routes"),
}


def task(assignment: Assignment) -> str:
    """What to print, as one sentence."""
    route = {"valid": "any route", "dfs": "the depth-first route", "shortest": "a shortest route"}
    wanted = ANSWER_KINDS[assignment.answer].task.format(
        route=route[assignment.expect], trail=assignment.trail
    )
    if assignment.draws_a_matrix and assignment.answer in ("drawing", "routes"):
        which = route[assignment.expect] if assignment.answer == "drawing" else "the route"
        wanted = f"a matrix with 1 on {which} and 0 elsewhere" + ", for every route" * (
            assignment.answer == "routes"
        )
    none = "0" if assignment.answer == "count" else "“No path”"
    return f"Print {wanted}, or {none} if there is no route."
