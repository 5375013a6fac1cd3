"""A shower of confetti. Each piece's place follows from the time alone, so there is nothing to update."""

import math
from random import Random

import pygame
from pygame import FRect

from mousegame.ui.kit import theme
from mousegame.ui.kit.painter import Painter
from mousegame.ui.live import smudge

CONFETTI_SECONDS = 3.2  # after this, the last piece has fallen
_PIECES = 90
_COLOURS = (theme.GOLD, theme.PLAYER, theme.RIVAL, theme.CREAM, theme.GOOD, "#b577f2")


def draw_confetti(ui: Painter, area: FRect, seconds: float) -> None:
    """The shower as it is, this long after it began."""
    dice = Random(0)
    for _ in range(_PIECES):
        across, delay, phase, colour = dice.random(), dice.random(), dice.random(), dice.choice(_COLOURS)
        fallen = (seconds - delay) / dice.uniform(1.3, CONFETTI_SECONDS - 1)
        if not 0 < fallen < 1:
            continue
        flutter = math.tau * (phase + 2 * fallen)
        centre = pygame.Vector2(area.width * across + 14 * math.sin(flutter), area.height * fallen)
        width = 1 + 3 * abs(math.cos(2 * flutter))  # it turns over as it falls
        corners = (
            centre + area.topleft + pygame.Vector2(x * width, y * 6).rotate_rad(flutter)
            for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        )
        smudge(ui.surface, pygame.draw.polygon(ui.surface, colour, [corner * ui.scale for corner in corners]))
