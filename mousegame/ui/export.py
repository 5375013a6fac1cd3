"""A level as a PNG and a search as a GIF, in the game's art and with no window."""

import io
from collections.abc import Container, Sequence

import numpy as np
import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pygame import Rect, Surface

from mousegame.formats.code import encode_any_size
from mousegame.formats.png.pixels import CODE_KEY, digest
from mousegame.lessons.narration import Feasting
from mousegame.maze import Mask, Tile
from mousegame.printing import Handout
from mousegame.progress import Progress
from mousegame.search import Search
from mousegame.search.dfs import first_to_cheese
from mousegame.search.timeline import Timeline
from mousegame.ui import gif
from mousegame.ui.board import Board, Camera, Puppet, Route
from mousegame.ui.board.camera import ART_SIZES, LEAST_RIM, RIM
from mousegame.ui.board.cast import floor_colour, look_of
from mousegame.ui.board.puppet import draw_together
from mousegame.ui.board.things import draw_things
from mousegame.ui.board.threads import SearchAt
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_top
from mousegame.ui.kit.painter import Look, Painter

PNG_SIDE, GIF_SIDE = 4096, 720  # the most pixels along the maze, not counting its rim
GIF_FRAMES = 150
_PNG_TILE, _GIF_TILE = 64, 40
_FRAMES_A_MOVE = 2
_LEAST_CAPTION = 460  # pixels wide
_TALLEST_CAPTION = 800  # layout units


class _Stage:
    """A surface that holds a whole level, a camera on it, and a caption with the rules of its kind."""

    def __init__(self, handout: Handout, world: str, language: str, tile: int, side: int) -> None:
        self.handout, level = handout, handout.level
        self.board, self.camera = Board(level, world), Camera(level.rows, level.cols)
        room = side / max(level.rows, level.cols)
        self.camera.set_tile(min(tile, int(room)) if room >= 2 else room)
        pixels = self.camera.tile
        margin = 2 * max(round((RIM + 0.2) * pixels), LEAST_RIM + ART_SIZES[0])
        view = Rect(0, 0, round(level.cols * pixels) + margin, round(level.rows * pixels) + margin)
        caption = _caption(handout, view.width, language)
        view.centerx = caption.width // 2
        self.camera.place(view)
        self.surface = Surface((caption.width, view.height + caption.height), 0, 32)
        self.surface.fill(theme.BACKDROP)
        self.surface.blit(caption, (0, view.height))

    def draw_maze(
        self, timeline: Timeline | None = None, moment: float = 0, partner: SearchAt | None = None
    ) -> None:
        self.surface.fill(theme.BACKDROP, self.camera.view)
        self.board.draw(self.surface, self.camera, timeline, moment, partner=partner)

    def draw_best_way(self) -> None:
        if self.handout.best is not None:
            beside = 0 if self.handout.route is None else 0.2
            self.board.draw_route(
                self.surface, self.camera, Route(self.handout.best), theme.SHORTEST, "dotted", beside
            )

    def draw_pieces(self, cheeses: Mask, eaten: Container[Tile] = ()) -> None:
        draw_things(self.surface, self.camera, self.handout.things, eaten=eaten)
        self.board.draw_cheeses(self.surface, self.camera, cheeses, 0)

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))


def _caption(handout: Handout, least_width: int, language: str) -> Surface:
    """The rules and answers, in words. A plain race needs none, so its caption has no height."""
    if not handout.rules:
        return Surface((least_width, 0))
    pygame.font.init()
    width = max(least_width, _LEAST_CAPTION)
    look = Look(max(width / 700, 1), language, by_gamepad=False)
    ui = Painter(Surface((width, round(_TALLEST_CAPTION * look.scale)), 0, 32), look)
    ui.surface.fill(theme.BACKDROP)
    area = ui.bounds.inflate(-24, 0)
    for lines, colour in (handout.rules, theme.CREAM), (handout.answers, theme.GOLD):
        for line in lines:
            cut_top(area, ui.paragraph(line, area, theme.BODY, colour, "centre"))
    return ui.surface.subsurface(0, 0, width, round((area.top + 14) * ui.scale))


def write_png(handout: Handout, world: str, language: str = "en") -> bytes:
    stage, level = _Stage(handout, world, language, _PNG_TILE, PNG_SIDE), handout.level
    stage.draw_maze()
    if handout.route is not None:
        colour = floor_colour(handout.rival.look)
        stage.board.draw_route(stage.surface, stage.camera, Route(handout.route), colour)
    stage.draw_best_way()
    stage.draw_pieces(level.cheese_mask)
    Puppet.standing(level).draw(stage.surface, stage.camera, level.mouse)
    file, texts, image = io.BytesIO(), PngInfo(), stage.image()
    texts.add_text(CODE_KEY, f"{encode_any_size(level)} {digest(image)}")  # so that it opens as the level
    image.save(file, "PNG", compress_level=3, pnginfo=texts)
    return file.getvalue()


def write_gif(
    handout: Handout, searches: Sequence[Search], world: str, progress: Progress, language: str = "en"
) -> bytes:
    """A long search skips moves to fit. A pair's ends when the first of them has a cheese."""
    stage = _Stage(handout, world, language, _GIF_TILE, GIF_SIDE)
    search = first_to_cheese(searches)
    timelines, feasting = [Timeline(each) for each in searches], Feasting(search)
    mice = [Puppet(look_of(each)) for each in searches]
    eaten_at = {
        tile: min(each.first_visit[each.maze.cell(tile)] for each in searches) for tile in search.level.lures
    }

    def frame(moment: float) -> Surface:
        stage.draw_maze(timelines[0], moment, SearchAt(timelines[1], moment) if timelines[1:] else None)
        if moment == search.moves:
            stage.draw_best_way()
        stage.draw_pieces(
            feasting.cheeses_left(int(moment)), [tile for tile, at in eaten_at.items() if at <= moment]
        )
        for mouse, timeline in zip(mice, timelines, strict=True):
            mouse.update(gif.FRAME_MS / 1000, timeline.heading(moment), moving=True)
        places = (timeline.position(moment) for timeline in timelines)
        draw_together(stage.surface, stage.camera, list(zip(mice, places, strict=True)))
        return stage.surface

    count = min(search.moves * _FRAMES_A_MOVE + 1, GIF_FRAMES)
    return gif.animate(frame, np.linspace(0, search.moves, count).tolist(), progress)
