"""What the screens show of an ambush: what is dropped, where the next would land, and a rival's surprise."""

import math
from collections.abc import Iterable
from functools import cache, partial
from itertools import takewhile

from pygame import FRect, Surface

from mousegame.formats import read
from mousegame.library.campaign import Stage
from mousegame.maze import Direction, Thing, Tile
from mousegame.phrases import say
from mousegame.race.ambush import NONE_LEFT, NOT_ON_CHEESE, NOT_ON_START, AmbushRule
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.mouse import AnyRacer, Event
from mousegame.race.pacing import DIFFICULTIES, SPARE_TICKS
from mousegame.race.race import Race
from mousegame.search import Search
from mousegame.ui.board.camera import Position
from mousegame.ui.board.cast import dyed, surprise
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.board.things import draw_in_stock, draw_things
from mousegame.ui.board.threads import PAIR_LANES, in_lane
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.picture_cache import cached_picture
from mousegame.ui.scenes.race.hud import Status
from mousegame.ui.scenes.race.players import draw_face, look_for, name_of
from mousegame.ui.scenes.race.track import Track

TILES_AHEAD = 5  # of the rival's walk, shown on easy and normal
_MOST_TILES_TO_AIM = 10_000  # aiming searches at every step, which on a larger maze would cost frames
_FALL_SECONDS, _REFUSAL_SECONDS, _SURPRISE_SECONDS, _TAG_SECONDS = 0.16, 0.7, 0.8, 2.2
# When a rival meets a drop the whole game slows, so that it can be seen.
_SLOW_SECONDS, _SLOW_SPEEDS = 0.5, {"crash": 0.25, "lured": 0.14}
_SWERVE = 40  # degrees
PLURALS = {Thing.CRATE: say("Crates"), Thing.CRUMB: say("Crumbs")}
_FIRST_MET_IN = {Thing.CRATE: "attic", Thing.CRUMB: "crumbs"}
_DROP_LABELS = {Thing.CRATE: say("Drop a crate"), Thing.CRUMB: say("Drop a crumb")}
SHUT_AWAY = say("You have shut yourself away from the cheese.")


def ambush_rule(race: Race) -> AmbushRule:
    assert isinstance(race.rule, AmbushRule)
    return race.rule


def _way_on(search: Search, move: int) -> Direction:
    """Where the search goes next. At a dead end, the arrow points on at the wall."""
    next_move = search.move(move)
    return next_move.direction.opposite if next_move.backtrack else next_move.direction


@cache
def _teaches(stage: Stage, thing: Thing) -> bool:
    """Whether it is the first ambush in the folder that brings in crates, or crumbs."""
    ambushes = (one for one in stage.series if read(one.path).level.carry)
    return stage.folder == _FIRST_MET_IN[thing] and stage == next(ambushes, None)


