"""The map as it is seen: the chapters that are in view, their stops, and the player's mouse."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from mousegame.library.journey import END, Journey, chapter_of, level_at, stops_of
from mousegame.library.meetings import BOLT, CRUMB, CURLY, PAIR, SNOOT, TOCK, MapMeeting, meeting_places
from mousegame.maze import DEFAULT_ORDER, directions
from mousegame.ui.board.sprites import sprite
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.layout import centred, grid
from mousegame.ui.kit.painter import Point
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.picture_cache import artist
from mousegame.ui.scenes.journey.road import HEIGHT, PICTURES, WIDTH, draw_chapter, point_at
from mousegame.ui.scenes.journey.stops import draw_stop
from mousegame.ui.scenes.menus.faces import draw_faces, prize

_HOPS = 3  # from one stop to the next
_STOPS_A_SECOND, _LONGEST_WALK = 1.1, 2.0  # the second is in seconds: on a long way, the mouse hurries
_SCROLL_RATE = 7  # the way left to scroll shrinks e-fold this many times a second
_FURTHEST_SCROLL = 1.5  # chapters
_CRUMBS = 8  # from one stop to the next
_STOP_SIZE, _MOUSE_SIZE = 52, 100
# Where each newcomer waits in the picture of its chapter. The scenery leaves these spots free.
_WAITING = {
    TOCK: (165, 312), BOLT: (160, 186), CRUMB: (165, 190), CURLY: (165, 312), PAIR: (640, 340),
    SNOOT: (165, 312),
}  # fmt: skip
_NEWCOMER_SIZE = 80
_ROSETTE, _TROPHY = FRect(16, 70, 90, 90), FRect(520, 226, 150, 150)  # in a chapter, and on the roof


class Sights(NamedTuple):
    """What the map shows of one player."""

    journey: Journey
    chosen: int
    new_stops: frozenset[int]
    strangers: frozenset[MapMeeting]  # those that are yet to be met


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
        sights: Sights,
        click: Callable[[int], object],
        meet: Callable[[MapMeeting], object],
    ) -> None:
        """`area` has the shape of one picture, or is wider."""
        journey, chosen = sights.journey, sights.chosen
        chapters = self._draw_scenery(ui, area)
        stops = [stop for chapter in chapters for stop in stops_of(chapter)]
        for stop in [*stops, END] if chapter_of(END) in chapters else stops:
            self._draw_crumbs(ui, stop)
        self._draw_prizes(ui, chapters, journey)
        for meeting, stop in meeting_places().items():
            if stop in stops:
                self._draw_newcomer(ui, meeting, stop, meeting in sights.strangers, partial(meet, meeting))
        for stop in stops:
            centre, size = self._on_screen(point_at(stop)), _STOP_SIZE * self._zoom
            disc = centred(FRect(centre, (0, 0)), size, size)
            ui.controls.listed.append(Control(stop, disc, partial(click, stop), focusable=False))
            if stop == chosen:
                ui.box(disc.move(0, size * 0.03).scale_by(1.42), theme.INK, size)
                ui.box(disc.move(0, size * 0.03).scale_by(1.34), "#ffffff", size)
            size *= 1.1 if stop in (chosen, ui.controls.hover) else 1
            draw_stop(ui, centre, size, stop, journey, stop in sights.new_stops)
            self._draw_order(
                ui, stop, has_tag=journey.stars[stop] > 0 or stop in journey.skipped | sights.new_stops
            )
        cheese = self._box(FRect(chapter_of(END) * WIDTH + 290, 140, 220, 180))
        ui.controls.listed.append(Control(END, cheese, partial(click, END), focusable=False))
        self._draw_mouse(ui, journey.is_complete)
        if isinstance(hovered := ui.controls.hover, int) and hovered in stops and hovered != chosen:
            self._draw_name(ui, hovered)

    def _draw_prizes(self, ui: Ui, chapters: range, journey: Journey) -> None:
        for chapter in chapters:
            on_the_roof = chapter == chapter_of(END)
            if journey.has_every_star if on_the_roof else journey.is_perfect(chapter):
                area = self._box((_TROPHY if on_the_roof else _ROSETTE).move(chapter * WIDTH, 0))
                ui.image(prize(ui, "trophy" if on_the_roof else "rosette", area.width), area.center)

    def _draw_newcomer(
        self, ui: Ui, meeting: MapMeeting, stop: int, is_stranger: bool, meet: Command
    ) -> None:
        """It stands on a plate with its name, or with a question mark until it has been met."""
        spot = FRect(_WAITING[meeting], (0, 0)).move(chapter_of(stop) * WIDTH, 0)
        area = self._box(centred(spot, _NEWCOMER_SIZE, _NEWCOMER_SIZE))
        ui.controls.listed.append(Control(meeting.key, area, meet, focusable=False))
        draw_faces(
            ui, area.scale_by(1.12 if ui.controls.hover == meeting.key else 1), meeting.faces, outlined=True
        )
        name = "?" if is_stranger else meeting.name
        plate = centred(FRect(area.midbottom, (0, 0)), ui.measure(name, 13, "bold") + 18, 20)
        ui.box(plate.inflate(3, 3), theme.INK, 9)
        ui.box(plate, theme.GOLD if is_stranger else theme.CREAM, 8)
        ui.text(name, plate, 13, theme.INK, "bold", "centre")

    def _draw_order(self, ui: Ui, stop: int, has_tag: bool) -> None:
        """A stop with an unusual direction order has it as a row of arrows."""
        if (order := level_at(stop).level.order) == DEFAULT_ORDER:
            return
        row = self._box(centred(FRect(point_at(stop), (0, 0)), 72, 20).move(0, 61 if has_tag else 40))
        row.clamp_ip(self._area.inflate(2 * WIDTH, -4))
        ui.box(row.inflate(3, 3), theme.INK, 9)
        ui.box(row, theme.GOLD, 8)
        for way, spot in zip(directions(order), grid(row.inflate(-6, 0), 4, gap=0), strict=True):
            ui.icon(way.name.lower(), spot.center, spot.width, theme.INK)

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
