"""A puzzle on paper."""

from mousegame.maze import named
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer
from mousegame.puzzle.solver import best_placement
from mousegame.race.printout import Printout, Solution
from mousegame.search import Search


class PuzzlePrintout(Printout):
    states_rivals_rule = True
    is_pencil_puzzle = True

    def _study(self, solved: bool, progress: Progress) -> None:
        """It is solved even when its answer is not wanted, to say how many moves earn each star."""
        self._answer = known_answer(self.level) or best_placement(self.level, progress)
        self.things = self._answer.things

    def rules(self) -> list[str]:
        level, answer = self.level, self._answer
        crates = say("1 crate") if level.crates == 1 else say("up to {count} crates", count=level.crates)
        one, two, three = answer.targets
        return [
            say(
                "Puzzle: put {crates} on the floor, to make the mouse's search as long as you can.",
                crates=crates,
            ),
            say("Crates are walls, and must leave a route. Every step counts, forward or back."),
            answer.no_puzzle or say(
                "With no crates it takes {moves:,} moves. Stars at {one:,}, {two:,} and {three:,}.",
                moves=answer.plain_moves, one=one, two=two, three=three,
            ),
        ]  # fmt: skip

    def solution(self, search: Search) -> Solution:
        if not self.things:
            return super().solution(search)
        tiles, moves = ", ".join(named(self.level, tile) for tile in self.things), search.moves
        if self._answer.proved:
            words = say("The best is {moves:,} moves, with crates at {tiles}.", moves=moves, tiles=tiles)
        else:
            words = say("The best found, not proved, is {moves:,} moves: {tiles}.", moves=moves, tiles=tiles)
        return Solution((words,), search.route)

    def with_best_way(self, solution: Solution, search: Search) -> Solution:
        return solution  # the player does not walk
