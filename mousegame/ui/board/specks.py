"""Small things that fly about for a moment: crumbs, dust, mud and confetti."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.board.sprites import rasterise
from mousegame.ui.live import smudge
from mousegame.ui.picture_cache import cached_picture

Kind = Literal["crumb", "dust", "mud", "confetti"]


class _Look(NamedTuple):
    colours: tuple[str, ...]
    radius: float  # tiles
    speed: float  # tiles a second
    gravity: float
    seconds: float


_LOOKS = {
    "crumb": _Look(("#ffc845", "#f0a01e", "#d98812"), 0.075, 3.5, 3, 0.7),
    "dust": _Look(("#fffaf0", "#e4d5bd", "#c9b79c"), 0.11, 1.8, -0.8, 0.45),
    "mud": _Look(("#4a2f1b", "#6b4526", "#8a5f37"), 0.1, 2.6, 2, 0.55),
    "confetti": _Look(("#ffc845", "#e2483d", "#2fb8a6", "#ffffff", "#f58fb0"), 0.13, 11, 6, 1.7),
}
_DRAG = 3.0
_MOST_BURSTS = 12
_LEAST_TILE = 20  # pixels; a burst is no smaller than it would be on tiles of this size


class _Speck(NamedTuple):
    colour: str
    velocity: Vector2
    radius: float
    life: float


@dataclass
class _Burst:
    kind: Kind
    source: Position
    specks: list[_Speck]
    age: float = 0.0


class Specks:
    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._bursts: list[_Burst] = []

    @property
    def flying(self) -> bool:
        return bool(self._bursts)

    def burst(self, position: Position, count: int, kind: Kind = "crumb") -> None:
        specks = [self._speck(_LOOKS[kind]) for _ in range(count)]
        self._bursts = [*self._bursts[1 - _MOST_BURSTS :], _Burst(kind, position, specks)]

    def _speck(self, look: _Look) -> _Speck:
        between = self._random.uniform
        velocity = Vector2(look.speed * between(0.3, 1), 0).rotate(between(0, 360))
        radius, life = look.radius * between(0.7, 1.2), look.seconds * between(0.6, 1)
        return _Speck(self._random.choice(look.colours), velocity, radius, life)

    def update(self, seconds: float) -> None:
        for burst in self._bursts:
            burst.age += seconds
            burst.specks = [speck for speck in burst.specks if burst.age < speck.life]
        self._bursts = [burst for burst in self._bursts if burst.specks]

    def draw(self, surface: Surface, camera: Camera) -> None:
        if not self._bursts:
            return
        with camera.clipping(surface):
            for burst in self._bursts:
                if areas := [area for area in _draw_burst(surface, camera, burst) if area]:
                    smudge(surface, areas[0].unionall(areas))


def _draw_burst(surface: Surface, camera: Camera, burst: _Burst) -> Iterator[Rect]:
    age, scale = burst.age, max(camera.tile, _LEAST_TILE)
    coasted = (1 - math.exp(-_DRAG * age)) / _DRAG
    fallen = Vector2(0, _LOOKS[burst.kind].gravity * (age - coasted) / _DRAG)
    middle = camera.to_screen(burst.source) + fallen * scale
    for colour, velocity, full_radius, life in burst.specks:
        centre = middle + velocity * (coasted * scale)
        radius = full_radius * scale * min(1, 3 * (1 - age / life))
        if burst.kind == "confetti":
            long = Vector2(radius, 0).rotate(velocity.x * (40 + 60 * age))
            wide = long.rotate(90) * 0.6 * math.cos(age * 9 + velocity.y)
            corners = [centre + corner for corner in (long + wide, long - wide, -long - wide, wide - long)]
            yield pygame.draw.polygon(surface, colour, corners)
        else:
            yield surface.blit(_dot(colour, round(2 * radius)), (centre.x - radius, centre.y - radius))


@cached_picture
def _dot(colour: str, size: int) -> Surface:
    return rasterise(
        f'<svg width="2" height="2"><circle cx="1" cy="1" r="1" fill="{colour}"/></svg>', max(size, 1)
    )
