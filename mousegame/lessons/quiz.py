"""Predict: the depth-first search stops at forks and dead ends, and the learner says where it goes next."""

from typing import NamedTuple

import numpy as np

from mousegame.lessons.narration import CAPITALISED, obstacle
from mousegame.maze import Direction
from mousegame.phrases import say
from mousegame.search import Search


class Answer(NamedTuple):
    right: bool
    explanation: str


class Quiz:
    def __init__(self, search: Search) -> None:
        self.search = search
        floor = np.pad(~search.level.walls, 1).ravel()
        ways = np.add.reduce([np.roll(floor, offset) for offset in search.maze.offsets], dtype=np.uint8)
        ways[search.maze.start] += 1  # at the start no way is the way it came, so two are a fork
        stops = ways[search.trail[:-1]] >= 3
        stops[search.dead_ends] = True
        self.stops = np.flatnonzero(stops)
        self.asked = self.score = 0
        self._finished_early = False

    @property
    def over(self) -> bool:
        return self._finished_early or self.asked == len(self.stops)

    @property
    def stars(self) -> int:
        """One for half of the answers, two for four in five, and three for all."""
        return sum(self.score >= share * max(self.asked, 1) for share in (0.5, 0.8, 1))

    def finish(self) -> None:
        self._finished_early = True

    @property
    def moment(self) -> int:
        """Where the search waits for the next answer."""
        return self.search.moves if self.over else int(self.stops[self.asked])

    def answer(self, guess: Direction) -> Answer:
        move = self.search.move(self.moment)
        right = guess == move.direction
        if move.backtrack:
            rule = say("No way is both open and unmarked, so it backtracks {way}.", way=move.direction.word)
        else:
            rule = say("{way} is the first open, unmarked way in the order.", way=CAPITALISED[move.direction])
        verdict: str = say("Yes.")
        if not right:
            too_late = say("{way} is open, but comes later.", way=CAPITALISED[guess])
            verdict = obstacle(self.search, self.moment, guess) or too_late
        self.asked, self.score = self.asked + 1, self.score + right
        return Answer(right, say("{verdict} {rule}", verdict=verdict, rule=rule))
