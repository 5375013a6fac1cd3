"""The walk of a rival, or of a pair, past one placement: its clock, and what happens on the way."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mousegame.maze import Direction, Level, Rival, Thing, Things, Tile, with_things
from mousegame.maze.cards import Card
from mousegame.search import Search
from mousegame.search.dfs import first_to_cheese, rival_searches
from mousegame.search.orders import Orders
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Route
from mousegame.ui.board.cards import CardsFollowed

_LEAST_PACE, _LONGEST = 9, 14  # moves a second, and seconds, at the usual speed
_PAUSES = {Thing.CRATE: 0.4, Thing.CRUMB: 0.6}  # seconds, so that a player sees each thing do its work
_NEWS_SECONDS = 2.5  # for which a meeting is told of


class Meeting(NamedTuple):
    """A rival finds a crate in its way, or smells a crumb."""

    moment: int
    rival: Rival
    thing: Thing
    way: Direction  # from the rival to the thing


class Walker:
    """One rival's part of a walk."""

    def __init__(self, rival: Rival, search: Search) -> None:
        self.rival, self.search, self.timeline = rival, search, Timeline(search)
        self.everywhere, self.route = Route(search.maze.tiles(search.trail)), Route(search.route)
        self._cards = CardsFollowed(self.timeline)

    def card_after(self, moment: int) -> Card | None:
        return self._cards.at(moment + 1)

    def has_entered(self, tile: Tile, moment: float) -> bool:
        return bool(self.search.first_visit[self.search.maze.cell(tile)] <= moment)

    def turns_back(self, since: float, until: float) -> bool:
        """Whether it comes to a dead end between these moments."""
        before, after = self.search.dead_ends.searchsorted([int(since), int(until)], side="right")
        return bool(after > before)

    def meetings(self, things: Things) -> Iterator[Meeting]:
        """For each thing, the first time that the rival tries the way to it."""
        search, maze = self.search, self.search.maze
        orders = Orders(maze, self.rival)
        for tile, thing in things.items():
            beside = [maze.cell(tile) + offset for offset in maze.offsets]
            for moment in np.flatnonzero(np.isin(search.trail[:-1], beside)).tolist():
                here, (taken, is_backtrack) = self.timeline.tile_at(moment), search.move(moment)
                ways = [choice.way for choice in orders.at(here, search.facing_at(moment))]
                way = Direction.between(here, tile)
                if is_backtrack or ways.index(way) <= ways.index(taken):
                    yield Meeting(moment, self.rival, thing, way)
                    break


class TryWalk:
    """It ends when the first rival comes to a cheese. It is slow to make on a large level."""

    def __init__(self, level: Level, things: Things) -> None:
        searches = rival_searches(with_things(level, things))
        self.things, self.search = things, first_to_cheese(searches)
        self.walkers = [Walker(*each) for each in zip(level.rivals, searches, strict=True)]
        self.first = self.walkers[searches.index(self.search)]
        self.moves = self.search.moves
        meetings = (one for walker in self.walkers for one in walker.meetings(things))
        self.meetings = [one for one in meetings if one.moment < self.moves]
        self.time = 0.0  # moves made, with the part of one that is under way
        self.met: list[Meeting] = []  # the meetings of a moment ago; a pair may have two at once
        self.since_met = 0.0  # seconds
        self._stops = sorted({one.moment for one in self.meetings})

    @property
    def moment(self) -> int:
        return int(self.time)

    @property
    def ended(self) -> bool:
        return self.time >= self.moves

    @property
    def paused(self) -> bool:
        return not self.ended and any(self.since_met < _PAUSES[one.thing] for one in self.met)

    def advance(self, seconds: float) -> list[Meeting]:
        """Returns the meetings that have just begun."""
        self.since_met += seconds
        if self.paused:
            return []
        if self.since_met > _NEWS_SECONDS:
            self.met = []
        self.time = min(self.time + seconds * max(_LEAST_PACE, self.moves / _LONGEST), self.moves)
        if not (self._stops and self._stops[0] <= self.time):
            return []
        self.time, self.since_met = self._stops.pop(0), 0
        self.met = [one for one in self.meetings if one.moment == self.time]
        return self.met

    def skip(self) -> None:
        self.time, self.met = self.moves, []
