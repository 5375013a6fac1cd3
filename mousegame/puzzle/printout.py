"""A puzzle on paper."""

from mousegame.maze import Thing, named
from mousegame.maze.things import bare, tiles_with
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.puzzle.answers import known_answer
from mousegame.puzzle.solver import best_placement
from mousegame.race.printout import Printout, Solution, at_most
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
        supply, (one, two, three) = at_most(level), answer.targets
        if len(level.rivals) > 1:
            aim = say(
                "Puzzle: put {supply} on the floor, to delay both. The first to a cheese is the score.",
                supply=supply,
            )
        else:
            aim = say(
                "Puzzle: put {supply} on the floor, to make the mouse's search as long as you can.",
                supply=supply,
            )
        if Thing.CRATE in level.supply:
            limit = say("Crates are walls, and must leave a route. Every step counts, forward or back.")
        else:
            limit = say("A crumb is no wall. Every step counts, forward or back.")
        stars = answer.no_puzzle or say(
            "{bare} it takes {moves:,} moves. Stars at {one:,}, {two:,} and {three:,}.",
            bare=bare(level.supply), moves=answer.plain_moves, one=one, two=two, three=three,
        )  # fmt: skip
        return [aim, limit, stars]

    def solution(self, search: Search) -> Solution:
        if not self.things:
            return super().solution(search)
        first, *others = (self._places_of(thing) for thing in Thing if thing in self.things.values())
        places = say("{first} and {second}", first=first, second=others[0]) if others else first
        if self._answer.proved:
            words = say("The best is {moves:,} moves, with {places}.", moves=search.moves, places=places)
        else:
            words = say(
                "The best found, not proved, is {moves:,} moves, with {places}.",
                moves=search.moves,
                places=places,
            )
        return Solution((words,), search.route)

    def _places_of(self, thing: Thing) -> str:
        tiles = [named(self.level, tile) for tile in tiles_with(self.things, thing)]
        things = thing.plural if len(tiles) > 1 else say("a {thing}", thing=thing.word)
        return say("{things} at {tiles}", things=things, tiles=", ".join(tiles))

    def with_best_way(self, solution: Solution, search: Search) -> Solution:
        return solution  # the player does not walk
