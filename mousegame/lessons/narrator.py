"""All that is said and written about one search while it is watched."""

from functools import lru_cache

from mousegame.lessons import narration
from mousegame.lessons.deciding import CardTeller, RivalTeller
from mousegame.lessons.narration import Beat, Distances, Feasting
from mousegame.lessons.pseudocode import pseudocode
from mousegame.maze import Things, Tile
from mousegame.maze.cards import Cards, read_cards, spell_cards
from mousegame.maze.rivals import CARDS_SOLVER, HOMEMADE
from mousegame.phrases import say, tiles
from mousegame.search import Search
from mousegame.search.route_text import NO_ROUTE
from mousegame.search.timeline import Timeline
from mousegame.verify import Verdict

_RUNS_WORTH_WATCHING = 3


def _cards_of(search: Search) -> Cards:
    if search.rival:
        return search.rival.cards
    has_cards = search.solver.startswith(CARDS_SOLVER)
    return read_cards(search.solver.removeprefix(CARDS_SOLVER)) if has_cards else ()


class Narrator:
    """Any solver can be watched. One with no pseudocode is told step by step."""

    def __init__(
        self, title: str, search: Search, verdict: Verdict | None, quickest: int | None, things: Things
    ) -> None:
        """A route file has a `verdict`. `quickest` is the least cost of any route, if that is known."""
        self.title, self.search, self.timeline, self.verdict = title, search, Timeline(search), verdict
        self.distances = Distances(self.timeline) if search.queue else None
        self.feasting = Feasting(search)
        self.last_moment = search.last_moment
        self.cards = _cards_of(search)
        self.rival_teller = RivalTeller(search, search.rival) if search.rival else None
        self.card_teller = CardTeller(search, self.cards) if self.cards and not search.rival else None
        self.pseudocode = pseudocode(search, self.cards, bool(self.feasting.meals))
        self.subtitles = self._describe()
        self.is_among_rivals = False  # they are compared by their moves, and not by their routes
        self.cost = search.cost if search.level.has_mud and not self.feasting.meals else None
        self._quickest, self.things = quickest, things
        self.beats = lru_cache(maxsize=2)(self._beats)  # a frame asks for the same ones many times

    def _describe(self) -> list[str]:
        """What it is, in fewer and fewer words."""
        rival = self.search.rival
        if self.distances:
            return [self.distances.meaning]
        if rival and rival.look != HOMEMADE:
            short = say("{name}, depth-first", name=rival.name)
            return [say("{name}, depth-first: {habit}", name=rival.name, habit=rival.habit), short]
        return (
            [say("Cards: {cards}", cards=spell_cards(self.cards)), self.title] if self.cards else [self.title]
        )

    @property
    def went_wrong(self) -> bool:
        return bool(self.search.fault)

    @property
    def fault_tile(self) -> Tile | None:
        verdict, fault = self.verdict, self.search.fault
        return verdict.fault_tile if verdict else fault.tile if fault else None

    def stack_at(self, moment: int, most: int) -> tuple[list[Tile], int]:
        """The top of the stack, and the size of all of it."""
        if moment == self.last_moment and not self.search.found:
            return [], 0  # the start has been popped too
        return self.timeline.stack_at(moment, most), self.timeline.depth_at(moment)

    @property
    def misjudged_mud(self) -> bool:
        """Whether it found the fewest steps, and those are not the quickest way."""
        return self.search.solver == "bfs" and (self.cost or 0) > (self._quickest or self.cost or 0)

    @property
    def outcome(self) -> str:
        """How it ended, in few enough words to stand beside its name."""
        search = self.search
        if search.fault or (self.verdict and not self.verdict.ok):
            return say("Went wrong")
        if not search.found:
            return say("Gave up") if search.gave_up else say("No route")
        if search.whole and search.whole.runs:
            return say("Score {score:,.10g}", score=search.whole.scores[-1])
        if self.is_among_rivals:
            return say("{count:,} moves", count=search.moves)
        if self.cost is None:
            return say("Route {length:,}", length=search.length)
        return say("Route {length:,}, cost {cost:,}", length=search.length, cost=self.cost)

    @property
    def length_worth_watching(self) -> int:
        """The moments that set the first speed. Only the first runs count, since a mouse may make many."""
        runs = self.search.whole.runs[:_RUNS_WORTH_WATCHING] if self.search.whole else []
        return runs[-1].ended if runs else self.search.last_moment

    @property
    def fault_sentence(self) -> str:
        fault = self.search.fault
        assert fault
        place = f"{self.title}:{fault.line}" if fault.line else self.title
        return say("{place}: {cause}", place=place, cause=fault.cause)

    def _beats(self, moment: int) -> list[Beat]:
        """What happens from this moment to the next. After the last move, how the search ended."""
        search = self.search
        if moment == search.last_moment:
            return [self._ending()]
        if self.distances:
            return [narration.tell_queue(search, self.distances, moment)]
        if self.rival_teller:
            meal = [Beat(say("Cheese! It eats, and searches on."), self.pseudocode.found_line)]
            return meal * (moment in self.feasting.meals) + self.rival_teller.beats(moment)
        if self.card_teller:
            beats = self.card_teller.beats(moment)
            return [beat._replace(line=self.pseudocode.line_of(beat.card)) for beat in beats]
        if search.whole:
            return [narration.tell_micromouse(self.timeline, search.whole, moment)]
        tell = narration.tell_wall_follower if search.solver == "wall" else narration.tell_step
        return [tell(search, moment)]

    def _ending(self) -> Beat:
        search, code = self.search, self.pseudocode
        if self.verdict:
            return Beat(narration.verdict_sentences(self.verdict)[0])
        if search.fault:
            return Beat(self.fault_sentence)
        if search.whole and search.whole.runs:
            return Beat(narration.tell_score(search.whole))
        if self.card_teller and not search.found:
            return Beat(self.card_teller.trial.sentence, code.failed_line)
        if search.length is None:
            gave_up = say("It gave up. That does not show that there is no route.")
            return Beat(gave_up if search.gave_up else NO_ROUTE, code.failed_line)
        return Beat(self._success(tiles(search.length)), code.found_line)

    def _success(self, length: str) -> str:
        if self.feasting.meals:
            return say("That was the last cheese that it can reach.")
        if self.cost is None:
            return say("Cheese! The route is {length} long.", length=length)
        if self.misjudged_mud:
            return say(
                "Fewest steps, {length}, but mud makes it cost {cost:,}. The dotted way costs {least:,}.",
                length=length, cost=self.cost, least=self._quickest,
            )  # fmt: skip
        return say("Cheese! The route is {length} long, and costs {cost:,}.", length=length, cost=self.cost)
