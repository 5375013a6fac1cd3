"""The puzzle of the day. It follows from the date alone, so nothing here may ever change what it draws."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from mousegame.generators.dice import Dice
from mousegame.maze import Level
from mousegame.maze.things import things_on
from mousegame.phrases import Phrase, say
from mousegame.puzzle.making import draft, luck
from mousegame.puzzle.rules import Answer, score
from mousegame.puzzle.solver import best_placement
from mousegame.race.pacing import MOST_STARS

A_DAY = timedelta(days=1)
_WEEK = (  # rows, columns, crates, algorithm and loops, from Monday
    (7, 9, 2, "scatter", 0.0),
    (9, 11, 2, "kruskal", 0.3),
    (9, 11, 2, "rooms", 0.15),
    (9, 11, 3, "scatter", 0.0),
    (11, 13, 3, "backtracker", 0.3),
    (9, 13, 3, "rooms", 0.15),
    (11, 13, 3, "prim", 0.35),
)


class Daily(NamedTuple):
    level: Level
    answer: Answer


@lru_cache(maxsize=1)  # The line to share asks again for the one that is being played.
def daily(day: date) -> Daily:
    """Return the first good draft. There is no time limit, so every machine chooses the same one."""
    drafts = (draft(*_WEEK[day.weekday()], Dice(day.toordinal(), number)) for number in count())
    return next(filter(_is_good, (Daily(level, best_placement(level, seconds=None)) for level in drafts)))


def _is_good(puzzle: Daily) -> bool:
    """A good puzzle needs all its crates, and is solved neither by luck nor by boxing the cheese in."""
    level, answer = puzzle
    if not answer.is_worthwhile or len(answer.things) < level.crates:
        return False
    boxes = combinations(level.neighbours(level.cheeses[0]), level.crates)
    return (
        all(score(level, things_on(box)) != answer.moves for box in boxes)
        and luck(level, answer.moves or 0).is_rare
    )


def streak(solved_on: Callable[[date], bool], today: date) -> int:
    """How many solved days run unbroken up to today; or up to yesterday, since today is not over."""
    last = today if solved_on(today) else today - A_DAY
    return next(length for length in count() if not solved_on(last - length * A_DAY))


def result_line(day: date, stars: int, moves: int, answer: Answer, hinted: bool, streak: int) -> Phrase:
    """A line to share. It names no tile, and every player is shown the best score, so it spoils nothing."""
    line = say("mousegame daily {day} {stars}", day=day, stars="★" * stars + "☆" * (MOST_STARS - stars))
    line = say("{line} {moves:,}/{best:,} moves", line=line, moves=moves, best=answer.moves)
    if hinted:
        line = say("{line}, with a hint", line=line)
    return say("{line}, {days}-day streak", line=line, days=streak) if streak > 1 else line
