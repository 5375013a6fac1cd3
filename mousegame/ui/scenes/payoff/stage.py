"""The picture of a replay at any of its moments. The window, the result and the GIF all draw this one."""

import math

import pygame
from pygame import FRect, Rect, Surface

from mousegame.maze import Mask, Tile
from mousegame.maze.things import Thing
from mousegame.phrases import say
from mousegame.ui.board import Board, Camera, Puppet
from mousegame.ui.board.camera import Position
from mousegame.ui.board.cast import COLOURS, Mood, badge, portrait, surprise
from mousegame.ui.board.puppet import draw_together
from mousegame.ui.board.sprites import rasterise, sprite, stamp
from mousegame.ui.board.things import draw_things
from mousegame.ui.board.threads import SearchAt
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred, cut_left
from mousegame.ui.kit.painter import Painter
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.picture_cache import cached_picture
from mousegame.ui.scenes.payoff.replay import Replay, Runner

_POP_SECONDS = 0.28
_SHORT_OF_PLATE = 1.0  # tiles: the rival stops with its nose at the plate, so that the plate can be seen
_BUBBLE_TILES, _BUBBLE_UNITS = 2.0, (52, 84)  # the size of a face's bubble, and the least and most that it is
_SIDES = (0, -1), (1, 0), (-1, 0), (0, 1), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)  # best first


class ReplayStage:
    def __init__(self, replay: Replay, world: str) -> None:
        self.replay, level = replay, replay.level
        self.board, self.camera = Board(level, world), Camera(level.rows, level.cols)
        self._puppets = [Puppet(runner.look) for runner in replay.runners]
        self._cheeses: tuple[list[Tile], Mask] = [], level.cheese_mask
        self.seconds = 0.0
        self.seek(0)

    def seek(self, seconds: float) -> None:
        replay, passed, self.seconds = self.replay, seconds - self.seconds, seconds
        over = seconds >= replay.seconds
        for runner, puppet in zip(replay.runners, self._puppets, strict=True):
            moment, has_arrived = runner.moment(seconds), runner is replay.rival and seconds >= replay.arrives
            puppet.update(
                max(passed, 0),
                runner.heading(moment, replay.level),
                moving=moment != runner.moment(seconds + 0.02),
                nibbling=has_arrived and bool(replay.blame),
                sniffing=has_arrived,
                calm=over or passed <= 0,
            )

    def draw(self, ui: Painter, area: FRect) -> None:
        replay, camera, surface, seconds = self.replay, self.camera, ui.surface, self.seconds
        camera.place(ui.pixels(area))
        first, *others = (
            SearchAt(one.timeline, one.moment(seconds)) for one in replay.runners if one.timeline
        )
        self.board.draw(surface, camera, *first, partner=next(iter(others), None))
        with camera.clipping(surface):
            self._draw_plates(surface)
            self._draw_things(surface)
            if replay.blame and seconds >= replay.blame.seconds:
                self._draw_ring(ui, replay.blame.tile, seconds - replay.blame.seconds)
            places = map(self._place_of, replay.runners)
            draw_together(surface, camera, list(zip(self._puppets, places, strict=True)))
            self._draw_faces(ui)

    def _place_of(self, runner: Runner) -> Position:
        moment = runner.moment(self.seconds)
        last = runner.moments[-1]
        if runner.timeline and math.dist(runner.position(last), self.replay.plate) < _SHORT_OF_PLATE:
            last = math.ceil(last)
            moment = min(moment, max(last - _SHORT_OF_PLATE, 0))
        return runner.position(moment)

    def _draw_plates(self, surface: Surface) -> None:
        replay, camera = self.replay, self.camera
        gone = [tile for tile, seconds in replay.eaten.items() if seconds <= self.seconds]
        if gone != self._cheeses[0]:
            self._cheeses = gone, replay.level.cheese_mask.copy()
            for tile in gone:
                self._cheeses[1][tile] = False
        for tile in gone:
            is_bitten = replay.blame and tile == replay.plate
            picture = sprite("cheese-eaten" if is_bitten else "plate", max(round(camera.art_size * 1.3), 26))
            stamp(surface, picture, camera.to_screen(tile))
            if tile in replay.eaters and tile != replay.plate:
                face = badge(replay.eaters[tile], round(picture.width * 0.75))
                stamp(surface, face, camera.to_screen((tile[0] - 0.3, tile[1])))
        self.board.draw_cheeses(surface, camera, self._cheeses[1], 0)

    def _draw_things(self, surface: Surface) -> None:
        replay, seconds = self.replay, self.seconds
        things = {tile: one for tile, one in replay.things.items() if replay.dropped.get(tile, 0) <= seconds}
        searches = [(one.timeline.search, one.moment(seconds)) for one in replay.runners if one.timeline]
        eaten = [
            tile
            for tile, thing in things.items()
            if thing is Thing.CRUMB
            and all(search.first_visit[search.maze.cell(tile)] <= moment for search, moment in searches)
        ]
        draw_things(surface, self.camera, things, eaten=eaten)

    def _draw_ring(self, ui: Painter, tile: Tile, age: float) -> None:
        """It closes in on the tile, which draws the eye there."""
        size = max(self.camera.art_size * 1.7, 34 * ui.scale)
        ring = sprite("marks/ring", round(size))
        if (left := 1 - age / _POP_SECONDS) > 0:
            ring = pygame.transform.smoothscale_by(ring, 1 + 2 * left**2)
        stamp(ui.surface, ring, self.camera.to_screen(tile))

    def _draw_faces(self, ui: Painter) -> None:
        """Each is set where it ends, clear of the plate, the mice and the other faces."""
        replay, camera, (least, most) = self.replay, self.camera, _BUBBLE_UNITS
        size = round(min(max(camera.tile * _BUBBLE_TILES, least * ui.scale), most * ui.scale))
        last_places = {one.look: one.position(one.moments[-1]) for one in replay.runners}
        rival = replay.rival.position(max(replay.rival.moments[-1] - _SHORT_OF_PLATE, 0))
        kept_clear = [rival, *last_places.values(), *replay.things, *replay.eaters]
        kept_clear += [replay.blame.tile] if replay.blame else []
        body = max(camera.art_size, 20)
        taken = [Rect(0, 0, body, body).move_to(center=camera.to_screen(place)) for place in kept_clear]
        faces: list[tuple[Surface, Position, float]]
        if replay.blame:
            faces = [
                (_bubble(replay.rival.look, "cheering", size), rival, replay.arrives),
                (_bubble(replay.player, "beaten", size), last_places[replay.player], replay.arrives + 0.15),
            ]
        else:
            faces = [
                (surprise(replay.rival.look, size), rival, replay.arrives),
                (_bubble(replay.player, "cheering", size), next(iter(replay.eaten)), 0),
            ]
        for picture, place, seconds in faces:
            source = camera.to_screen(place)
            taken.append(spot := _room_beside(source, size, body, camera.view, taken))
            if (age := self.seconds - seconds) >= 0:
                _pop(ui.surface, picture, source, spot.center, age / _POP_SECONDS)

    def draw_caption(self, ui: Ui, area: FRect) -> None:
        """Why the race was lost, or the count of wasted moves, beside a face."""
        replay, side = self.replay, min(area.height, 64)
        pixels = round(side * ui.scale)
        if replay.blame:
            row = centred(area, min(ui.measure(replay.blame.words, 19) + side + 14, area.width), area.height)
            ui.image(portrait(replay.player, pixels, "beaten"), cut_left(row, side, 10).center)
            ui.caption(replay.blame.words, row, 19, theme.GOLD, "left")
            return
        words = say("wasted moves") if replay.wasted() else say("Too late for the cheese!")
        digits = ui.measure(f"{replay.wasted():,}", 40, "bold") + 10 if replay.wasted() else 0
        row = centred(area, side + 12 + digits + ui.measure(words, 19) + 2, area.height)
        mood: Mood = "beaten" if self.seconds >= replay.arrives else "portrait"
        ui.image(portrait(replay.rival.look, pixels, mood), cut_left(row, side, 12).center)
        if digits:
            count = f"{replay.wasted(self.seconds):,}"
            ui.figure(count, cut_left(row, digits - 10, 10), 40, theme.GOLD, "bold", "right")
        ui.text(words, row, 19)


