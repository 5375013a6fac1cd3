"""Predict: the depth-first search stops at forks and dead ends, and the learner says where it goes next."""

from typing import NamedTuple

import numpy as np

from mousegame.lessons.deciding import RivalTeller, obstacle
from mousegame.lessons.narration import CAPITALISED, sentences, tile_at
from mousegame.maze import Direction, named
from mousegame.phrases import say
from mousegame.search import Search


class QuizAnswer(NamedTuple):
    right: bool
    explanation: str


class Quiz:
    def __init__(self, search: Search, teller: RivalTeller) -> None:
        self.search, self.teller = search, teller
        floor = search.maze.flatten(search.level.costs()) > 0
        ways = np.add.reduce([np.roll(floor, offset) for offset in search.maze.offsets], dtype=np.uint8)
        ways[search.maze.start] += 1  # the start has no way in, so two ways out make it a fork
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
        """One star if half of the answers are right, two for four in five, and three for all."""
        return sum(self.score >= share * max(self.asked, 1) for share in (0.5, 0.8, 1))

    def finish(self) -> None:
        self._finished_early = True

    @property
    def moment(self) -> int:
        """Where the search waits for the next answer."""
        return self.search.moves if self.over else int(self.stops[self.asked])

    def answer(self, guess: Direction) -> QuizAnswer:
        moment, right = self.moment, guess == self.search.move(self.moment).direction
        self.asked, self.score = self.asked + 1, self.score + right
        if right:  # this stays in view at the next question, so it names the one that it is about
            return QuizAnswer(
                True, say("Correct at {tile}.", tile=named(self.search.level, tile_at(self.search, moment)))
            )
        return QuizAnswer(False, self._correction(moment, guess))

    def _correction(self, moment: int, guess: Direction) -> str:
        move = self.search.move(moment)
        rule: str
        if move.backtrack:
            rule = say("No way is both open and unmarked, so it backtracks {way}.", way=move.direction.word)
        elif reason := self.teller.reason(moment, move.direction):
            rule = sentences(reason, say("That way is open and unmarked."))
        else:
            rule = say("{way} is the first open, unmarked way in the order.", way=CAPITALISED[move.direction])
        too_late = say("{way} is open, but comes later.", way=CAPITALISED[guess])
        return sentences(obstacle(self.search, moment, guess) or too_late, rule)