class AmbushTrack(Track):
    carried: Thing

    def begin(self, race: Race, stage: Stage | None = None) -> None:
        self.rule, self.carried = ambush_rule(race), race.course.level.carried
        self.rule.requests[race.player].planned = set(self.planned)
        self._recent: list[tuple[Event, float]] = []  # each with its age in seconds
        self.is_lesson = stage is not None and _teaches(stage, self.carried)
        first_plan = (
            fewest_drops(race.course.level, race.difficulty, spare=SPARE_TICKS).plan
            if self.is_lesson
            else None
        )
        self._examples = [drop.tile for drop in first_plan.drops] if first_plan else []
        super().begin(race, stage)

    def drop(self, seat: int) -> None:
        self.rule.requests[self.race.players[seat]].pressed = True

    def plan_drop(self, tile: Tile) -> str:
        if tile in self.planned:
            self.planned.remove(tile)
        elif not self.level.is_open(tile):
            return say("Point at the floor.")
        elif tile == self.level.mouse or self.level.cheese_mask[tile]:
            return NOT_ON_START if tile == self.level.mouse else NOT_ON_CHEESE
        elif len(self.planned) < self.level.carry:
            self.planned.add(tile)
        elif self.level.carry == 1:
            self.planned = {tile}
        else:
            return say("Every {thing} has a place. Point at one to take it back.", thing=self.carried.word)
        self.rule.requests[self.race.player].planned = set(self.planned)
        return ""

    def actions(self, ui: Ui) -> list[Action]:
        race = self.race
        ui.depends_on(lambda: (len(self.rule.delays), len(self.rule.shut_away)))
        if len(race.players) > 1 or race.finished or self.is_hopeless:
            return []
        key = "enter" if ui.look.by_gamepad and not race.rule.decided else "space"
        drop = partial(self.drop, 0) if self.rule.left_to_drop(race.player) else None
        return [
            Action(_DROP_LABELS[self.carried], drop, key, self.carried.value, primary=not race.rule.decided)
        ]

    @property
    def is_hopeless(self) -> bool:
        return self.rule.shut_away >= set(self.race.players)

    @property
    def speed(self) -> float:
        if self.calm or self.race.no_clock:
            return 1
        return min(
            (_SLOW_SPEEDS.get(one.kind, 1) for one, age in self._recent if age < _SLOW_SECONDS), default=1
        )

    def animate(self, seconds: float, calm: bool) -> None:
        self._recent = [(event, age + seconds) for event, age in self._recent if age < _TAG_SECONDS]
        super().animate(seconds, calm)

    def move_puppet(self, racer: AnyRacer, seconds: float) -> None:
        """A rival that smells a crumb swings its nose about, and then swerves onto it."""
        sniffs = [
            done for event, done in self._lately("lured", _SLOW_SECONDS) if self.racer_of(event) is racer
        ]
        if sniffs and not self.calm:
            veer = _SWERVE * (1 - sniffs[0]) * math.sin(sniffs[0] * 2 * math.tau)
            self.puppets[racer].update(seconds, racer.heading, sniffing=True, veer=veer)
        else:
            super().move_puppet(racer, seconds)

    def show(self, event: Event) -> None:
        if event.kind in ("drop", "refused", "crash", "lured"):
            self._recent.append((event, 0.0))
        if event.kind == "crash" and not self.calm:
            self.puppets[self.racer_of(event)].bump(event.direction)
            self.specks.burst(event.direction.beside(event.tile), 18, "crumb")
        super().show(event)

    def words_for(self, event: Event) -> str:
        return event.reason

    def _lately(self, kind: str, seconds: float) -> list[tuple[Event, float]]:
        """Each event of this kind that is younger than so many seconds, with how far on it is, 0 to 1."""
        return [(event, age / seconds) for event, age in self._recent if event.kind == kind and age < seconds]

    def draw_under_mice(self, surface: Surface) -> None:
        race, camera, rule = self.race, self.camera, self.rule
        for rival, lane in zip(race.rivals, PAIR_LANES if len(race.rivals) > 1 else [0], strict=False):
            for tile, way in self._way_ahead(rival):
                arrow = dyed("marks/ahead", look_for(rival), self._size(0.7 if lane else 0.8), way)
                self._put(surface, arrow, in_lane(tile, 1.6 * lane))
        planned = [
            tile for request in rule.requests.values() for tile in (*request.planned, request.waiting) if tile
        ]
        self._draw_faint(surface, [*planned, *(race.ghost.driver.drops if race.ghost else ())])
        for tile in planned:
            self._stamp(surface, "drop", tile)
        if (
            self.pointed_at
            and not race.started
            and len(race.players) == 1
            and self.level.is_open(self.pointed_at)
        ):
            self._stamp(surface, "drop", self.pointed_at)
        for tile in race.hint_drops:
            if tile not in rule.delays:
                self.board.draw_mark(surface, camera, tile, "ring")
        if self.level.walls.size <= _MOST_TILES_TO_AIM:
            self._draw_aims(surface)
        falling = {event.tile: 1 - done**2 for event, done in self._lately("drop", _FALL_SECONDS)}
        heights = {} if self.calm else falling
        places: dict[Position, Thing] = {
            (row - 0.7 * heights.get((row, col), 0), col): self.carried for row, col in rule.delays
        }
        draw_things(
            surface, camera, places, seconds=self._seconds, eaten=list(filter(self._is_eaten, rule.delays))
        )

    def _draw_faint(self, surface: Surface, places: Iterable[Position]) -> None:
        draw_things(surface, self.camera, dict.fromkeys(places, self.carried), faint=True)

    def _is_eaten(self, tile: Tile) -> bool:
        """A crumb keeps its scent until every rival has been on it."""
        rivals = self.race.rivals
        return bool(rivals) and all(rival.driver.walk.first_visit(tile) <= rival.steps for rival in rivals)

    def _way_ahead(self, rival: AnyRacer) -> list[tuple[Tile, Direction]]:
        """Its next tiles, up to its next backtrack. The lesson shows all of its first dead end."""
        search = rival.driver.walk.search
        if self.race.difficulty == DIFFICULTIES[-1]:
            return []
        first = rival.steps + 1
        last = search.moves if self.is_lesson and not rival.steps else min(first + TILES_AHEAD, search.moves)
        moves = takewhile(lambda move: search.advances[move], range(first, last))
        return [(search.maze.tile(search.trail[move]), _way_on(search, move)) for move in moves]

    def _draw_aims(self, surface: Surface) -> None:
        for player, request in self.rule.requests.items():
            if player.steps + player.between_tiles and not (self.rule.is_done(player) or request.waiting):
                tile, refusal = self.rule.aim(player)
                if refusal is not NONE_LEFT and tile not in self.rule.delays:
                    self._stamp(surface, *(("way-shut", tile, 0.7) if refusal else ("drop", tile)))

    def draw_over_mice(self, ui: Ui, area: FRect) -> None:
        for event, _ in self._lately("refused", _REFUSAL_SECONDS):
            self.board.draw_mark(ui.surface, self.camera, event.tile, "cross")
        meetings = self._lately("crash", _TAG_SECONDS) + self._lately("lured", _TAG_SECONDS)
        firsts = {event.direction.beside(event.tile): (event, done) for event, done in reversed(meetings)}
        for tile, (event, done) in firsts.items():
            if (delay := self.rule.delays[tile]) > 0:
                words = say("+{count:,} moves", count=delay)
                self._draw_tag(ui, area, max(tile, event.tile), words, 1 if self.calm else min(done * 4, 1))
        for event, done in self._lately("crash", _SURPRISE_SECONDS) + self._lately(
            "lured", _SURPRISE_SECONDS
        ):
            pop = 1 if self.calm else round(math.sin(min(done * 5, 1) * 2.1) / 0.86, 1)
            size, look = self._size(1.7 * max(pop, 0.3)), look_for(self.racer_of(event))
            mark = surprise(look, size) if event.kind == "crash" else _thought_of_a_crumb(size)
            row, col = self.racer_of(event).position(1)
            self._put(
                ui.surface,
                mark,
                (row - 0.9, col - 1.2) if event.direction == Direction.UP else (row - 1.3, col),
            )
        if self._examples and not (self.rule.delays or self.race.rule.decided):
            self._draw_example(ui, self._examples[0])
        rival = self.race.rival
        if rival and self.is_lesson and not self.race.started and (way_ahead := self._way_ahead(rival)):
            (row, col), words = way_ahead[-1][0], say("{name}'s way", name=name_of(rival, self.race))
            self.draw_name(ui, area, look_for(rival), words, (row - 1.1, col + 1))
        if self.is_hopeless:
            self._draw_shut_away(ui, area)

    def _draw_example(self, ui: Ui, tile: Tile) -> None:
        """The first ambush shows where its crate belongs, and the key that drops it, in place of words."""
        height = 0 if self.calm else 0.12 * abs(math.sin(self._seconds * 3))
        self._stamp(ui.surface, "drop", tile, 1.2)
        self._draw_faint(ui.surface, [(tile[0] - height, tile[1])])
        key = "enter" if ui.look.by_gamepad else "space"
        x, y = ui.units(self.camera.to_screen((tile[0] - 0.7, tile[1])))
        cap = centred(FRect(x, y - 12, 0, 0), keycaps.width(ui.look, key), keycaps.HEIGHT)
        ui.box(cap.inflate(6, 6), theme.GOLD, 8)
        ui.keycaps(cap, key)

    def _draw_tag(self, ui: Ui, area: FRect, tile: Tile, words: str, out: float) -> None:
        """It slides out below the drop and the rival, whose surprise is above."""
        x, y = ui.units(self.camera.to_screen((tile[0] + 0.7 + 0.5 * out, tile[1])))
        tag = centred(FRect(x, y + 14, 0, 0), ui.measure(words, 18, "bold") + 20, 28)
        tag.clamp_ip(area.inflate(-8, -8))
        ui.box(tag.inflate(5, 5), theme.WELL, 12)
        ui.box(tag, theme.GOLD, 10)
        ui.text(words, tag, 18, theme.INK, "bold", "centre")

    def _draw_shut_away(self, ui: Ui, area: FRect) -> None:
        """It stands in the half of the maze where the player is not."""
        low = self.camera.to_screen(self.race.player.tile)[1] < self.camera.view.centery
        banner = centred(area, ui.measure(SHUT_AWAY, 18, "bold") + 40, 44).move(
            0, area.height / (4 if low else -4)
        )
        ui.box(banner.inflate(6, 6), theme.CREAM, 14)
        ui.box(banner, theme.ALARM, 12)
        ui.text(SHUT_AWAY, banner, 18, weight="bold", align="centre")

    def _size(self, tiles: float) -> int:
        return round(max(self.camera.art_size, 12) * tiles)

    def _stamp(self, surface: Surface, mark: str, place: Position, tiles: float = 1) -> None:
        self._put(surface, sprite(f"marks/{mark}", self._size(tiles)), place)

    def _put(self, surface: Surface, picture: Surface, place: Position) -> None:
        with self.camera.clipping(surface):
            stamp(surface, picture, self.camera.to_screen(place))