def _room_beside(point: tuple[int, int], size: int, body: int, view: Rect, taken: list[Rect]) -> Rect:
    """The square beside a mouse that covers the least of what is taken."""
    reach, square = (size + body) / 2, Rect(0, 0, size, size)
    spots = (
        square.move_to(center=(point[0] + x * reach, point[1] + y * reach)).clamp(view) for x, y in _SIDES
    )
    return min(spots, key=lambda spot: sum(math.prod(spot.inflate(-6, -6).clip(one).size) for one in taken))


def _pop(
    surface: Surface, picture: Surface, source: tuple[int, int], goal: tuple[int, int], done: float
) -> None:
    """It springs out from its source, and grows a little too large before it settles."""
    if done >= 1:
        stamp(surface, picture, goal)
        return
    spring = math.sin(done * 2.1) / math.sin(2.1)
    x, y = pygame.Vector2(source).lerp(goal, min(spring, 1))
    stamp(surface, pygame.transform.smoothscale_by(picture, max(spring, 0.2)), (round(x), round(y)))


@cached_picture
def _bubble(look: str, mood: Mood, size: int) -> Surface:
    """A face on a disc. Whoever cheers has the cheese."""
    disc = (
        f'<circle cx="32" cy="31" r="30" fill="{theme.WELL}"/>'
        f'<circle cx="32" cy="31" r="27" fill="{theme.BUTTON}" stroke="{COLOURS[look]}" stroke-width="3.5"/>'
    )
    picture = rasterise(f'<svg width="64" height="64">{disc}</svg>', size)
    stamp(picture, portrait(look, round(size * 0.78), mood), (size // 2, round(size * 0.46)))
    if mood == "cheering":
        stamp(picture, portrait("cheese", round(size * 0.46)), (round(size * 0.76), round(size * 0.78)))
    return picture
