"""An ambush: the rival is faster, but the player carries crates and drops them in its way.

A crate may land only where the rival has not been. So the rival's walk up to that moment is the same as if
the crate had always been a wall, and we can simply search again, with the crate, and let it walk on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mousegame.maze import Direction, Level, Tile, directions, with_crates
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.ambush_plan import fewest_crates
from mousegame.race.course import Course, Hint, first_steps
from mousegame.race.mouse import AnyRacer, Event
from mousegame.race.pacing import (
    AMBUSH_STRIDES,
    AMBUSH_WIND_UP_TICKS,
    DIFFICULTIES,
    SPARE_TICKS,
    TILE,
    Schedule,
    after_winding_up,
)
from mousegame.race.walk import Walk
from mousegame.race.winning import FirstToCheese, Rule
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import depth_first
from mousegame.search.record import NEVER

HINT_SECONDS = 4.0  # the longest that a hint looks for a plan

NONE_LEFT = say("No crates are left.")
NOT_STARTED = say("Run first: a crate drops behind you.")
NOT_ON_START = say("Not on the start.")
NOT_ON_CHEESE = say("Not on the cheese.")
NO_ROOM = say("There is no room there.")
TOO_LATE = say("Too late: the rival has been there.")
NO_ROUTE_LEFT = say("It would leave the rival no way at all.")
SHUTS_IN_OTHER = say("It would shut in the other player.")


class Aim(NamedTuple):
    """Where a crate would land, and why it may not."""

    tile: Tile
    refusal: Phrase | None


@dataclass
class DropRequest:
    """What one player has asked to drop."""

    pressed: bool = False  # since the last tick
    waiting: Tile | None = None  # a press that waits for the player to leave this tile
    planned: set[Tile] = field(default_factory=set)  # marked before the start; each drops by itself


class AmbushRule(FirstToCheese):
    def __init__(self, level: Level, contenders: Sequence[AnyRacer], walk: Walk) -> None:
        super().__init__(level, contenders)
        self.rival = next((racer for racer in contenders if racer.who == "rival"), None)
        self.requests = {racer: DropRequest() for racer in contenders if racer is not self.rival}
        self.walk = walk  # the rival's, with the crates that have landed
        self.crates: dict[Tile, int] = {}  # for each, how many moves it added to that walk
        self.shut_away: set[AnyRacer] = set()
        self._walks_if: dict[Tile, Walk] = {}  # with one more crate, since the same tile is often asked about
        self._met: set[Tile] = set()  # the crates that the rival has run into
        self._moves_seen = 0

    def crates_left(self, player: AnyRacer) -> int:
        return self.level.carry - len(player.drops)

    def before_tick(self, tick: int) -> list[Event]:
        """Crates land between ticks, when every mouse has made its move."""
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
        """Where a press would put a crate now: on the tile that the player is leaving, or has just left.

        A running player spends a seventh of a second on a tile, and nobody can time that. So at a fork,
        or where the crate would be refused, the tile before or after takes it, if that delays the rival more.
        """
        if player.next_tile != player.tile:
            left, nearby = player.tile, [player.tile_behind, player.next_tile]
        elif player.tile_behind:
            left, nearby = player.tile_behind, [player.tile] if player.moving else []
        else:
            return Aim(player.tile, NOT_STARTED)
        best = Aim(left, self.refusal(player, left))
        if not self.rival or (not best.refusal and len(self.level.neighbours(left)) <= 2):
            return best
        to_beat = (self.walk.cost, True) if best.refusal else self._worth(left)
        for tile in nearby:
            if tile and not self.refusal(player, tile) and self._worth(tile) > to_beat:
                best, to_beat = Aim(tile, None), self._worth(tile)
        return best

    def _worth(self, tile: Tile) -> tuple[int, bool]:
        """The longer the rival's walk, the better. If that is equal, a doorway is meant, and not a fork."""
        return self._walk_if(tile).cost, len(self.level.neighbours(tile)) <= 2

    def refusal(self, player: AnyRacer, tile: Tile) -> Phrase | None:
        """Why this player may not have a crate on this tile now."""
        others = [other for other in self.requests if other is not player and not self.is_done(other)]
        if not self.crates_left(player):
            return NONE_LEFT
        if tile == self.level.mouse:
            return NOT_ON_START
        if self.level.cheese_mask[tile]:
            return NOT_ON_CHEESE
        if not self.level.is_open(tile) or any(other.touches(tile) for other in others):
            return NO_ROOM
        if self.rival and self.walk.first_visit(tile) <= self.rival.steps + self.rival.between_tiles:
            return TOO_LATE
        if self.rival and not self._walk_if(tile).search.found:
            return NO_ROUTE_LEFT
        if others and _cut_off(with_crates(self.level, [tile]), others) - self.shut_away:
            return SHUTS_IN_OTHER
        return None

    def drop_behind(self, player: AnyRacer, tick: int) -> list[Event]:
        tile = player.tile_behind or player.tile
        if refusal := NO_ROOM if player.touches(tile) else self.refusal(player, tile):
            return [Event("refused", player.who, tile, player.heading, refusal)]
        walk = self._walk_if(tile)
        self.crates[tile], self.walk, self._walks_if = walk.moves - self.walk.moves, walk, {}
        self.level = with_crates(self.level, [tile])
        for racer in self.contenders:
            racer.level = self.level
        if self.rival:
            self.rival.driver.follow(walk, after_winding_up(self.rival.driver.schedule.stride, walk.cost))
        player.drops[tile] = tick
        player.driver.note_drop()
        events = [Event("drop", player.who, tile, player.heading)]
        if player not in self.shut_away and _cut_off(self.level, [player]):
            self.shut_away.add(player)
            events.append(player.event("shut_away"))
        return events

    def _walk_if(self, tile: Tile) -> Walk:
        if tile not in self._walks_if:
            self._walks_if[tile] = _walk_with_crate(self.level, self.walk, tile)
        return self._walks_if[tile]

    def judge(self, tick: int) -> list[Event]:
        for player, request in self.requests.items():
            if request.waiting not in (player.tile, player.next_tile, player.tile_behind):
                request.waiting = None  # the player has turned away from it
        return self._crashes() + super().judge(tick)

    def _crashes(self) -> list[Event]:
        """The rival runs into a crate when it tries that direction before the one that it takes."""
        rival = self.rival
        if not rival or not rival.between_tiles or rival.steps < self._moves_seen:
            return []
        self._moves_seen, events = rival.steps + 1, []
        move = self.walk.search.move(rival.steps)
        ways: list[Direction] = directions(self.level.order)
        for way in ways if move.backtrack else ways[: ways.index(move.direction)]:
            if (crate := way.beside(rival.tile)) in self.crates and crate not in self._met:
                self._met.add(crate)
                events.append(Event("crash", rival.who, rival.tile, way))
        return events


