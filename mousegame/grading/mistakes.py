"""From all of a program's answers to its likely mistakes, in a student's words.

One answer seldom tells: a crash may be a missing bounds check, or an empty stack. Which mazes fail and which
pass does. Each rule looks at the failures that no rule before it has explained.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from mousegame.grading.advice import BY_SYMPTOM, KINDS_OF_MAZE, crash_hint, is_sealed, reach
from mousegame.grading.attempts import CRASH, RUNAWAYS, Attempt
from mousegame.grading.misreadings import EDGES, Misreading, listed, misreadings
from mousegame.grading.other_searches import why_not_depth_first, why_not_shortest
from mousegame.maze import Direction, Level
from mousegame.phrases import Phrase
from mousegame.search.dfs import depth_first
from mousegame.verify.faults import Kind
from mousegame.verify.slips import slips_that_mend

_LARGE_ROOM = 30  # tiles in reach; in fewer, even trying every route is quick
_OTHER_ROUTES = Kind.NOT_DFS, Kind.NOT_SHORTEST  # valid, so they say nothing about the maze or the printing


class Mistake(NamedTuple):
    advice: str
    shows_in: Callable[[Attempt], bool]  # asked only of failures


class _Evidence(NamedTuple):
    passes: list[Attempt]
    failures: list[Attempt]  # still unexplained
    attempts: list[Attempt]
    expect: str


def likely_mistakes(attempts: list[Attempt], expect: str) -> list[tuple[Mistake, list[Attempt]]]:
    """Each with the failures that it explains, the most first."""
    passes = [attempt for attempt in attempts if not attempt.symptom]
    failures = [attempt for attempt in attempts if attempt.symptom]
    found = []
    for rule in (
        _silent,
        _not_utf8,
        _misread,
        _misprinted,
        _unmarking,
        _turning_back,
        _kind_of_maze,
        _bounds,
        _dead_ends,
        _other_search,
        _symptoms,
    ):
        for mistake in rule(_Evidence(passes, failures, attempts, expect)) if failures else ():
            if explained := list(filter(mistake.shows_in, failures)):
                found.append((mistake, explained))
                failures = [failure for failure in failures if failure not in explained]
    return sorted(found, key=lambda pair: -len(pair[1]))


def _silent(evidence: _Evidence) -> Iterator[Mistake]:
    if len(evidence.failures) > 1 and all(
        each.verdict and not each.answer.strip() for each in evidence.attempts
    ):
        yield Mistake(
            "It never gives a route. Does it read input.txt or standard input, and write output.txt or the "
            "screen? An empty output.txt counts as no route, whatever is on the screen.",
            _with_symptom(Kind.DENIED),
        )


def _not_utf8(_: _Evidence) -> Iterator[Mistake]:
    yield Mistake(
        "Its words are not UTF-8, so they cannot be read, though they may rightly say that there is no "
        "route. Save the program as UTF-8, or print “No path”.",
        lambda attempt: (
            attempt.symptom == Kind.UNREADABLE
            and is_sealed(attempt.level)
            and "\ufffd" in attempt.answer.decode(errors="replace")
        ),
    )


def _misread(evidence: _Evidence) -> Iterator[Mistake]:
    def shows(misreading: Misreading, attempt: Attempt) -> bool:
        return misreading.fits(attempt) is not False

    faulty = [failure for failure in evidence.failures if failure.symptom not in _OTHER_ROUTES]
    for misreading in misreadings(evidence.failures[0].level.origin):
        if sum(bool(misreading.fits(failure)) for failure in faulty) >= 2:
            misfits = sum(not shows(misreading, attempt) for attempt in evidence.attempts)
            if misfits <= len(evidence.attempts) // 16 and any(map(_tiles_given, evidence.attempts)):
                yield Mistake(misreading.advice, partial(shows, misreading))
                return


def _misprinted(evidence: _Evidence) -> Iterator[Mistake]:
    def slips(attempt: Attempt) -> list[tuple[Phrase, ...]]:
        if not attempt.verdict or not _tiles_given(attempt):
            return []
        return slips_that_mend(attempt.level, attempt.verdict.tiles)

    def shows(attempt: Attempt) -> bool:
        if attempt.level.mouse == attempt.level.cheeses[0]:  # with its one tile left out, nothing is printed
            return "left out" in advice[-1] or advice in slips(attempt)
        return advice in slips(attempt)

    faulty = [failure for failure in evidence.failures if failure.symptom not in _OTHER_ROUTES]
    votes = Counter(advice for failure in faulty for advice in slips(failure))
    advice, count = max(votes.items(), key=lambda vote: vote[1], default=((), 0))
    if count and 3 * count >= sum(map(_tiles_given, faulty)):  # not by chance, on a symmetric maze
        yield Mistake(" ".join(advice), shows)


def _other_search(evidence: _Evidence) -> Iterator[Mistake]:
    for kind, why in ((Kind.NOT_DFS, why_not_depth_first), (Kind.NOT_SHORTEST, why_not_shortest)):
        if any(failure.symptom == kind for failure in evidence.failures):
            valid = [attempt for attempt in evidence.attempts if attempt.symptom in (None, kind)]
            routes = [
                (each.level, each.verdict.tiles) for each in valid if each.verdict and _tiles_given(each)
            ]
            yield Mistake(why(routes), _with_symptom(kind))


def _unmarking(evidence: _Evidence) -> Iterator[Mistake]:
    runaways = [failure for failure in evidence.failures if failure.symptom in RUNAWAYS]
    if evidence.passes and all(reach(failure.level).sum() >= _LARGE_ROOM for failure in runaways):
        cure = "Search breadth-first instead." if evidence.expect == "shortest" else "Leave the marks on."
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
    telling = [attempt for attempt in evidence.attempts if attempt.symptom not in _OTHER_ROUTES]
    for is_of_kind, share, advice in KINDS_OF_MAZE:
        inside = [bool(attempt.symptom) for attempt in telling if is_of_kind(attempt.level)]
        others = [attempt in evidence.failures for attempt in telling if not is_of_kind(attempt.level)]
        if len(inside) > 1 and others and np.mean(inside) >= share and np.mean(others) <= share / 3:
            yield Mistake(advice, _on(is_of_kind))


def _bounds(evidence: _Evidence) -> Iterator[Mistake]:
    edges = {edge for failure in evidence.failures for edge in _crossed(failure)}
    symptoms: list[str] = [Kind.OUTSIDE]
    if any(not _touched(attempt.level) and is_sealed(attempt.level) for attempt in evidence.passes):
        # It is sound where it cannot reach an edge. So where it can reach only one, that one is to blame.
        alone = [
            each for each in evidence.failures if len(_touched(each.level)) == 1 and is_sealed(each.level)
        ]
        edges |= {
            edge for failure in alone if failure.symptom != Kind.WALL for edge in _touched(failure.level)
        }
        symptoms += [CRASH, *RUNAWAYS, Kind.DENIED] if alone else []  # Python's index -1 marks the far edge
    if edges:
        yield Mistake(
            f"It steps outside the maze over the {listed([edge for edge in EDGES if edge in edges])} edge: a "
            "bounds check is missing, or off by one. Check the row and the column before looking at a tile.",
            _with_symptom(*symptoms),
        )


def _dead_ends(evidence: _Evidence) -> Iterator[Mistake]:
    def grows_from_itself(attempt: Attempt) -> bool:
        if not attempt.verdict or attempt.symptom not in (Kind.JUMP, Kind.DIAGONAL, Kind.REPEAT, Kind.END):
            return False
        seen = {attempt.level.mouse}
        for row, col in attempt.verdict.tiles[1:].tolist():
            if not any(way.beside((row, col)) in seen for way in Direction):
                return False
            seen.add((row, col))
        return attempt.symptom != Kind.END or is_sealed(attempt.level)

    if any(grows_from_itself(each) and not is_sealed(each.level) for each in evidence.failures):
        yield Mistake(
            "It leaves dead ends in the route. Pop a tile when it has no direction left, and print only what "
            "is on the stack at the cheese, not every tile visited.",
            grows_from_itself,
        )


def _symptoms(evidence: _Evidence) -> Iterator[Mistake]:
    for failure in evidence.failures:
        advice = BY_SYMPTOM[str(failure.symptom)]
        if failure.symptom == CRASH:
            advice += crash_hint(failure.cause)
        yield Mistake(advice.format(cause=failure.cause), _with_symptom(str(failure.symptom)))


def _with_symptom(*symptoms: str) -> Callable[[Attempt], bool]:
    return lambda attempt: attempt.symptom in symptoms


def _on(is_of_kind: Callable[[Level], bool]) -> Callable[[Attempt], bool]:
    return lambda attempt: is_of_kind(attempt.level)


def _tiles_given(attempt: Attempt) -> bool:
    return bool(attempt.verdict and len(attempt.verdict.tiles))


def _touched(level: Level) -> list[str]:
    return [edge for edge, tiles in EDGES.items() if reach(level)[tiles].any()]


def _crossed(attempt: Attempt) -> list[str]:
    if attempt.symptom != Kind.OUTSIDE or not (attempt.verdict and attempt.verdict.fault_tile):
        return []
    (row, col), level = attempt.verdict.fault_tile, attempt.level
    beyond = {"top": row < 0, "bottom": row >= level.rows, "left": col < 0, "right": col >= level.cols}
    return [edge for edge in EDGES if beyond[edge]]
