"""The map as it is seen: the chapters that are in view, their stops, and the player's mouse."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import Color, FRect, Surface

from mousegame.library.journey import END, Journey, chapter_of, level_at, stop_kind, stops_of
from mousegame.phrases import say
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kinds import screens_for
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.painter import Painter, Point
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.picture_cache import artist
from mousegame.ui.scenes.journey.road import HEIGHT, PICTURES, WIDTH, draw_chapter, point_at

_HOPS = 3  # from one stop to the next
_STOPS_A_SECOND, _LONGEST_WALK = 1.1, 2.0  # the second is in seconds: on a long way, the mouse hurries
_SCROLL_RATE = 7  # the way left to scroll shrinks e-fold this many times a second
_FURTHEST_SCROLL = 1.5  # chapters
_CRUMBS = 8  # from one stop to the next
_STOP_SIZE, _MOUSE_SIZE = 52, 100


class StopLook(NamedTuple):
    title: str
    icon: str
    colour: str


_COLOURS = {"mud": "#96622e", "feast": "#c2558a", "puzzle": "#3f7fc0", "ambush": "#e2483d"}
_PLAIN_COLOUR = "#1f9e8e"


def look_of(stop: int) -> StopLook:
    level = level_at(stop).level
    kind, screens = stop_kind(level), screens_for(level)
    title, icon = (say("Mud race"), "mud") if kind == "mud" else (screens.title, screens.icon)
    return StopLook(title, icon, _COLOURS.get(kind, _PLAIN_COLOUR))


def draw_stop(ui: Painter, centre: Point, size: float, stop: int, journey: Journey) -> None:
    """A disc with the icon of its kind. Beneath it are its stars, once it has been played."""
    stars = journey.stars[stop]
    reached = stars > 0 or stop <= journey.position
    area = FRect(centre[0] - size, centre[1] - size / 2, 2 * size, 1.5 * size)
    ui.sticker(
        area, _paint_stop, look_of(stop), reached, stars, journey.is_won(stop), stop in journey.skipped
    )


def _paint_stop(
    ui: Painter, area: FRect, look: StopLook, reached: bool, stars: int, won: bool, skipped: bool
) -> None:
    size = area.width / 2
    disc = FRect(size / 2, 0, size, size)
    ui.box(disc.move(0, size * 0.07), theme.WELL, size)
    ui.box(disc, theme.INK, size)
    rim = theme.GOLD if won else theme.CREAM if reached else theme.MUTED
    ui.box(disc.scale_by(0.93), rim, size)
    ui.box(disc.scale_by(0.78), look.colour if reached else _dulled(look.colour), size)
    ui.icon(look.icon, disc.center, size * 0.5, theme.CREAM)
    if stars or skipped:
        tag = centred(FRect(size, size * 1.17, 0, 0), size * 1.24, size * 0.42)
        ui.box(tag, theme.WELL, size)
        if stars:
            ui.stars(centred(tag, tag.width, size * 0.33), stars)
        else:
            ui.text(say("Skipped"), tag, size * 0.23, theme.MUTED, "bold", "centre")


def _dulled(colour: str) -> str:
    return Color(colour).lerp(theme.FADED, 0.35).hex


class MapView:
    def __init__(self, mouse: int, chapter: int) -> None:
        self.mouse = float(mouse)  # its place on the path
        self._speed = 0.0
        self._scroll = float(chapter)  # the chapter in the middle of the view
        self._pictures: dict[tuple[int, tuple[int, int]], Future[Surface]] = {}
        self._area, self._zoom, self._left = FRect(), 1.0, 0.0

    @property
    def hop(self) -> int:
        """This goes up by one each time that the mouse lands."""
        return int(self.mouse * _HOPS)

    def update(self, seconds: float, mouse: int, chapter: int, calm: bool) -> bool:
        """Hop towards a stop, and scroll towards a chapter. Returns whether anything moved."""
        before = self.mouse, self._scroll
        way_left = mouse - self.mouse
        self._speed = max(self._speed, _STOPS_A_SECOND, way_left / _LONGEST_WALK) if way_left else 0
        self.mouse = mouse if calm else min(self.mouse + self._speed * seconds, mouse)
        scroll_left = (chapter - self._scroll) * math.exp(-_SCROLL_RATE * seconds)
        # To a distant chapter the view jumps, since drawing all of those between would make it stutter.
        glides = 1 / WIDTH < abs(scroll_left) < _FURTHEST_SCROLL and not calm
        self._scroll = chapter - scroll_left if glides else chapter
        return (self.mouse, self._scroll) != before

    def draw(
        self,
        ui: Ui,
        area: FRect,
        journey: Journey,
        chosen: int,
        signpost: int,
        click: Callable[[int], object],
    ) -> None:
        """`area` has the shape of one picture, or is wider. The signpost stands just before that stop."""
        chapters = self._draw_scenery(ui, area)
        stops = [stop for chapter in chapters for stop in stops_of(chapter)]
        for stop in [*stops, END] if chapter_of(END) in chapters else stops:
            self._draw_crumbs(ui, stop)
        for stop in stops:
            centre, size = self._on_screen(point_at(stop)), _STOP_SIZE * self._zoom
            disc = centred(FRect(centre, (0, 0)), size, size)
            ui.controls.listed.append(Control(stop, disc, partial(click, stop), focusable=False))
            if stop == chosen:
                ui.box(disc.move(0, size * 0.03).scale_by(1.42), theme.INK, size)
                ui.box(disc.move(0, size * 0.03).scale_by(1.34), "#ffffff", size)
            draw_stop(ui, centre, size * (1.1 if stop in (chosen, ui.controls.hover) else 1), stop, journey)
        cheese = self._box(FRect(chapter_of(END) * WIDTH + 290, 140, 220, 180))
        ui.controls.listed.append(Control(END, cheese, partial(click, END), focusable=False))
        self._draw_sprite(ui, "signpost", self.signpost_area(signpost))
        self._draw_mouse(ui, journey.is_complete)
        if isinstance(hovered := ui.controls.hover, int) and hovered in stops and hovered != chosen:
            self._draw_name(ui, hovered)

    def signpost_area(self, stop: int) -> FRect:
        x, y = point_at(stop - 0.5)
        return self._box(FRect(x - 2, y - 56, 52, 52))

    def _draw_scenery(self, ui: Ui, area: FRect) -> range:
        """Returns the chapters in view."""
        height = ui.pixels(area).height
        size = round(height * WIDTH / HEIGHT), height
        self._area, self._zoom = area, size[0] / ui.scale / WIDTH
        seen = area.width / self._zoom
        self._left = max(min((self._scroll + 0.5) * WIDTH - seen / 2, len(PICTURES) * WIDTH - seen), 0)
        shown = range(int(self._left // WIDTH), min(math.ceil((self._left + seen) / WIDTH), len(PICTURES)))
        # The chapters just out of view are drawn meanwhile, so that scrolling does not wait for them.
        wanted = [(chapter, size) for chapter in (*shown, shown.stop, shown.start - 1)]
        for key in self._pictures.keys() - wanted:
            self._pictures[key].cancel()
        self._pictures = {
            key: self._pictures.get(key) or artist.submit(draw_chapter, *key)
            for key in wanted
            if 0 <= key[0] < len(PICTURES)
        }
        left, top = round(self._on_screen((0, 0))[0] * ui.scale), ui.pixels(area).top
        for chapter in shown:
            ui.surface.blit(self._pictures[chapter, size].result(), (left + chapter * size[0], top))
        doorway = sprite("journey/doorway", height)
        for chapter in range(max(shown.start, 1), min(shown.stop + 1, len(PICTURES))):
            ui.surface.blit(doorway, (left + chapter * size[0] - height // 2, top))
        return shown

    def _draw_crumbs(self, ui: Ui, stop: int) -> None:
        """The mouse leaves a trail of crumbs. These are the ones on the way to this stop."""
        for place in (stop - step / _CRUMBS for step in range(1, _CRUMBS)):
            if -0.5 < place < self.mouse:
                crumb = centred(FRect(self._on_screen(point_at(place)), (0, 0)), 0, 0)
                self._draw_sprite(ui, "crumb", crumb.inflate(13 * self._zoom, 13 * self._zoom))

    def _draw_mouse(self, ui: Ui, cheering: bool) -> None:
        x, y = point_at(self.mouse)
        from_stop = abs(self.mouse - round(self.mouse))
        on_disc = 0 if self.mouse > END - 0.5 else max(1 - 4 * from_stop, 0)
        y -= 21 * on_disc + 22 * abs(math.sin(math.pi * _HOPS * self.mouse))
        pose = "mouse-hopping" if from_stop else "mouse-cheering" if cheering else "mouse"
        feet = FRect(x - _MOUSE_SIZE * 0.54, y - _MOUSE_SIZE * 0.92, _MOUSE_SIZE, _MOUSE_SIZE)
        self._draw_sprite(ui, pose, self._box(feet))

    def _draw_name(self, ui: Ui, stop: int) -> None:
        title, (x, y) = level_at(stop).title, point_at(stop)
        tag = centred(FRect(self._on_screen((x, y - 44)), (0, 0)), ui.measure(title, 14, "bold") + 18, 24)
        tag.clamp_ip(self._area)
        ui.box(tag, theme.WELL, 8)
        ui.text(title, tag, 14, weight="bold", align="centre")

    def _draw_sprite(self, ui: Ui, name: str, area: FRect) -> None:
        ui.image(sprite(f"journey/{name}", round(area.width * ui.scale)), area.center)

    def _on_screen(self, point: Point) -> Point:
        return self._area.left + (point[0] - self._left) * self._zoom, self._area.top + point[1] * self._zoom

    def _box(self, box: FRect) -> FRect:
        return FRect(self._on_screen(box.topleft), (box.width * self._zoom, box.height * self._zoom))
