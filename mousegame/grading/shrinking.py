"""Making a maze smaller for as long as it still shows a mistake."""

from collections.abc import Callable
from time import monotonic

from mousegame.grading.answers import MazeAttempt
from mousegame.grading.attempts import BuiltProgram
from mousegame.grading.exam import why_unsuitable
from mousegame.maze.smaller import smaller_levels

_MOST_RUNS, _MOST_SECONDS = 120, 20


def size(attempt: MazeAttempt) -> tuple[int, int]:
    return attempt.level.walls.size, int(attempt.level.walls.sum())


def shrink(
    failure: MazeAttempt, still_shows: Callable[[MazeAttempt], bool], program: BuiltProgram
) -> MazeAttempt:
    tried, deadline = {failure.level}, monotonic() + _MOST_SECONDS
    smaller = smaller_levels(failure.level)
    while (level := next(smaller, None)) and len(tried) <= _MOST_RUNS and monotonic() < deadline:
        if program.is_given_up:
            break
        if level not in tried and not why_unsuitable(level, program.assignment):
            tried.add(level)
            attempt = program.attempt(level)
            if attempt.symptom == failure.symptom and still_shows(attempt):
                failure, smaller = attempt, smaller_levels(level)
    return failure
