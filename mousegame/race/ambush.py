"""An ambush: the rival is faster, but the player carries crates or crumbs and drops them in its way.

A thing may land only before the rival meets it. So the rival's walk up to that moment is the same as if the
thing had always been there, and we can simply search again, with it, and let the rival walk on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mousegame.maze import Level, Thing, Things, Tile, with_things
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.mouse import AnyRacer, Event, EventKind
from mousegame.race.pacing import (
    AMBUSH_STRIDES,
    AMBUSH_WIND_UP_TICKS,
    DIFFICULTIES,
    SPARE_TICKS,
    TILE,
    Schedule,
    after_winding_up,
)
from mousegame.race.race_course import Hint, RaceCourse, first_steps
from mousegame.race.walk import Walk, quickest
from mousegame.race.winning import FirstToCheese, Rule
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import depth_first
from mousegame.search.orders import Orders
from mousegame.search.record import NEVER

HINT_SECONDS = 4.0  # the longest that a hint looks for a plan

NONE_LEFT = say("You have nothing left to drop.")
NOT_STARTED = say("Run first: it drops behind you.")
NOT_ON_START = say("Not on the start.")
NOT_ON_CHEESE = say("Not on the cheese.")
NO_ROOM = say("There is no room there.")
TOO_LATE = {
    Thing.CRATE: say("Too late: the rival has been there."),
    Thing.CRUMB: say("Too late: the rival has gone past it."),
}
NO_ROUTE_LEFT = say("It would leave the rival no way at all.")
SHUTS_IN_OTHER = say("It would shut in the other player.")


class Aim(NamedTuple):
    """Where a drop would land, and why it may not."""

    tile: Tile
    refusal: Phrase | None


@dataclass
class DropRequest:
    """What one player has asked to drop."""

    pressed: bool = False  # since the last tick
    waiting: Tile | None = None  # a press that waits for the player to leave this tile
    planned: set[Tile] = field(default_factory=set)  # marked before the start; each drops by itself


Walks = tuple[Walk, ...]  # one for each rival


class AmbushRule(FirstToCheese):
    def __init__(self, level: Level, contenders: Sequence[AnyRacer], walks: Walks) -> None:
        super().__init__(level, contenders)
        self.rivals = [racer for racer in contenders if racer.who == "rival"]
        self.requests = {racer: DropRequest() for racer in contenders if racer not in self.rivals}
        self.walks = walks  # with the things that have landed
        self.delays: dict[Tile, int] = {}  # for each of those, how many moves it added to the quickest walk
        self.shut_away: set[AnyRacer] = set()
        self._walks_if: dict[Tile, Walks] = {}  # with one more, since the same tile is often asked about
        self._met: set[tuple[AnyRacer, Tile]] = set()
        self._moves_seen = dict.fromkeys(self.rivals, 0)
        self._orders = [
            Orders(walk.search.maze, rival) for walk, rival in zip(walks, level.rivals, strict=True)
        ]

    @property
    def walk(self) -> Walk:
        return quickest(self.walks)

    @property
    def things(self) -> Things:
        return dict.fromkeys(self.delays, self.level.carried)

    def left_to_drop(self, player: AnyRacer) -> int:
        return self.level.carry - len(player.drops)

    def must_finish_step(self, racer: AnyRacer) -> bool:
        """A quick dip into a turning is meant to reach its first tile, or no crumb could be left there."""
        has_crumb = self.level.carried is Thing.CRUMB and self.left_to_drop(racer) > 0
        return has_crumb and len(self.level.neighbours(racer.tile)) > 2

    def before_tick(self, tick: int) -> list[Event]:
        """Things land between ticks, when every mouse has made its move."""
        events = []
        for player, request in self.requests.items():
            pressed, request.pressed = request.pressed, False
            if self.is_done(player):
                continue
            behind = None if player.between_tiles else player.tile_behind
            if behind is not None and (behind == request.waiting or behind in request.planned):
                request.planned.discard(behind)
                request.waiting = None
                events += self.drop_behind(player, tick)
            elif pressed and request.waiting is None:
                events += self._obey_press(player, request, tick)
        return events

    def _obey_press(self, player: AnyRacer, request: DropRequest, tick: int) -> list[Event]:
        tile, refusal = self.aim(player)
        if refusal:
            return [Event("refused", player.who, tile, player.heading, refusal)]
        if tile == player.tile_behind and tile != player.next_tile:
            return self.drop_behind(player, tick)
        request.waiting = tile
        return []

    def aim(self, player: AnyRacer) -> Aim:
        """Where a press would drop now: on the tile that the player is leaving, or has just left.

        A running player spends a seventh of a second on a tile, and nobody can time that. So the tile
        before or after takes it, if that delays the rival more. Only a crate in a corridor is taken as meant.
        """
        is_crate = self.level.carried is Thing.CRATE
        if player.next_tile != player.tile:
            left, nearby = player.tile, [player.tile_behind, player.next_tile]
        elif player.tile_behind:  # who has stepped into a turning and stopped means a crumb to go there
            left, nearby = player.tile_behind, [player.tile] if player.moving or not is_crate else []
        else:
            return Aim(player.tile, NOT_STARTED)
        best = Aim(left, self.refusal(player, left))
        if not self.rivals or (is_crate and not best.refusal and len(self.level.neighbours(left)) <= 2):
            return best
        to_beat = (_costs(self.walks), False, True) if best.refusal else self._worth(left)
        for tile in nearby:
            if tile and not self.refusal(player, tile) and self._worth(tile) > to_beat:
                best, to_beat = Aim(tile, None), self._worth(tile)
        return best

    def _worth(self, tile: Tile) -> tuple[list[int], bool, bool]:
        """The longer the rivals' walks, the better.

        If they are equal, a drop that sends a rival another way is meant, since that may lead it to the next
        drop. After that, a doorway is meant, and not a fork.
        """
        walks = self._walks_with(tile)
        diverts = not all(
            np.array_equal(new.trail, old.trail) for new, old in zip(walks, self.walks, strict=True)
        )
        return _costs(walks), diverts, len(self.level.neighbours(tile)) <= 2

    def refusal(self, player: AnyRacer, tile: Tile) -> Phrase | None:
        """Why this player may not drop on this tile now."""
        others = [other for other in self.requests if other is not player and not self.is_done(other)]
        if not self.left_to_drop(player):
            return NONE_LEFT
        if tile == self.level.mouse:
            return NOT_ON_START
        if self.level.cheese_mask[tile]:
            return NOT_ON_CHEESE
        if not self.level.is_open(tile) or tile in self.delays:
            return NO_ROOM
        thing = self.level.carried
        in_the_way = others if thing is Thing.CRATE else []
        if any(other.touches(tile) for other in in_the_way):
            return NO_ROOM
        for rival, walk in zip(self.rivals, self.walks, strict=False):
            if walk.last_chance(tile, thing) < rival.steps + rival.between_tiles:
                return TOO_LATE[thing]
        if self.rivals and not self._walks_with(tile)[0].search.found:
            return NO_ROUTE_LEFT
        if in_the_way and _cut_off(with_things(self.level, {tile: thing}), in_the_way) - self.shut_away:
            return SHUTS_IN_OTHER
        return None

    def drop_behind(self, player: AnyRacer, tick: int) -> list[Event]:
        tile = player.tile_behind or player.tile
        if refusal := NO_ROOM if player.touches(tile) else self.refusal(player, tile):
            return [Event("refused", player.who, tile, player.heading, refusal)]
        walks = self._walks_with(tile)
        self.delays[tile], self.walks, self._walks_if = quickest(walks).moves - self.walk.moves, walks, {}
        self.level = with_things(self.level, {tile: self.level.carried})
        for racer in self.contenders:
            racer.level = self.level
        for rival, walk in zip(self.rivals, walks, strict=False):
            rival.driver.follow(walk, after_winding_up(rival.driver.schedule.stride, walk.cost))
        player.drops[tile] = tick
        player.driver.note_drop()
        events = [Event("drop", player.who, tile, player.heading)]
        if player not in self.shut_away and _cut_off(self.level, [player]):
            self.shut_away.add(player)
            events.append(player.event("shut_away"))
        return events

    def _walks_with(self, tile: Tile) -> Walks:
        if tile not in self._walks_if:
            self._walks_if[tile] = _walks_with_drop(self.level, self.walks, tile)
        return self._walks_if[tile]

    def judge(self, tick: int) -> list[Event]:
        for player, request in self.requests.items():
            if request.waiting not in (player.tile, player.next_tile, player.tile_behind):
                request.waiting = None  # the player has turned away from it
        rivals = zip(self.rivals, self._orders, strict=False)
        return [
            event for rival, orders in rivals for event in self._surprises(rival, orders)
        ] + super().judge(tick)

    def _surprises(self, rival: AnyRacer, orders: Orders) -> list[Event]:
        """A rival runs into a crate when it tries that way before the one that it takes."""
        if not (self.delays and rival.between_tiles) or rival.steps < self._moves_seen[rival]:
            return []
        self._moves_seen[rival], search = rival.steps + 1, rival.driver.walk.search
        move = search.move(rival.steps)
        kind: EventKind = "crash" if self.level.carried is Thing.CRATE else "lured"
        if kind == "crash":
            ways = [way for way, _ in orders.at(rival.tile, search.facing_at(rival.steps))]
            ways = ways if move.backtrack else ways[: ways.index(move.direction)]
        else:
            ways = [move.direction]
        met = [way for way in ways if way.beside(rival.tile) in self.delays]
        met = [way for way in met if (rival, way.beside(rival.tile)) not in self._met]
        self._met.update((rival, way.beside(rival.tile)) for way in met)
        return [rival.event(kind)._replace(direction=way) for way in met]


def _costs(walks: Walks) -> list[int]:
    """The least comes first, since that rival is the one to beat."""
    return sorted(walk.cost for walk in walks)


def _walks_with_drop(level: Level, walks: Walks, tile: Tile) -> Walks:
    """`walks` are the rivals' on this level. What a rival never meets changes nothing for it."""
    changed = with_things(level, {tile: level.carried})
    return tuple(
        walk if walk.last_chance(tile, level.carried) == NEVER else Walk(depth_first(changed, rival))
        for walk, rival in zip(walks, level.rivals, strict=True)
    )


