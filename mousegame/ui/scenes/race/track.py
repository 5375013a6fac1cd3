"""A race as it looks: the board, the cheeses and the mice."""

import math

from pygame import FRect, Surface

from mousegame.maze import Level, Tile
from mousegame.phrases import say
from mousegame.race.mouse import AnyRacer, Event
from mousegame.race.race import Race
from mousegame.race.walk import Walk
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Crumbs, Puppet
from mousegame.ui.board.cheeses import FEW, draw_cheeses, draw_eaten, draw_few
from mousegame.ui.board.crumbs import Kind as CrumbKind
from mousegame.ui.board.puppet import COLOURS
from mousegame.ui.kit import theme
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.dialogs import BLINK
from mousegame.ui.scenes.race.finder import Finder
from mousegame.ui.scenes.race.pencil import Pencil
from mousegame.ui.scenes.race.rival_thinking import Tries

SMALLEST_TILE, FOLLOWED_TILE = 13, 26  # layout units: where the whole maze would be too small, and what then
SMALLEST_SHARED_TILE = 8  # no camera can follow two players
TEACHING_LEVELS = 3
_GIVING_WAY = 0.44  # tiles between mice that share one
_BURSTS: dict[str, tuple[int, CrumbKind]] = {
    "bump": (4, "dust"),
    "drop": (10, "dust"),
    "wade": (9, "mud"),
    "eat": (16, "crumb"),
    "win": (60, "confetti"),
    "finish": (16, "crumb"),
}


def fits_two(level: Level, ui: Ui, area: FRect) -> bool:
    camera = Camera(level.rows, level.cols)
    camera.place(ui.pixels(area))
    return camera.fit_tile >= SMALLEST_SHARED_TILE * ui.scale


