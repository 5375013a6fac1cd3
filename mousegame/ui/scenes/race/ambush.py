"""What the screens show of an ambush: the crates, where the next would land, and the rival's surprise."""

import math
from functools import partial
from itertools import takewhile

from pygame import FRect, Surface

from mousegame.maze import Direction, Tile
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.ambush import NONE_LEFT, NOT_ON_CHEESE, NOT_ON_START, AmbushRule
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.lineup import Lineup
from mousegame.race.mouse import Event
from mousegame.race.pacing import DIFFICULTIES, SPARE_TICKS, TICKS_PER_SECOND
from mousegame.race.race import Race
from mousegame.race.race_course import RaceCourse
from mousegame.saves.saves import Saves
from mousegame.search import Search
from mousegame.ui.board import Route
from mousegame.ui.board.crates import draw_crates
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.kit import keycaps, theme
from mousegame.ui.kit.layout import centred, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.race.players import draw_face, name_of
from mousegame.ui.scenes.race.records import Facts, record_facts
from mousegame.ui.scenes.race.story import Line, Story, margin_text
from mousegame.ui.scenes.race.track import Track

TILES_AHEAD = 5  # of the rival's walk, shown on easy and normal
_MOST_TILES_TO_AIM = 10_000  # aiming searches at every step, which on a larger maze would cost frames
_FALL_SECONDS, _REFUSAL_SECONDS, _SURPRISE_SECONDS, _TAG_SECONDS = 0.16, 0.7, 0.8, 2.2
_SLOW_SECONDS, _SLOW_SPEED = 0.5, 0.25  # after a crash the whole game slows, so that the crash can be seen
_SHUT_AWAY = say("You have shut yourself away from the cheese.")


def _rule(race: Race) -> AmbushRule:
    assert isinstance(race.rule, AmbushRule)
    return race.rule


def _way_on(search: Search, move: int) -> Direction:
    """Where the search goes next. At a dead end, the arrow points on at the wall."""
    next_move = search.move(move)
    return next_move.direction.opposite if next_move.backtrack else next_move.direction


def _moves(count: int) -> str:
    return say("{count:,} moves", count=count)


