"""A mouse on screen: which way it faces, and what its feet, head, tail and key are doing."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import pygame
from pygame import Surface

from mousegame.maze import Direction, Level, directions
from mousegame.ui.board.camera import ART_SIZES, Camera, Position
from mousegame.ui.board.cast import COLOURS, YARNS, looks_at_start, sprite_name
from mousegame.ui.board.sprites import faded, order_ahead, rasterise, source, stamp
from mousegame.ui.board.threads import PAIR_LANES, in_lane
from mousegame.ui.picture_cache import cached_picture

_SPAN = 2.25  # tiles across a sprite, which leaves room for the tail
# On small tiles a mouse shrinks less than they do, so that it is still a character.
_FULL_SHARE, _MOST_GROWTH = 1 / 18, 1.4  # of the view's height, and of a tile
_LEAST_TILE = 12  # pixels; a mouse shrinks no further, so that it can be found
_FAR_SHARE = 0.035  # When tiles are tiny, a mouse is drawn as if a tile were this share of the view.
_RINGED_SHARE = 1 / 48  # On tiles under this share of the view, a mouse has a ring of its colour.
_FRAMES = 8
_CYCLES_A_SECOND = {"rest": 0.6, "run": 4.0, "wade": 1.6, "wind": 3.0, "nibble": 3.5, "sniff": 2.5}
_TURN_RATE = 26  # the angle left to turn shrinks e-fold this many times a second
_FIRST_TURN = 0.35  # this much of a turn is made at once, so that a key shows in the next frame
_LEAST_TURN = 15  # degrees between the pictures of a turn
_MOST_SMOOTHED = 140  # pixels: a larger mouse is slow to smooth in mid-turn, and looks no better for it
_BUMP_SECONDS, _BUMP_TILES = 0.18, 0.16
_ELBOW_ROOM, _ABREAST = 1.3, 0.86  # tiles: when mice begin to make room, and how far they part
_SQUEEZE = 0.14  # how much smaller a mouse is drawn for each that is beside it
_GHOST_OPACITY = 125
_MIRE = (  # laps over the paws and flanks of a mouse that is wading
    '<ellipse cx="-6" cy="0" rx="27" ry="19" fill="none" stroke="#6b4526" stroke-width="8" opacity="0.7"/>'
    '<ellipse cx="-6" cy="0" rx="34" ry="27" fill="none" stroke="#a97c50" stroke-width="2" opacity="0.8"/>'
)


class Puppet:
    def __init__(self, look: str) -> None:
        self.look = look
        self._heading: Direction | None = None
        self._angle = 0.0  # degrees anticlockwise from facing right
        self._action, self._cycle = "rest", 0.0
        self._bumped, self._bump_left = Direction.DOWN, 0.0
        self._size = 0  # the size of its pictures, which are only stretched during a zoom

    @staticmethod
    def standing(level: Level) -> "Huddle":
        return Huddle(level)

    def update(
        self,
        seconds: float,
        heading: Direction,
        moving: bool = False,
        winding: bool = False,
        nibbling: bool = False,
        sniffing: bool = False,
        calm: bool = False,
        wading: bool = False,
        veer: float = 0,
    ) -> None:
        """`calm` is for reduced motion: the mouse turns at once and holds still.

        `veer` is the degrees to the left of `heading`, for a mouse on a diagonal.
        """
        goal = 90 * (heading - Direction.RIGHT) + veer
        left = ((self._angle - goal + 180) % 360 - 180) * math.exp(-_TURN_RATE * seconds)
        if heading != self._heading:
            left *= 1 - _FIRST_TURN
        self._angle = goal if calm or self._heading is None or abs(left) < 2 else goal + left
        self._heading = heading
        doing = {"nibble": nibbling, "wind": winding, "wade" if wading else "run": moving, "sniff": sniffing}
        self._action = next((action for action, is_on in doing.items() if is_on), "rest")
        self._cycle = 0 if calm else (self._cycle + seconds * _CYCLES_A_SECOND[self._action]) % 1
        self._bump_left = 0 if calm else max(self._bump_left - seconds, 0)

    @property
    def state(self) -> tuple[object, ...]:
        """All that decides how it looks."""
        return self._angle, self._action, int(self._cycle * _FRAMES), self._bumped, self._bump_left

    @property
    def lies_across(self) -> float:
        """1 while it faces left or right, and 0 while it faces up or down."""
        return math.cos(math.radians(self._angle)) ** 2

    def bump(self, direction: Direction) -> None:
        """Lunge at a wall and bounce back."""
        self._bumped, self._bump_left = direction, _BUMP_SECONDS

    def draw(self, surface: Surface, camera: Camera, position: Position, share: float = 1) -> None:
        """`share` is of its usual size."""
        lunge = _BUMP_TILES * math.sin(math.pi * self._bump_left / _BUMP_SECONDS)
        down, across = self._bumped.delta
        centre = camera.to_screen((position[0] + down * lunge, position[1] + across * lunge))
        size = 2 * round(_tile_for_mice(camera) * _SPAN / 2)
        if not camera.view.inflate(size, size).collidepoint(centre):
            return
        angle = round(self._angle / _LEAST_TURN) * _LEAST_TURN % 360
        brief = angle % 90 or camera.zooming  # too brief to show its paws move
        frame = 0 if brief else int(self._cycle * _FRAMES)
        if not (camera.zooming and self._size):
            self._size = size
        picture = _turned(self.look, self._size, self._action, frame, angle)
        if size * share != self._size:
            picture = pygame.transform.smoothscale_by(picture, size * share / self._size)
        with camera.clipping(surface):
            if camera.tile < camera.view.height * _RINGED_SHARE and self.look in COLOURS:
                stamp(surface, _halo(self.look, size), centre)
            stamp(surface, picture, centre)


def _tile_for_mice(camera: Camera) -> float:
    """A mouse is drawn as if a tile had this many pixels."""
    if camera.tile < ART_SIZES[0]:
        return max(camera.view.height * _FAR_SHARE, _LEAST_TILE)
    grown = min(camera.art_size * _MOST_GROWTH, camera.view.height * _FULL_SHARE)
    return max(camera.art_size, grown, _LEAST_TILE)


class Huddle:
    """The mice of a still picture, standing at the start and facing the first way out of its tile."""

    def __init__(self, level: Level) -> None:
        open_ways = (way for way in directions(level.order) if level.is_open(way.beside(level.mouse)))
        heading = next(open_ways, Direction.RIGHT)
        self._mice = [Puppet(look) for look in looks_at_start(level)]
        for mouse in self._mice:
            mouse.update(0, heading)

    def draw(self, surface: Surface, camera: Camera, position: Position) -> None:
        draw_together(surface, camera, [(mouse, position) for mouse in self._mice])


def draw_together(surface: Surface, camera: Camera, mice: Sequence[tuple[Puppet, Position]]) -> None:
    """Mice that meet draw in their sides and go abreast, so that none is hidden. The last is on top.

    Each of a pair of rivals also keeps to the lane of its thread.
    """
    abreast = _ABREAST * min(_tile_for_mice(camera) / camera.art_size, _MOST_GROWTH)
    rivals = [mouse for mouse, _ in mice if mouse.look in YARNS]
    lanes = dict(zip(rivals, PAIR_LANES, strict=True)) if len(rivals) == len(PAIR_LANES) else {}
    for place, (mouse, position) in enumerate(mice):
        nearness = [min(max((_ELBOW_ROOM - math.dist(position, other)) * 2, 0), 1) for _, other in mice]
        before, after = sum(nearness[:place]), sum(nearness[place + 1 :])
        share = 1 / (1 + _SQUEEZE * (before + after))
        aside = (before - after) * abreast * share / 2
        # Mice that lie across the screen part up and down, and those that lie along it part sideways.
        across = sum(near * one.lies_across for near, (one, _) in zip(nearness, mice, strict=True)) / sum(
            nearness
        )
        row, col = in_lane(position, lanes.get(mouse, 0) * max(1 - before - after, 0))
        spot = row + aside * math.sqrt(across), col + aside * math.sqrt(max(1 - across, 0))
        mouse.draw(surface, camera, spot, share)


@cached_picture
def _halo(look: str, size: int) -> Surface:
    return rasterise(source("marks/halo").replace("#ffffff", COLOURS[look]), size)


@cached_picture
def _turned(look: str, size: int, action: str, frame: int, angle: int) -> Surface:
    pose = _pose(look, size, action, frame)
    if angle % 90 and size <= _MOST_SMOOTHED:
        return pygame.transform.rotozoom(pose, angle, 1)
    return pygame.transform.rotate(pose, angle)


@cached_picture
def _pose(look: str, size: int, action: str, frame: int) -> Surface:
    if look == "ghost":
        return faded(_pose("player", size, action, frame), _GHOST_OPACITY)
    _order_cycle(look, size, action)
    return rasterise(_posed(look, action, frame), size)


@lru_cache(maxsize=64)
def _order_cycle(look: str, size: int, action: str) -> None:
    """Drawing a pose takes longer than the rest of a frame, so a second thread draws them ahead."""
    for frame in range(_FRAMES):
        order_ahead(_posed(look, action, frame), size)


@cache
def _posed(look: str, action: str, frame: int) -> str:
    """The sprite, facing right, with each of its named parts moved for one frame of an action."""
    turn = frame / _FRAMES
    swing, lag = math.sin(turn * math.tau), -math.cos(turn * math.tau)
    stride = {"run": 6, "wade": 8}.get(action, 0) * swing
    reach = {"nibble": 2 + 2 * swing, "sniff": 3 + lag}.get(action, 0)
    shake = {"run": 3, "sniff": 11, "nibble": 3}.get(action, 0) * swing
    moves = {
        "mouse": f"rotate({ {'run': -3, 'wade': -9, 'wind': 5}.get(action, 0) * swing:.1f})",
        "head": f"translate({reach:.1f} 0) rotate({shake:.1f} 6 0)",
        "paws-a": f"translate({stride:.1f} 0)",
        "paws-b": f"translate({-stride:.1f} 0)",
        "tail": f"rotate({15 * swing:.1f} -24 0)",
        "tail-tip": f"rotate({22 * lag:.1f} -41 0)",
        "key": f"rotate({ {'run': 180, 'wade': 180, 'wind': -180}.get(action, 0) * turn:.1f} -9 0)",
    }
    svg = source(sprite_name(look))
    if action == "wade":
        svg = svg.replace('<g id="head">', _MIRE + '<g id="head">')
    for part, move in moves.items():
        svg = svg.replace(f'id="{part}"', f'transform="{move}"')
    return svg