def _walk_with_crate(level: Level, walk: Walk, tile: Tile) -> Walk:
    """`walk` is the rival's on this level. A crate on a tile that it never enters changes nothing."""
    return walk if walk.first_visit(tile) == NEVER else Walk(depth_first(with_crates(level, [tile])))


def _cut_off(level: Level, players: Sequence[AnyRacer]) -> set[AnyRacer]:
    steps_to_cheese = distances(level, level.cheeses)
    return {player for player in players if steps_to_cheese[player.tile] == UNREACHABLE}


class AmbushCourse(Course):
    stars_follow_time = False
    takes_guests = False
    no_hint = say("No winning plan was found from here. Retry, and ask again.")

    @property
    def rule_text(self) -> Phrase:
        if self.level.carry > 1:
            return say("It is faster. Get ahead, and drop crates behind you.")
        return say("It is faster. Get ahead, and drop a crate behind you.")

    def new_rule(self, contenders: Sequence[AnyRacer]) -> Rule:
        return AmbushRule(self.level, contenders, self.walk)

    def schedule(self, difficulty: str) -> Schedule:
        """The rival's, if no crate is dropped."""
        return after_winding_up(AMBUSH_STRIDES[difficulty], self.walk.cost)

    def stars(self, player: AnyRacer) -> int:
        """The stars of the hardest rival that the same run, with the same drops, would have beaten."""
        wins = (stars for stars, name in enumerate(DIFFICULTIES, 1) if self._would_win(player, name))
        return max(wins, default=0)

    def _would_win(self, player: AnyRacer, difficulty: str) -> bool:
        level, walk, stride = self.level, self.walk, AMBUSH_STRIDES[difficulty]
        for tile, tick in player.drops.items():
            rival_has_run = (tick - AMBUSH_WIND_UP_TICKS) * stride
            visit = walk.first_visit(tile)
            if visit == NEVER or rival_has_run <= walk.cost_of(visit - 1) * TILE:
                if not (longer := _walk_with_crate(level, walk, tile)).search.found:
                    continue
                level, walk = with_crates(level, [tile]), longer
        return any(tick <= after_winding_up(stride, walk.cost).ticks for tick in player.arrivals.values())

    def hint(self, player: AnyRacer, rule: Rule, difficulty: str, tick: int, progress: Progress) -> Hint:
        """It prefers a plan that leaves half a second to spare."""
        for spare in (SPARE_TICKS, 0):
            plan = fewest_crates(
                self.level, difficulty, spare=spare, start=player.next_tile, tick=tick,
                placed=list(player.drops), seconds=HINT_SECONDS, progress=progress,
            ).plan  # fmt: skip
            if plan:
                return Hint(first_steps(plan.route), tuple(drop.tile for drop in plan.drops))
        return Hint([])