class Track:
    """It outlasts a race, so that a retry has no maze to paint. An ambush has a subclass."""

    has_crates = False

    def __init__(self, race: Race, world: str) -> None:
        self.level = race.course.level
        self.board, self.camera = Board(self.level, world), Camera(self.level.rows, self.level.cols)
        self.frame = 0  # something always moves, be it only a tail
        self._finder = Finder(self.level, world, self.camera)
        self._seconds = 0.0
        self.planned: set[Tile] = set()  # for crates; like pencil lines, they stay for a retry
        self.pointed_at: Tile | None = None
        self.pencil = Pencil(self.level)
        self.board.layer = self.pencil.layer
        self._timeline: tuple[Walk, Job[Timeline]] | None = None
        self.begin(race)

    def begin(self, race: Race, lesson: int = 0) -> None:
        """`lesson` is the level's place in its world until the player has two stars on it, or else 0."""
        self.is_lesson, self._is_new = lesson == 1, 0 < lesson <= TEACHING_LEVELS
        self.race, self._explains_dead_end = race, self._is_new
        self.puppets = {racer.who: Puppet(racer.who) for racer in race.racers}
        self.crumbs, self.tries = Crumbs(seed=0), Tries(self.level.order)
        self.animate(0, calm=True)

    def animate(self, seconds: float, calm: bool) -> None:
        race, self.calm = self.race, calm
        self._seconds += 0 if calm else seconds
        self.frame += 1
        self.crumbs.update(seconds)
        self.tries.update(seconds)
        for racer in race.racers:
            self.puppets[racer.who].update(
                seconds,
                racer.heading,
                racer.moving,
                winding=racer is race.rival and racer.driver.winding,
                nibbling=not racer.moving and bool(self.level.cheese_mask[racer.next_tile]),
                calm=calm,
                wading=bool(self.level.mud[racer.next_tile]),
            )

    def show(self, event: Event) -> None:
        if event.kind in ("new_way", "way_back"):
            self.tries.add(event)
        if self.calm:
            return
        if event.kind == "bump":
            self.puppets[event.who].bump(event.direction)
        kind = "finish" if (event.kind, event.who) == ("win", "rival") else event.kind
        if kind in _BURSTS:
            self.crumbs.burst(
                event.direction.beside(event.tile) if kind == "wade" else event.tile, *_BURSTS[kind]
            )

    def words_for(self, event: Event) -> str:
        """Words for what would otherwise look like a fault: a rival that turns back, or does not start."""
        race = self.race
        if event.kind == "start" and race.rival and race.schedule.wait_at_start:
            if race.course.walk.queue_search:
                return say("It searches first, and then runs the route that it found.")
            return say("It will meet no dead end here, so it gives you a head start.")
        if event.kind == "dead_end" and self._explains_dead_end:
            self._explains_dead_end = False
            return say("A dead end! It backtracks to the last fork with an untried way.")
        return ""

    def draw(self, ui: Ui, area: FRect, blend: float) -> None:
        race, board, camera, surface = self.race, self.board, self.camera, ui.surface
        camera.place(ui.pixels(area))
        follows = camera.fit_tile < SMALLEST_TILE * ui.scale and len(race.players) == 1
        if follows:
            camera.set_tile(FOLLOWED_TILE * ui.scale)
            camera.follow(self.pencil.cursor if self.pencil.in_hand else race.player.position(blend))
        else:
            camera.fit()
        if race.rival:
            board.draw(surface, camera, self._timeline_of(race.rival.driver.walk), race.rival.driver.moment)
        else:
            board.draw(surface, camera)
        for tile in race.hint_tiles:
            board.draw_mark(surface, camera, tile, "hint")
        with camera.clipping(surface):
            self._draw_cheeses(surface)
        self.draw_under_mice(surface)
        places = {racer: racer.position(blend) for racer in race.contenders}
        if race.ghost:
            self.puppets["ghost"].draw(surface, camera, race.ghost.position(blend))
        for racer in reversed(race.contenders):
            self.puppets[racer.who].draw(surface, camera, _giving_way(racer, places))
        with camera.clipping(surface):
            self.tries.draw(surface, camera)
        self.crumbs.draw(surface, camera)
        if self._is_new and not race.started and len(race.players) == 1:
            row, col = self.level.mouse
            self.draw_name(ui, area, "player", say("You"), (row + 0.8 + 14 * ui.scale / camera.tile, col))
        self.draw_over_mice(ui, area)
        if self.pencil.in_hand:
            board.draw_mark(surface, camera, self.pencil.cursor, "cursor")
        if follows:
            self._finder.draw(ui, area, race)

    def draw_name(self, ui: Ui, area: FRect, who: str, words: str, place: tuple[float, float]) -> None:
        """A label in a mouse's colour, for a player who is new to the game."""
        tag = centred(
            FRect(ui.units(self.camera.to_screen(place)), (0, 0)), ui.measure(words, 13, "bold") + 14, 20
        )
        tag.clamp_ip(area.inflate(-6, -6))
        ui.box(tag.inflate(4, 4), COLOURS[who], 9)
        ui.box(tag, theme.WELL, 7)
        ui.text(words, tag, 13, weight="bold", align="centre")

    def _timeline_of(self, walk: Walk) -> Timeline | None:
        """The rival's thread and paw prints. On a huge maze they come late, and the race does not wait."""
        if not self._timeline or self._timeline[0] is not walk:
            self._timeline = walk, Job(lambda progress: Timeline(walk.shown))
            self._timeline[1].done(BLINK)
        job = self._timeline[1]
        return job.result() if job.done() else None

    def _draw_cheeses(self, surface: Surface) -> None:
        level, owners = self.level, self.race.rule.owners
        if len(level.cheeses) > FEW:  # so no feast
            draw_cheeses(surface, self.camera, level.cheese_mask, self._seconds, next(iter(owners), None))
            return
        for tile, eaters in owners.items():
            draw_eaten(surface, self.camera, tile, eaters if tile in self.race.rule.gone else [])
        draw_few(surface, self.camera, (tile for tile in level.cheeses if tile not in owners), self._seconds)

    # A plain race has nothing to do in the rest. They are for a kind of level with more on its floor.

    @property
    def speed(self) -> float:
        """How fast the game's time runs. It is less than 1 in slow motion."""
        return 1

    @property
    def is_hopeless(self) -> bool:
        """Whether no player can reach a cheese any more."""
        return False

    def actions(self, ui: Ui) -> list[Action]:
        return []

    def drop(self, seat: int) -> None:
        """That player asks for a crate to be dropped."""

    def plan_crate(self, tile: Tile) -> str:
        """Mark a tile for a crate, or take its mark away. Returns why not, if it cannot be done."""
        return ""

    def draw_under_mice(self, surface: Surface) -> None:
        pass

    def draw_over_mice(self, ui: Ui, area: FRect) -> None:
        pass


def _giving_way(racer: AnyRacer, places: dict[AnyRacer, tuple[float, float]]) -> tuple[float, float]:
    """Mice that share a tile move apart along its diagonal, so that each shows whichever way they run."""
    (row, col), side, aside = places[racer], -1, 0.0
    for other, place in places.items():
        if other is racer:
            side = 1
        else:
            aside += side * _GIVING_WAY / 2 * max(1 - math.dist(place, (row, col)), 0)
    return row + aside, col - aside