class AmbushTrack(Track):
    has_crates = True

    def begin(self, race: Race, lesson: int = 0) -> None:
        self.rule = _rule(race)
        self.rule.requests[race.player].planned = set(self.planned)
        self._recent: list[tuple[Event, float]] = []  # each with its age in seconds
        first_plan = (
            fewest_drops(race.course.level, race.difficulty, spare=SPARE_TICKS).plan if lesson == 1 else None
        )
        self._examples = [drop.tile for drop in first_plan.drops] if first_plan else []
        super().begin(race, lesson)

    def drop(self, seat: int) -> None:
        self.rule.requests[self.race.players[seat]].pressed = True

    def plan_crate(self, tile: Tile) -> str:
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
            return say("Every crate has a place. Point at one to take it back.")
        self.rule.requests[self.race.player].planned = set(self.planned)
        return ""

    def actions(self, ui: Ui) -> list[Action]:
        race = self.race
        ui.depends_on(lambda: (len(self.rule.delays), len(self.rule.shut_away)))
        if len(race.players) > 1 or race.finished or self.is_hopeless:
            return []
        key = "enter" if ui.look.by_gamepad and not race.rule.decided else "space"
        drop = partial(self.drop, 0) if self.rule.left_to_drop(race.player) else None
        return [Action(say("Drop a crate"), drop, key, "crate", primary=not race.rule.decided)]

    @property
    def is_hopeless(self) -> bool:
        return self.rule.shut_away >= set(self.race.players)

    @property
    def speed(self) -> float:
        crashing = any(event.kind == "crash" and age < _SLOW_SECONDS for event, age in self._recent)
        return _SLOW_SPEED if crashing and not (self.calm or self.race.no_clock) else 1

    def animate(self, seconds: float, calm: bool) -> None:
        self._recent = [(event, age + seconds) for event, age in self._recent if age < _TAG_SECONDS]
        super().animate(seconds, calm)

    def show(self, event: Event) -> None:
        if event.kind in ("drop", "refused", "crash"):
            self._recent.append((event, 0.0))
        if event.kind == "crash" and not self.calm:
            self.puppets["rival"].bump(event.direction)
            self.crumbs.burst(event.direction.beside(event.tile), 18, "crumb")
        super().show(event)

    def words_for(self, event: Event) -> str:
        return event.reason

    def _lately(self, kind: str, seconds: float) -> list[tuple[Event, float]]:
        """Each event of this kind that is younger than so many seconds, with how far on it is, 0 to 1."""
        return [(event, age / seconds) for event, age in self._recent if event.kind == kind and age < seconds]

    def draw_under_mice(self, surface: Surface) -> None:
        race, camera, rule = self.race, self.camera, self.rule
        for tile, way in self._way_ahead():
            self._stamp(surface, "ahead", tile, 0.8, way)
        planned = [
            tile for request in rule.requests.values() for tile in (*request.planned, request.waiting) if tile
        ]
        draw_crates(surface, camera, [*planned, *(race.ghost.driver.drops if race.ghost else ())], faint=True)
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
        draw_crates(
            surface, camera, [(row - 0.7 * heights.get((row, col), 0), col) for row, col in rule.delays]
        )

    def _way_ahead(self) -> list[tuple[Tile, Direction]]:
        """The rival's next tiles, up to its next backtrack. The lesson shows all of its first dead end."""
        race, search = self.race, self.rule.walk.search
        if not race.rival or race.difficulty == DIFFICULTIES[-1]:
            return []
        first = race.rival.steps + 1
        last = (
            search.moves
            if self.is_lesson and not race.rival.steps
            else min(first + TILES_AHEAD, search.moves)
        )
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
        for event, done in self._lately("crash", _TAG_SECONDS):
            crate = event.direction.beside(event.tile)
            if (delay := self.rule.delays[crate]) > 0:
                words = say("+{count:,} moves", count=delay)
                self._draw_tag(ui, area, crate, words, 0 if self.calm else min(done * 4, 1))
        for event, done in self._lately("crash", _SURPRISE_SECONDS):
            pop = 1 if self.calm else round(math.sin(min(done * 5, 1) * 2.1) / 0.86, 1)
            self._stamp(ui.surface, "surprise", (event.tile[0] - 0.9, event.tile[1]), 1.7 * max(pop, 0.3))
        if self._examples and not (self.rule.delays or self.race.rule.decided):
            self._draw_example(ui, self._examples[0])
        if self.is_lesson and not self.race.started and (way_ahead := self._way_ahead()):
            row, col = way_ahead[-1][0]
            self.draw_name(ui, area, "rival", say("Rival's way"), (row - 1.1, col + 1))
        if self.is_hopeless:
            self._draw_shut_away(ui, area)

    def _draw_example(self, ui: Ui, tile: Tile) -> None:
        """The first ambush shows where its crate belongs, and the key that drops it, in place of words."""
        height = 0 if self.calm else 0.12 * abs(math.sin(self._seconds * 3))
        self._stamp(ui.surface, "drop", tile, 1.2)
        draw_crates(ui.surface, self.camera, [(tile[0] - height, tile[1])], faint=True)
        key = "enter" if ui.look.by_gamepad else "space"
        x, y = ui.units(self.camera.to_screen((tile[0] - 0.7, tile[1])))
        cap = centred(FRect(x, y - 12, 0, 0), keycaps.width(ui.look, key), keycaps.HEIGHT)
        ui.box(cap.inflate(6, 6), theme.GOLD, 8)
        ui.keycaps(cap, key)

    def _draw_tag(self, ui: Ui, area: FRect, tile: Tile, words: str, out: float) -> None:
        """It slides out below the crate, since the rival's surprise is above."""
        x, y = ui.units(self.camera.to_screen((tile[0] + 0.5 + 0.6 * out, tile[1])))
        tag = centred(FRect(x, y + 14, 0, 0), ui.measure(words, 18, "bold") + 20, 28)
        tag.clamp_ip(area.inflate(-8, -8))
        ui.box(tag.inflate(5, 5), theme.WELL, 12)
        ui.box(tag, theme.GOLD, 10)
        ui.text(words, tag, 18, theme.INK, "bold", "centre")

    def _draw_shut_away(self, ui: Ui, area: FRect) -> None:
        """It stands in the half of the maze where the player is not."""
        low = self.camera.to_screen(self.race.player.tile)[1] < self.camera.view.centery
        banner = centred(area, ui.measure(_SHUT_AWAY, 18, "bold") + 40, 44).move(
            0, area.height / (4 if low else -4)
        )
        ui.box(banner.inflate(6, 6), theme.CREAM, 14)
        ui.box(banner, theme.ALARM, 12)
        ui.text(_SHUT_AWAY, banner, 18, weight="bold", align="centre")

    def _stamp(
        self,
        surface: Surface,
        mark: str,
        place: tuple[float, float],
        size: float = 1,
        way: int = Direction.DOWN,
    ) -> None:
        picture = sprite(f"marks/{mark}", round(max(self.camera.art_size, 12) * size), way)
        with self.camera.clipping(surface):
            stamp(surface, picture, self.camera.to_screen(place))