@cached_picture
def _thought_of_a_crumb(size: int) -> Surface:
    picture = sprite("marks/thought", size).copy()
    stamp(picture, sprite("crumb", round(size * 0.56)), (size // 2, round(size * 0.39)))
    return picture


def _supply_width(race: Race) -> float:
    return max(28 * race.course.level.carry + 24 * (len(race.players) > 1), 44)


def _draw_status(ui: Ui, area: FRect, track: Track, keeps_records: bool) -> None:
    def draw(ui: Ui, area: FRect) -> None:
        race, carry = track.race, track.level.carry
        width, thing = _supply_width(race), track.level.carried
        row = centred(area, min((width + 12) * len(race.players), area.width), 38)
        for spot, player in zip(grid(row, len(race.players), gap=4), race.players, strict=True):
            top = centred(cut_top(spot, 25), 28 * carry + 24 * (len(race.players) > 1), 25)
            if len(race.players) > 1:
                draw_face(ui, cut_left(top, 24), player.who, 24)
            for place in range(carry):
                is_left = place < ambush_rule(race).left_to_drop(player)
                draw_in_stock(ui, cut_left(top, 28).center, thing, is_left)
            ui.text(PLURALS[thing], spot, 11, theme.MUTED, align="centre")

    ui.live(area, draw, lambda: [len(player.drops) for player in track.race.players])


AMBUSH_STATUS = Status(_draw_status, lambda race: (_supply_width(race) + 12) * len(race.players))
