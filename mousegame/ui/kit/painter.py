"""Drawing in layout units. A screen always has at least 800×600 of them, whatever the window's size."""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from mousegame.folders import ASSETS
from mousegame.phrases import Phrase
from mousegame.saves.keys import DEFAULT_KEYS, KeyChoice
from mousegame.ui.kit import fonts, theme
from mousegame.ui.kit.font_files import Weight
from mousegame.ui.kit.fonts import Type
from mousegame.ui.kit.language import translate
from mousegame.ui.live import smudge
from mousegame.ui.picture_cache import artist, cached_picture

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
LINE_HEIGHT = 1.38
_SMALL_BOX = 12_000  # pixels. A box up to this size is kept as one picture, which is quicker to draw.
_SHARE = {"left": 0, "centre": 0.5, "right": 1}  # how much of the spare room is left of the text


@lru_cache(maxsize=128)
def _disc(radius: int, colour: str) -> Surface:
    """pygame's own rounded corners are jagged, so ours are the quarters of an SVG circle."""
    svg = f'<svg width="2" height="2"><circle cx="1" cy="1" r="1" fill="{colour}"/></svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (2 * radius, 2 * radius))


def _draw_box(surface: Surface, box: Rect, corner: int, colour: str) -> None:
    pygame.draw.rect(surface, colour, box.inflate(0, -2 * corner))
    if corner:
        disc = _disc(corner, colour)
        for down, y in ((0, box.top), (corner, box.bottom - corner)):
            pygame.draw.rect(surface, colour, (box.left + corner, y, box.width - 2 * corner, corner))
            surface.blit(disc, (box.left, y), (0, down, corner, corner))
            surface.blit(disc, (box.right - corner, y), (corner, down, corner, corner))


@lru_cache(maxsize=128)
def _small_box(size: tuple[int, int], corner: int, colour: str) -> Surface:
    picture = Surface(size, pygame.SRCALPHA, 32)
    _draw_box(picture, picture.get_rect(), corner, colour)
    return picture


@lru_cache(maxsize=128)
def _icon(name: str, pixels: int, colour: str) -> Surface:
    picture = pygame.image.load_sized_svg(ASSETS / "icons" / f"{name}.svg", (pixels, pixels))
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=4)
def _artwork(name: str, size: tuple[int, int]) -> Future[Surface]:
    return artist.submit(pygame.image.load_sized_svg, ASSETS / "sprites" / f"{name}.svg", size)


class Look(NamedTuple):
    """All that a picture of a widget depends on, besides the widget."""

    scale: float
    language: str
    by_gamepad: bool
    keys: KeyChoice = DEFAULT_KEYS
    density: float = 1  # pixels to a point, which is SDL's unit: 2 on a Retina screen

    def measure(self, text: str, size: float, weight: Weight) -> float:
        face = Type(round(size * self.scale), weight)
        return fonts.width(translate(text, self.language), face) / self.scale


def scale_for(surface: Surface) -> float:
    room = min(surface.width / 800, surface.height / 600)
    return min(room, math.pow(room, 0.8))  # text grows less than the window, so the maze gets more room


class _Sticker(Surface):
    """A picture of a widget that is kept for reuse, with the words that are on it."""

    written: list[str]
    clipped: list[str]


@cached_picture
def _sticker(look: Look, size: tuple[int, int], draw: Callable[..., object], *args: Hashable) -> _Sticker:
    sticker = _Sticker(size, pygame.SRCALPHA, 32)
    painter = Painter(sticker, look)
    draw(painter, painter.bounds, *args)
    sticker.written, sticker.clipped = painter.written, painter.clipped
    return sticker


