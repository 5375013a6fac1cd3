"""A race as it looks: the board, the cheeses and the mice."""

import math

from pygame import FRect, Surface

from mousegame.maze import Level
from mousegame.race.mouse import AnyRacer, Event
from mousegame.race.race import Race
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Crumbs, Puppet
from mousegame.ui.board.cheeses import FEW, draw_cheeses, draw_eaten, draw_few
from mousegame.ui.board.crumbs import Kind as CrumbKind
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.race.finder import Finder
from mousegame.ui.scenes.race.rival_thinking import Tries

SMALLEST_TILE, FOLLOWED_TILE = 13, 26  # layout units: where the whole maze would be too small, and what then
SMALLEST_SHARED_TILE = 8  # no camera can follow two players
_GIVING_WAY = 0.44  # tiles between mice that share one
_BURSTS: dict[str, tuple[int, CrumbKind]] = {
    "bump": (4, "dust"),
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
    """It outlasts a race, so that a retry has no maze to paint."""

    def __init__(self, race: Race, world: str) -> None:
        self.level = race.course.level
        self.board, self.camera = Board(self.level, world), Camera(self.level.rows, self.level.cols)
        self.frame = 0  # something always moves, be it only a tail
        self._finder = Finder(self.level, world, self.camera)
        self._seconds = 0.0
        self.begin(race)

    def begin(self, race: Race) -> None:
        self.race = race
        self.puppets = {racer.who: Puppet(racer.who) for racer in race.racers}
        self.crumbs, self.tries = Crumbs(seed=0), Tries(self.level.order)
        self.animate(0, calm=True)

    def animate(self, seconds: float, calm: bool) -> None:
        race = self.race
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

    def show(self, event: Event, calm: bool) -> None:
        if event.kind in ("new_way", "no_way"):
            self.tries.add(event)
        if calm:
            return
        if event.kind == "bump":
            self.puppets[event.who].bump(event.direction)
        kind = "finish" if (event.kind, event.who) == ("win", "rival") else event.kind
        if kind in _BURSTS:
            self.crumbs.burst(
                event.direction.beside(event.tile) if kind == "wade" else event.tile, *_BURSTS[kind]
            )

    def draw(self, ui: Ui, area: FRect, timeline: Timeline | None, blend: float) -> None:
        race, board, camera, surface = self.race, self.board, self.camera, ui.surface
        camera.place(ui.pixels(area))
        follows = camera.fit_tile < SMALLEST_TILE * ui.scale and len(race.players) == 1
        if follows:
            camera.set_tile(FOLLOWED_TILE * ui.scale)
            camera.follow(race.player.position(blend))
        else:
            camera.fit()
        if race.rival:
            board.draw(surface, camera, timeline, race.rival.driver.moment)
        else:
            board.draw(surface, camera)
        for tile in race.hint_tiles:
            board.draw_mark(surface, camera, tile, "hint")
        with camera.clipping(surface):
            self._draw_cheeses(surface)
        places = {racer: racer.position(blend) for racer in race.contenders}
        if race.ghost:
            self.puppets["ghost"].draw(surface, camera, race.ghost.position(blend))
        for racer in reversed(race.contenders):
            self.puppets[racer.who].draw(surface, camera, _giving_way(racer, places))
        with camera.clipping(surface):
            self.tries.draw(surface, camera)
        self.crumbs.draw(surface, camera)
        if follows:
            self._finder.draw(ui, area, race)

    def _draw_cheeses(self, surface: Surface) -> None:
        level, owners = self.level, self.race.rule.owners
        if len(level.cheeses) > FEW:  # so no feast
            draw_cheeses(surface, self.camera, level.cheese_mask, self._seconds, next(iter(owners), None))
            return
        for tile, eaters in owners.items():
            draw_eaten(surface, self.camera, tile, eaters if tile in self.race.rule.gone else [])
        draw_few(surface, self.camera, (tile for tile in level.cheeses if tile not in owners), self._seconds)


def _giving_way(racer: AnyRacer, places: dict[AnyRacer, tuple[float, float]]) -> tuple[float, float]:
    """Mice that share a tile move apart along its diagonal, so that each shows whichever way they run."""
    (row, col), side, aside = places[racer], -1, 0.0
    for other, place in places.items():
        if other is racer:
            side = 1
        else:
            aside += side * _GIVING_WAY / 2 * max(1 - math.dist(place, (row, col)), 0)
    return row + aside, col - aside
