"""A level as a PNG and a search as a GIF, in the game's art and with no window."""

import io
from collections.abc import Callable

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface

from mousegame.maze import Ints, Level
from mousegame.search import Search
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Puppet, Route
from mousegame.ui.board.camera import ART_SIZES, LEAST_RIM, RIM

PNG_SIDE, GIF_SIDE = 4096, 720  # the most pixels along the maze, rim apart
GIF_FRAMES = 150
_PNG_TILE, _GIF_TILE = 64, 40
_FRAME_MS, _FIRST_MS, _LAST_MS = 60, 600, 2000
_FRAMES_A_MOVE = 2
_BACKDROP, _ROUTE_COLOUR = "#2b1d16", "#e2483d"


class _Stage:
    """A surface that holds a whole level, and a camera on it."""

    def __init__(self, level: Level, world: str, tile: int, side: int) -> None:
        self.level, self.board = level, Board(level.walls, world)
        self.camera = Camera(level.rows, level.cols)
        room = side / max(level.rows, level.cols)
        self.camera.set_tile(min(tile, int(room)) if room >= 2 else room)
        pixels = self.camera.tile
        margin = 2 * max(round((RIM + 0.2) * pixels), LEAST_RIM + ART_SIZES[0])
        view = Rect(0, 0, round(level.cols * pixels) + margin, round(level.rows * pixels) + margin)
        self.camera.place(view)
        self.surface = Surface(view.size, 0, 32)

    def draw_maze(self, timeline: Timeline | None = None, moment: float = 0) -> None:
        self.surface.fill(_BACKDROP)
        self.board.draw(self.surface, self.camera, timeline, moment)

    def draw_cheeses(self) -> None:
        self.board.draw_cheeses(self.surface, self.camera, self.level.cheese_mask, 0)

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))


def write_png(level: Level, route: Ints | None, world: str) -> bytes:
    stage = _Stage(level, world, _PNG_TILE, PNG_SIDE)
    stage.draw_maze()
    if route is not None:
        stage.board.draw_route(stage.surface, stage.camera, Route(route), _ROUTE_COLOUR)
    stage.draw_cheeses()
    Puppet.standing(level).draw(stage.surface, stage.camera, level.mouse)
    file = io.BytesIO()
    stage.image().save(file, "PNG", compress_level=3)
    return file.getvalue()


def write_gif(search: Search, world: str, progress: Callable[[float], object]) -> bytes:
    """A long search skips moves to fit. `progress` is told the fraction done."""
    stage, timeline, mouse = (
        _Stage(search.level, world, _GIF_TILE, GIF_SIDE),
        Timeline(search),
        Puppet("rival"),
    )

    def frame(moment: float) -> Image.Image:
        stage.draw_maze(timeline, moment)
        stage.draw_cheeses()
        if search.queue:
            stage.board.draw_mark(stage.surface, stage.camera, timeline.tile_at(int(moment)), "ring")
        mouse.update(_FRAME_MS / 1000, timeline.heading(moment), moving=not search.queue)
        mouse.draw(stage.surface, stage.camera, timeline.position(0 if search.queue else moment))
        return stage.image()

    count = min(search.moves * (1 if search.queue else _FRAMES_A_MOVE) + 1, GIF_FRAMES)
    # With one palette throughout, what stands still is stored only once.
    palette = _palette([frame(moment) for moment in (search.moves, search.moves // 2, 0)])
    frames = []
    for moment in np.linspace(0, search.moves, count).tolist():
        frames.append(frame(moment).quantize(palette=palette, dither=Image.Dither.NONE))
        progress(len(frames) / (count + 1))
    durations = [_FIRST_MS, *[_FRAME_MS] * (count - 1)]
    durations[-1] = _LAST_MS
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False
    )
    progress(1.0)
    return file.getvalue()


def _palette(images: list[Image.Image]) -> Image.Image:
    return Image.fromarray(np.vstack([np.asarray(image) for image in images])).quantize(
        method=Image.Quantize.FASTOCTREE
    )
