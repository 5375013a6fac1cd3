"""Small things that fly about for a moment: crumbs, dust, mud and confetti."""

import math
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, Vector2

from mousegame.ui.board.camera import Camera, Position
from mousegame.ui.live import smudge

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
_MOST = 240
_LEAST_TILE = 20  # pixels; a burst is no smaller than it would be on tiles of this size


@dataclass
class _Speck:
    kind: Kind
    colour: str
    source: Position
    velocity: Vector2
    radius: float
    life: float
    age: float = 0.0


class Crumbs:
    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._specks: list[_Speck] = []

    def burst(self, position: Position, count: int, kind: Kind = "crumb") -> None:
        look, between = _LOOKS[kind], self._random.uniform
        for _ in range(min(count, _MOST)):
            velocity = Vector2(look.speed * between(0.3, 1), 0).rotate(between(0, 360))
            radius, life = look.radius * between(0.7, 1.2), look.seconds * between(0.6, 1)
            self._specks.append(
                _Speck(kind, self._random.choice(look.colours), position, velocity, radius, life)
            )
        del self._specks[:-_MOST]

    def update(self, seconds: float) -> None:
        for speck in self._specks:
            speck.age += seconds
        self._specks = [speck for speck in self._specks if speck.age < speck.life]

    def draw(self, surface: Surface, camera: Camera) -> None:
        scale = max(camera.tile, _LEAST_TILE)
        with camera.clipping(surface):
            for speck in self._specks:
                coasted = (1 - math.exp(-_DRAG * speck.age)) / _DRAG
                fallen = Vector2(0, _LOOKS[speck.kind].gravity * (speck.age - coasted) / _DRAG)
                centre = camera.to_screen(speck.source) + (speck.velocity * coasted + fallen) * scale
                radius = speck.radius * scale * min(1, 3 * (1 - speck.age / speck.life))
                if speck.kind == "confetti":
                    long = Vector2(radius, 0).rotate(speck.velocity.x * (40 + 60 * speck.age))
                    wide = long.rotate(90) * 0.6 * math.cos(speck.age * 9 + speck.velocity.y)
                    corners = [
                        centre + corner for corner in (long + wide, long - wide, -long - wide, wide - long)
                    ]
                    smudge(surface, pygame.draw.polygon(surface, speck.colour, corners))
                else:
                    smudge(surface, pygame.draw.aacircle(surface, speck.colour, centre, radius))
