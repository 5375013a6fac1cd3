"""From all of a program's answers to its likely mistakes, in a student's words.

One answer seldom shows the mistake: a crash may be a missing bounds check, or an empty stack. The pattern of
passed and failed mazes does. Each rule looks at the failures that no rule before it has explained.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

import numpy as np

from mousegame.grading.answers import (
    MISSING,
    OUT_OF_ORDER,
    TOO_HIGH,
    TOO_LOW,
    TWICE,
    WRONG_LENGTH,
    MazeAttempt,
    right_number,
    task,
)
from mousegame.grading.assignment import Assignment
from mousegame.grading.attempts import CRASH, MOST_TIMEOUTS, RUNAWAYS, WAITING
from mousegame.grading.exam import is_sealed, reach
from mousegame.grading.misreadings import EDGES, Misreading, listed, misreadings
from mousegame.grading.other_searches import why_not_depth_first, why_not_shortest
from mousegame.maze import Direction, Level
from mousegame.phrases import Phrase
from mousegame.search.dfs import depth_first
from mousegame.verify.faults import FaultKind, first_fault, slips_that_mend


class _KindOfMaze(NamedTuple):
    includes: Callable[[Level], bool]
    share: float  # a program with this mistake fails at least this share of them
    advice: str


_KINDS_OF_MAZE = [
    _KindOfMaze(
        lambda level: level.mouse == level.cheeses[0], 1,
        "It misses the cheese when the mouse starts on it. Test the first tile too: the route is that one "
        "tile.",
    ),
    _KindOfMaze(
        is_sealed, 0.9,
        "It has no right answer for a sealed maze. When the stack runs empty there is no route: stop there, "
        "and print “No path” or leave {output} empty.",
    ),
    _KindOfMaze(
        lambda level: level.rows != level.cols, 0.4,
        "It works on square mazes only. Rows and columns are swapped in the size or in a bounds check, or "
        "one number is used for both.",
    ),
    _KindOfMaze(
        lambda level: not level.walls.any(), 1,
        "It fails when there are no walls: the count in {file} may be 0.",
    ),
    _KindOfMaze(
        lambda level: max(level.walls.shape) >= 10, 0.4,
        "It fails on the largest mazes. An array or the stack is too small: counting from 1, ten rows need "
        "eleven places, and a route may cover every tile.",
    ),
]  # fmt: skip

_LOOPS = (
    "{cause} It is probably in an endless loop: mark each tile as it is entered, and pop it at a dead end."
)
_BY_SYMPTOM = {
    CRASH: "{cause}",
    "time": _LOOPS,
    "memory": _LOOPS,
    "output": _LOOPS,
    "disk": "{cause} It is probably in an endless loop that writes to a log.",
    WAITING: "{cause} It uses no processor time: look for a sleep, or for a window that waits to be closed.",
    TOO_HIGH: "{cause} The first route that a search finds need not be a shortest one; breadth-first search "
    "finds one.",
    TOO_LOW: "{cause} Look for a step through a wall, over an edge or along a diagonal.",
    MISSING: "{cause} Try all four directions, go on after the cheese, and unmark each tile on the way back.",
    TWICE: "{cause} Try each direction once at each tile.",
    FaultKind.UNREADABLE: "{cause} {task}",
    FaultKind.DENIED: "It gives no route where there is one. Does it try all four directions, and turn back "
    "at a dead end? An empty {output} counts as no route.",
    FaultKind.START: "Its route does not start on the mouse's tile.",
    FaultKind.OUTSIDE: "It steps outside the maze; look at its bounds check.",
    FaultKind.WALL: "It walks through a wall; look at how it reads the walls, and how it tests for them.",
    FaultKind.JUMP: "Its route jumps; each tile must be next to the one before.",
    FaultKind.REPEAT: "Its route holds a tile twice; mark each tile as it is entered, the first one too.",
    FaultKind.END: "Its route does not end on the cheese.",
}
_OF_A_COUNT = {
    TOO_LOW: _BY_SYMPTOM[MISSING],
    TOO_HIGH: "{cause} Mark the first tile before the search begins, and check the bounds on every side.",
}

_CRASH_HINTS = {  # the first that is found in the cause
    "Recursion|StackOverflow|stack overflow": "Its recursion never ends: mark each tile as it is entered.",
    "Memory": "It is probably in an endless loop that keeps pushing tiles.",
    "EmptyStack|from (an )?empty": "It takes a tile from an empty stack.",
    "FileNotFound|NoSuchFile": "Open {file} and {output} by those names alone, with no folder.",
    "Index": "An index is outside its array; check the row and the column before looking at a tile.",
    "segmentation|abort": "Look for an index outside an array, an empty stack, a file that did not open, or "
    "a recursion that never ends because tiles are not marked.",
}


def _crash_hint(cause: str) -> str:
    return next((f" {hint}" for sign, hint in _CRASH_HINTS.items() if re.search(sign, cause)), "")


_LARGE_ROOM = 30  # tiles in reach; in fewer, even trying every route is quick
_LUCKY_ROUTE = 4  # tiles; a program that has not read the maze may still hit on a route as short as this
# These routes are valid, so they say nothing about how the maze is read or the answer is printed.
_OTHER_ROUTES = FaultKind.NOT_DFS, FaultKind.NOT_SHORTEST, OUT_OF_ORDER, WRONG_LENGTH


class Mistake(NamedTuple):
    advice: str
    shows_in: Callable[[MazeAttempt], bool]  # asked only of failures
    is_sure: bool = False  # its answers show that it has read the mazes


class _Evidence(NamedTuple):
    passes: list[MazeAttempt]
    failures: list[MazeAttempt]  # still unexplained
    attempts: list[MazeAttempt]
    assignment: Assignment


class Diagnosis(NamedTuple):
    mistakes: list[tuple[Mistake, list[MazeAttempt]]]  # each with the failures that it explains, most first
    may_want_other_input: bool


_Rule = Callable[[_Evidence], Iterator[Mistake]]


def diagnose(attempts: list[MazeAttempt], assignment: Assignment) -> Diagnosis:
    rules: list[_Rule] = [
        _silent, _off_by_one, _misread, _misprinted, _unmarked_start, _unmarking, _turning_back,
        _dead_ends, _kind_of_maze, _bounds, _other_search, _jumps, _symptoms,
    ]  # fmt: skip
    mistakes = _apply(rules, attempts, assignment)
    solvable = [attempt for attempt in attempts if not is_sealed(attempt.level)]
    understood = sum(map(_has_read_the_maze, solvable))
    explained = sum(len(failures) for mistake, failures in mistakes if mistake.is_sure)
    found = sum(
        bool(each.verdict and len(each.verdict.tiles) > _LUCKY_ROUTE)
        for each in solvable
        if each.symptom in (None, *_OTHER_ROUTES)
    )
    is_reading = found > 1 or 4 * understood > len(solvable) or 2 * explained > len(solvable)
    if len(solvable) < MOST_TIMEOUTS or is_reading:
        return Diagnosis(mistakes, False)
    # It may never have seen the real maze, so any guess about its search would mislead.
    return Diagnosis(_apply([_silent, _bare_causes], attempts, assignment)[:1], True)


def _has_read_the_maze(attempt: MazeAttempt) -> bool:
    """Its answer is nearly right, or sets out from the mouse along the floor."""
    sets_out = attempt.verdict and len(attempt.verdict.walked) > 1
    return attempt.symptom in (None, MISSING, TWICE, *_OTHER_ROUTES) or bool(sets_out)


def _apply(
    rules: list[_Rule], attempts: list[MazeAttempt], assignment: Assignment
) -> list[tuple[Mistake, list[MazeAttempt]]]:
    passes = [attempt for attempt in attempts if not attempt.symptom]
    failures = [attempt for attempt in attempts if attempt.symptom]
    found = []
    for rule in rules:
        for mistake in rule(_Evidence(passes, failures, attempts, assignment)) if failures else ():
            if explained := list(filter(mistake.shows_in, failures)):
                found.append((mistake, explained))
                failures = [failure for failure in failures if failure not in explained]
    return sorted(found, key=lambda pair: -len(pair[1]))


def _silent(evidence: _Evidence) -> Iterator[Mistake]:
    is_silent = all(
        each.symptom in (None, FaultKind.DENIED) and not each.answer.strip() for each in evidence.attempts
    )
    if len(evidence.failures) > 1 and is_silent:
        file, output = evidence.assignment.file, evidence.assignment.output
        yield Mistake(
            f"It never gives a route. Does it read {file} or standard input, and write {output} or the "
            f"screen? An empty {output} counts as no route, whatever is on the screen.",
            _with_symptom(FaultKind.DENIED),
        )


def _off_by_one(evidence: _Evidence) -> Iterator[Mistake]:
    assignment = evidence.assignment
    extra, advice = {
        "steps": (1, "Its number is always one too high: count the steps, not the tiles."),
        "tiles": (-1, "Its number is always one too low: count the tiles, with both ends, not the steps."),
    }.get(assignment.answer, (0, ""))

    def shows(attempt: MazeAttempt) -> bool:
        return attempt.number == right_number(assignment, attempt.level) + extra

    if extra and 2 * sum(map(shows, evidence.failures)) > len(evidence.attempts):
        yield Mistake(advice, shows, is_sure=True)


def _unmarked_start(evidence: _Evidence) -> Iterator[Mistake]:
    """Such a search steps back onto its start, once, and goes on from there."""

    def shows(attempt: MazeAttempt) -> bool:
        if attempt.symptom != FaultKind.REPEAT or not attempt.verdict:
            return False
        tiles = attempt.verdict.tiles
        at_start = np.flatnonzero((tiles == attempt.level.mouse).all(axis=1))
        is_the_only_repeat = len(np.unique(tiles, axis=0)) == len(tiles) - 1
        return (
            len(at_start) == 2 and is_the_only_repeat and not first_fault(attempt.level, tiles[at_start[1] :])
        )

    if all(shows(failure) for failure in evidence.failures if failure.symptom == FaultKind.REPEAT):
        yield Mistake(
            "It steps back onto the tile that it started on. Mark that tile before the search begins.", shows
        )


def _misread(evidence: _Evidence) -> Iterator[Mistake]:
    def shows(misreading: Misreading, attempt: MazeAttempt) -> bool:
        return misreading.fits(attempt) is not False

    faulty = [failure for failure in evidence.failures if failure.symptom not in _OTHER_ROUTES]
    for misreading in misreadings(evidence.assignment, evidence.failures[0].level.origin):
        if sum(bool(misreading.fits(failure)) for failure in faulty) >= 2:
            misfits = sum(not shows(misreading, attempt) for attempt in evidence.attempts)
            if misfits <= len(evidence.attempts) // 16 and any(map(_tiles_given, evidence.attempts)):
                yield Mistake(misreading.advice, partial(shows, misreading), is_sure=True)
                return


def _misprinted(evidence: _Evidence) -> Iterator[Mistake]:
    def slips(attempt: MazeAttempt) -> list[tuple[Phrase, ...]]:
        if not attempt.verdict or not _tiles_given(attempt):
            return []
        return slips_that_mend(attempt.level, attempt.verdict.tiles)

    def shows(attempt: MazeAttempt) -> bool:
        if attempt.level.mouse == attempt.level.cheeses[0]:  # with its one tile left out, nothing is printed
            return "left out" in advice[-1] or advice in slips(attempt)
        return advice in slips(attempt)

    faulty = [failure for failure in evidence.failures if failure.symptom not in _OTHER_ROUTES]
    votes = Counter(advice for failure in faulty for advice in slips(failure))
    advice, count = max(votes.items(), key=lambda vote: vote[1], default=((), 0))
    if count and 3 * count >= sum(map(_tiles_given, faulty)):  # not by chance, on a symmetric maze
        yield Mistake(" ".join(advice), shows, is_sure=True)


def _other_search(evidence: _Evidence) -> Iterator[Mistake]:
    for kind, why in ((FaultKind.NOT_DFS, why_not_depth_first), (FaultKind.NOT_SHORTEST, why_not_shortest)):
        if any(failure.symptom == kind for failure in evidence.failures):
            valid = [attempt for attempt in evidence.attempts if attempt.symptom in (None, kind)]
            routes = [
                (each.level, each.verdict.tiles) for each in valid if each.verdict and _tiles_given(each)
            ]
            yield Mistake(why(routes), _with_symptom(kind))


def _unmarking(evidence: _Evidence) -> Iterator[Mistake]:
    if evidence.assignment.wants_every_route:
        return  # there it must unmark
    runaways = [failure for failure in evidence.failures if failure.symptom in RUNAWAYS]
    if evidence.passes and all(reach(failure.level).sum() >= _LARGE_ROOM for failure in runaways):
        wants_shortest = evidence.assignment.expect == "shortest" or evidence.assignment.wants_a_number
        cure = "Search breadth-first instead." if wants_shortest else "Leave the marks on."
        yield Mistake(
            "It takes for ever in a large room. It probably unmarks a tile when it backtracks, and so tries "
            f"every route there is, which takes exponential time. {cure}",
            _with_symptom(*RUNAWAYS),
        )


def _turning_back(evidence: _Evidence) -> Iterator[Mistake]:
    """Such a program fails the sealed mazes too, but not for being sealed."""
    turning = [attempt for attempt in evidence.attempts if depth_first(attempt.level).backtracks]
    solvable = [attempt for attempt in turning if not is_sealed(attempt.level)]
    if evidence.passes and len(solvable) > 1 and all(attempt.symptom == CRASH for attempt in turning):
        yield Mistake(
            f"{solvable[0].cause} It does so whenever the mouse must turn back from a dead end: look at how "
            "it pops the stack.",
            _with_symptom(CRASH),
        )


def _kind_of_maze(evidence: _Evidence) -> Iterator[Mistake]:
    """A kind that it fails, while it passes most of the others."""
    # A slow program, or one that misses some routes, fails the large mazes, but not for their size.
    beside_the_point = (*_OTHER_ROUTES, MISSING, TOO_LOW, TOO_HIGH, "time", WAITING)
    relevant = [
        each for each in evidence.attempts if each.symptom not in beside_the_point or is_sealed(each.level)
    ]
    for is_of_kind, share, advice in _KINDS_OF_MAZE:
        inside = [attempt in evidence.failures for attempt in relevant if is_of_kind(attempt.level)]
        others = [attempt in evidence.failures for attempt in relevant if not is_of_kind(attempt.level)]
        # A mistake that fails only some of a kind could be chance, unless it fails nothing else.
        allowed = share / 3 if share > 0.5 else 0
        if len(inside) > 1 and others and np.mean(inside) >= share and np.mean(others) <= allowed:
            yield Mistake(advice.format(**asdict(evidence.assignment)), _on(is_of_kind))


def _bounds(evidence: _Evidence) -> Iterator[Mistake]:
    edges = {edge for failure in evidence.failures for edge in _crossed(failure)}
    symptoms: list[str] = [FaultKind.OUTSIDE]
    if any(not _touched(attempt.level) and is_sealed(attempt.level) for attempt in evidence.passes):
        # It is sound where it cannot reach an edge. So where it can reach only one, that one is to blame.
        alone = [
            each for each in evidence.failures if len(_touched(each.level)) == 1 and is_sealed(each.level)
        ]
        edges |= {
            edge for failure in alone if failure.symptom != FaultKind.WALL for edge in _touched(failure.level)
        }
        symptoms += (
            [CRASH, *RUNAWAYS, FaultKind.DENIED] if alone else []
        )  # Python's index -1 marks the far edge
    if edges:
        yield Mistake(
            f"It steps outside the maze over the {listed([edge for edge in EDGES if edge in edges])} edge: a "
            "bounds check is missing, or off by one. Check the row and the column before looking at a tile.",
            _with_symptom(*symptoms),
        )


def _dead_ends(evidence: _Evidence) -> Iterator[Mistake]:
    def grows_from_itself(attempt: MazeAttempt) -> bool:
        if not attempt.verdict or attempt.symptom not in (
            FaultKind.JUMP,
            FaultKind.DIAGONAL,
            FaultKind.REPEAT,
            FaultKind.END,
        ):
            return False
        seen = {attempt.level.mouse}
        for row, col in attempt.verdict.tiles[1:].tolist():
            if not any(way.beside((row, col)) in seen for way in Direction):
                return False
            seen.add((row, col))
        return attempt.symptom != FaultKind.END or is_sealed(attempt.level)

    if any(grows_from_itself(each) and not is_sealed(each.level) for each in evidence.failures):
        yield Mistake(
            "It leaves dead ends in the route. Pop a tile when it has no direction left, and print only what "
            "is on the stack at the cheese, not every tile visited.",
            grows_from_itself,
            is_sure=True,
        )


def _jumps(evidence: _Evidence) -> Iterator[Mistake]:
    """A jump may be diagonal by chance. A program that does step diagonally never jumps further."""
    routes = [
        each.verdict.tiles for each in evidence.attempts if each.verdict and len(each.verdict.tiles) > 1
    ]
    is_diagonal = all(np.abs(np.diff(tiles, axis=0)).max() == 1 for tiles in routes)
    advice = "It steps diagonally; a mouse has only down, right, up and left."
    yield Mistake(
        advice if is_diagonal else _BY_SYMPTOM[FaultKind.JUMP],
        _with_symptom(FaultKind.DIAGONAL, FaultKind.JUMP),
    )


def _symptoms(evidence: _Evidence) -> Iterator[Mistake]:
    assignment = evidence.assignment
    advices = _BY_SYMPTOM | (_OF_A_COUNT if assignment.answer == "count" else {})
    for failure in evidence.failures:
        advice = advices.get(str(failure.symptom), "{cause}")
        if failure.symptom == CRASH:
            advice += _crash_hint(failure.cause)
        advice = advice.format(cause=failure.cause, task=task(assignment), **asdict(assignment))
        yield Mistake(advice, _with_symptom(str(failure.symptom)))


def _bare_causes(evidence: _Evidence) -> Iterator[Mistake]:
    """What went wrong, with advice only where it holds whatever the program has read."""
    for failure, mistake in zip(evidence.failures, _symptoms(evidence), strict=True):
        holds = failure.symptom in (CRASH, WAITING, FaultKind.UNREADABLE, *RUNAWAYS)
        yield mistake if holds else mistake._replace(advice=f"On one maze: {failure.cause}")


def _with_symptom(*symptoms: str) -> Callable[[MazeAttempt], bool]:
    return lambda attempt: attempt.symptom in symptoms


def _on(is_of_kind: Callable[[Level], bool]) -> Callable[[MazeAttempt], bool]:
    return lambda attempt: is_of_kind(attempt.level)


def _tiles_given(attempt: MazeAttempt) -> bool:
    return bool(attempt.verdict and len(attempt.verdict.tiles))


def _touched(level: Level) -> list[str]:
    return [edge for edge, tiles in EDGES.items() if reach(level)[tiles].any()]


def _crossed(attempt: MazeAttempt) -> list[str]:
    if attempt.symptom != FaultKind.OUTSIDE or not (attempt.verdict and attempt.verdict.fault_tile):
        return []
    (row, col), level = attempt.verdict.fault_tile, attempt.level
    beyond = {"top": row < 0, "bottom": row >= level.rows, "left": col < 0, "right": col >= level.cols}
    return [edge for edge in EDGES if beyond[edge]]
