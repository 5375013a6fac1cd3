"""Where a failing program's own trace leaves the right search, for its page."""

from dataclasses import replace
from typing import NamedTuple

from mousegame.grading.answers import MazeAttempt
from mousegame.grading.assignment import Assignment
from mousegame.maze import ORDERS, Level
from mousegame.verify.printed import clean_text
from mousegame.verify.trace import TraceFault, TraceVerdict, judge_trace

_LINES_SHOWN = 8
_SURELY_WHOLE = 20_000  # characters: well under what is kept of a trace


class TracedFault(NamedTuple):
    level: Level  # with the direction order that the trace was held to
    verdict: TraceVerdict
    last_lines: list[tuple[int, str]]  # up to the one that differs, each with its number


def trace_fault(attempt: MazeAttempt, assignment: Assignment) -> TracedFault | None:
    """None if it printed no trace, if the trace shows no fault, or if the task needs another search."""
    needs_another = (
        assignment.expect == "shortest" or assignment.wants_a_number or assignment.wants_every_route
    )
    if needs_another or not attempt.trace:
        return None
    text = clean_text(attempt.trace)
    # Where any order will do, it is held to the one that it follows furthest.
    orders = [attempt.level.order, *(() if assignment.expect == "dfs" else ORDERS)]
    levels = (replace(attempt.level, order=order) for order in orders)
    level, verdict = max(
        ((each, judge_trace(each, text)) for each in levels), key=lambda pair: len(pair[1].lines)
    )
    # A trace that ends early is at fault only if the program ended by itself, and all of it was kept.
    gave_up = verdict.kind is TraceFault.TOO_SOON and attempt.verdict and len(text) < _SURELY_WHOLE
    if not (last := int(verdict.lines[-1]) if gave_up else verdict.line):
        return None
    lines = list(enumerate(text.split("\n")[:last], 1))
    return TracedFault(level, verdict, lines[-_LINES_SHOWN:])