class Painter:
    def __init__(self, surface: Surface, look: Look) -> None:
        self.surface, self.look = surface, look
        self.scale, self.language = look.scale, look.language
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.written: list[str] = []  # all that the screen says; the tests read it
        self.clipped: list[str] = []  # those of the game's own phrases that did not fit

    def pixels(self, area: FRect) -> Rect:
        left, top = round(area.left * self.scale), round(area.top * self.scale)
        right, bottom = round(area.right * self.scale), round(area.bottom * self.scale)
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def units(self, point: Point) -> Point:
        return point[0] / self.scale, point[1] / self.scale

    def box(self, area: FRect, colour: str, radius: float = 10) -> None:
        box = self.pixels(area)
        corner = min(round(radius * self.scale), box.width // 2, box.height // 2)
        if box.width * box.height <= _SMALL_BOX:
            self._blit(_small_box(box.size, corner, colour), box.topleft)
        else:
            _draw_box(self.surface, box, corner, colour)
            smudge(self.surface, box)

    def sticker(self, area: FRect, draw: Callable[..., object], *args: Hashable) -> None:
        """Show what `draw(painter, area, *args)` paints, and call it again only if the arguments change."""
        box = self.pixels(area)
        sticker = _sticker(self.look, box.size, draw, *args)
        self._blit(sticker, box.topleft)
        self.written += sticker.written
        self.clipped += sticker.clipped

    def image(self, picture: Surface, centre: Point) -> None:
        self._blit(picture, picture.get_rect(center=(centre[0] * self.scale, centre[1] * self.scale)).topleft)

    def icon(self, name: str, centre: Point, size: float, colour: str = theme.CREAM) -> None:
        self.image(_icon(name, max(round(size * self.scale), 1), colour), centre)

    def stars(self, area: FRect, count: int) -> None:
        for place in range(3):
            centre = area.centerx + (place - 1) * area.height * 1.05, area.centery
            won = place < count
            self.icon(
                "star" if won else "star-empty", centre, area.height, theme.GOLD if won else theme.FADED
            )

    def artwork(self, name: str, area: FRect) -> None:
        self.image(self.order_artwork(name, area).result(), area.center)

    def order_artwork(self, name: str, area: FRect) -> Future[Surface]:
        """Start to draw it in another thread, so that `artwork` waits less."""
        return _artwork(name, self.pixels(area).size)

    def dim(self) -> None:
        self.surface.fill("#5a524c", special_flags=pygame.BLEND_RGB_MULT)

    def measure(self, text: str, size: float = theme.BODY, weight: Weight = "regular") -> float:
        return self.look.measure(text, size, weight)

    def text(
        self,
        text: str,
        area: FRect,
        size: float = theme.BODY,
        colour: str = theme.CREAM,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> None:
        """One line, made to fit."""
        line, room = translate(text, self.language), int(area.width * self.scale + 1.01)
        shown, face = fonts.fit(line, round(size * self.scale), weight, room)
        self._note(text, line, whole=shown == line)
        self._line(shown, area, face, colour, align)

    def figure(
        self,
        text: str,
        area: FRect,
        size: float,
        colour: str = theme.CREAM,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> None:
        """Like `text`, and twice as quick, for numbers that change all the time and are known to fit."""
        self.written.append(text)
        self._line(text, area, self._type(size, weight), colour, align)

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = theme.BODY,
        colour: str = theme.CREAM,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of the area, shrunk and cut like `text`. Returns the height used."""
        least = size * 0.8
        while self.height(text, area.width, size) > area.height + 1 and size - 1 >= least:
            size -= 1
        lines, step = self._wrapped(text, area.width, size, evenly=align == "centre"), size * LINE_HEIGHT
        shown = list(lines[: max(int((area.height + 1) / step), 1)])
        self._note(text, translate(text, self.language), whole=len(shown) == len(lines))
        if len(shown) < len(lines):
            shown[-1] = shown[-1][:-1] + "…"
        for number, line in enumerate(shown):
            strip = FRect(area.left, area.top + number * step, area.width, step)
            self._line(line, strip, self._type(size, "regular"), colour, align)
        return len(shown) * step

    def height(self, text: str, width: float, size: float = theme.BODY) -> float:
        return len(self._wrapped(text, width, size)) * size * LINE_HEIGHT

    def _wrapped(self, text: str, width: float, size: float, evenly: bool = False) -> tuple[str, ...]:
        room, wrap = max(int(width * self.scale), 1), fonts.wrap_evenly if evenly else fonts.wrap
        return wrap(translate(text, self.language), self._type(size, "regular"), room)

    def _type(self, size: float, weight: Weight) -> Type:
        return Type(round(size * self.scale), weight)

    def _note(self, text: str, translated: str, whole: bool) -> None:
        self.written.append(translated)
        if not whole and isinstance(text, Phrase):
            self.clipped.append(translated)

    def _line(self, line: str, area: FRect, face: Type, colour: str, align: Align) -> None:
        picture, baseline = fonts.render(line, face, colour)
        x = area.left * self.scale + (area.width * self.scale - picture.width) * _SHARE[align]
        y = area.centery * self.scale + face.pixels * fonts.HALF_CAPITAL - baseline
        self._blit(picture, (round(x), round(y)))

    def _blit(self, picture: Surface, corner: tuple[int, int]) -> None:
        smudge(self.surface, self.surface.blit(picture, corner))