def _cut_off(level: Level, players: Sequence[AnyRacer]) -> set[AnyRacer]:
    steps_to_cheese = distances(level, level.cheeses)
    return {player for player in players if steps_to_cheese[player.tile] == UNREACHABLE}


class AmbushCourse(RaceCourse):
    stars_follow_time = False
    takes_any_solver = False
    no_hint = say("No winning plan was found from here. Retry, and ask again.")

    @property
    def rule_text(self) -> Phrase:
        level = self.level
        supply = level.carried.counted(level.carry)
        if len(level.rivals) > 1:
            return say("Both are faster. Get ahead, and drop {supply} to fool them.", supply=supply)
        name = level.rivals[0].name
        if level.carried is Thing.CRUMB:
            return say(
                "{name} is faster. Get ahead, and lure it aside with {supply}.", name=name, supply=supply
            )
        return say("{name} is faster. Get ahead, and drop {supply} behind you.", name=name, supply=supply)

    def new_rule(self, contenders: Sequence[AnyRacer]) -> Rule:
        return AmbushRule(self.level, contenders, self.walks)

    def schedule(self, difficulty: str) -> Schedule:
        """The rival's, if nothing is dropped."""
        return after_winding_up(AMBUSH_STRIDES[difficulty], self.walk.cost)

    def schedules(self, difficulty: str) -> list[Schedule]:
        return [after_winding_up(AMBUSH_STRIDES[difficulty], walk.cost) for walk in self.walks]

    def stars(self, player: AnyRacer) -> int:
        """The stars of the hardest rival that the same run, with the same drops, would have beaten."""
        wins = (stars for stars, name in enumerate(DIFFICULTIES, 1) if self._would_win(player, name))
        return max(wins, default=0)

    def _would_win(self, player: AnyRacer, difficulty: str) -> bool:
        level, walks, stride = self.level, self.walks, AMBUSH_STRIDES[difficulty]
        for tile, tick in player.drops.items():
            rivals_have_run = (tick - AMBUSH_WIND_UP_TICKS) * stride
            chances = ((walk, walk.last_chance(tile, level.carried)) for walk in walks)
            if all(move == NEVER or rivals_have_run <= walk.cost_of(move) * TILE for walk, move in chances):
                if not (longer := _walks_with_drop(level, walks, tile))[0].search.found:
                    continue
                level, walks = with_things(level, {tile: level.carried}), longer
        due = after_winding_up(stride, quickest(walks).cost).ticks
        return any(tick <= due for tick in player.arrivals.values())

    def hint(self, player: AnyRacer, rule: Rule, difficulty: str, tick: int, progress: Progress) -> Hint:
        """It prefers a plan that leaves half a second to spare."""
        for spare in (SPARE_TICKS, 0):
            plan = fewest_drops(
                self.level, difficulty, spare=spare, start=player.next_tile, tick=tick,
                placed=list(player.drops), seconds=HINT_SECONDS, progress=progress,
            ).plan  # fmt: skip
            if plan:
                return Hint(first_steps(plan.route), tuple(drop.tile for drop in plan.drops))
        return Hint([])
