"""How each character looks: its colours and its faces.

A character is known by its *look*: "player", "second", "ghost", or the `look` of a Rival.
"""

from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from mousegame.kinds import kind_of
from mousegame.maze import Level
from mousegame.maze.rivals import CARDS_SOLVER, DFS, HOMEMADE
from mousegame.search import Search
from mousegame.ui.board.sprites import faded, rasterise, source, sprite
from mousegame.ui.kit import theme
from mousegame.ui.picture_cache import cached_picture

Mood = Literal["portrait", "cheering", "beaten"]


class Yarn(NamedTuple):
    """The colours of a rival's thread."""

    edge: str
    core: str
    twist: str
    far: str  # for tiles that are too small for art, where it must stand out from every floor and wall


YARNS = {
    "dfs": Yarn("#8f1f1c", theme.RIVAL, "#ff9484", "#f0281e"),  # the sprites are drawn in these
    "charger": Yarn("#7a3505", "#ff8c1a", "#ffd08a", "#ff7a00"),
    "lefty": Yarn("#1f4209", "#c2e84e", "#f4fccb", "#6fc400"),
    "nose": Yarn("#12163d", "#2c3a8c", "#8395e2", "#1f2fe0"),
    HOMEMADE: Yarn("#3d2410", "#7d5230", "#d6b184", "#2a1606"),
}
COLOURS = {  # each can be read on a dark panel
    "player": theme.PLAYER,
    "second": "#b577f2",
    **{look: yarn.twist if look in ("nose", HOMEMADE) else yarn.core for look, yarn in YARNS.items()},
}


def floor_colour(look: str) -> str:
    """For a line on the floor of a maze."""
    return YARNS[look].core if look in YARNS else COLOURS[look]


def look_of(search: Search) -> str:
    """Who acts a search out. The first rival stands in for solvers that have no cards."""
    if search.rival:
        return search.rival.look
    return HOMEMADE if search.solver.startswith(CARDS_SOLVER) else DFS.look


def looks_at_start(level: Level) -> list[str]:
    """Who a still picture shows. In a puzzle the player does not run, and the usual rival is no news."""
    rivals = [rival.look for rival in level.rivals]
    if not kind_of(level).course.timed:
        return rivals
    return ["player"] if level.rivals == (DFS,) else [*rivals, "player"]


def sprite_name(look: str, part: str = "") -> str:
    """With no part, it names the whole mouse as it is seen from above."""
    if look in YARNS:
        return f"rivals/{look}-{part}" if part else f"rivals/{look}"
    return f"{look}-{'sad' if part == 'beaten' else part}" if part else look


@cached_picture
def portrait(look: str, pixels: int, mood: Mood = "portrait", mirrored: bool = False) -> Surface:
    """A square picture of a face that looks to the right, or of the "cheese"."""
    if mirrored:
        return pygame.transform.flip(portrait(look, pixels, mood), True, False)
    if look == "ghost":
        return faded(portrait("player", pixels, mood), 140)
    return sprite("cheese" if look == "cheese" else sprite_name(look, mood), pixels)


@cached_picture
def badge(look: str, size: int) -> Surface:
    """A face in a ring of its colour."""
    disc = (
        '<circle cx="32" cy="32" r="26.5" fill="#3d2a20"/>'
        f'<circle cx="32" cy="32" r="21.5" fill="#6b5444" stroke="{COLOURS[look]}" stroke-width="6"/>'
    )
    picture, face = rasterise(f'<svg width="64" height="64">{disc}</svg>', size), round(size * 0.66)
    picture.blit(portrait(look, face), ((size - face) // 2,) * 2)
    return picture


def surprise(look: str, pixels: int) -> Surface:
    """What pops up over a rival's head."""
    return sprite(sprite_name(look, "surprised"), pixels)


@cached_picture
def dyed(name: str, look: str, pixels: int, quarter_turns: int = 0) -> Surface:
    """A sprite with its red thread changed to this rival's."""
    if quarter_turns:
        return pygame.transform.rotate(dyed(name, look, pixels), 90 * quarter_turns)
    svg = source(name)
    for red, colour in zip(YARNS[DFS.look], YARNS[look], strict=True):
        svg = svg.replace(red, colour)
    return rasterise(svg, pixels)