def ambush_facts(course: RaceCourse, saves: Saves, lineup: Lineup) -> Facts:
    return [
        (say("Crates"), str(course.level.carry)),
        (say("With no crates"), _moves(course.search.moves)),
        *record_facts(saves, course, saves.settings.no_clock),
    ]


def draw_ambush_status(ui: Ui, area: FRect, track: Track, keeps_records: bool) -> None:
    def draw(ui: Ui, area: FRect) -> None:
        race, carry = track.race, track.level.carry
        width = 28 * carry + (24 + 54) * (len(race.players) > 1)
        row = centred(area, min((width + 12) * len(race.players), area.width), 38)
        for spot, player in zip(grid(row, len(race.players), gap=4), race.players, strict=True):
            top = centred(cut_top(spot, 25), width, 25)
            if len(race.players) > 1:
                draw_face(ui, cut_left(top, 24), player.who, 24)
            for place in range(carry):
                colour = theme.GOLD if place < _rule(race).left_to_drop(player) else theme.BUTTON
                ui.icon("crate", cut_left(top, 28).center, 24, colour)
            ui.text(say("Crates"), spot.inflate(20, 0), 11, theme.MUTED, align="centre")

    ui.live(area, draw, lambda: [len(player.drops) for player in track.race.players])


def tell_of_ambush(story: Story, race: Race, progress: Progress) -> None:
    rule, plain = _rule(race), race.course.search
    story.crates = tuple(rule.delays)
    if race.rival and rule.delays:
        story.lines[-1] = story.lines[-1]._replace(name=say("Rival, with crates"), in_moves=True)
        way = Route(plain.maze.tiles(plain.trail))
        story.lines.append(
            Line(say("Rival, without"), way, plain.moves, theme.SHORTEST, "dotted", {}, [], in_moves=True)
        )
    if race.rival:
        story.add(_effect(race, rule), theme.CREAM)
    if len(race.players) == 1 and race.player.arrivals:
        story.add(margin_text(race.result()))
    for player in race.players if len(race.players) > 1 else ():
        if player.arrivals:
            time = seconds_text(min(player.arrivals.values()) / TICKS_PER_SECOND)
            story.add(say("{name} took {time}.", name=name_of(player.who, race), time=time), theme.CREAM)


def _effect(race: Race, rule: AmbushRule) -> str:
    """What the crates did to the rival's walk."""
    plain, crated = race.course.search.moves, rule.walk.moves
    if len(race.players) == 1 and rule.shut_away:
        return _SHUT_AWAY
    if not rule.delays:
        return (
            say("No crate was dropped, and the rival is faster.")
            if race.winner == "rival"
            else say("It took no crate at all.")
        )
    if crated == plain:
        return say("Your crates did not make the rival's walk any longer.")
    if crated < plain:
        return say("Your crates saved the rival {saved}.", saved=_moves(plain - crated))
    if race.winner == "rival":
        return say("You cost the rival {cost}, but it was not enough.", cost=_moves(crated - plain))
    return say(
        "You cost the rival {cost}: {crated:,} in place of {plain:,}.",
        cost=_moves(crated - plain),
        crated=crated,
        plain=plain,
    )
