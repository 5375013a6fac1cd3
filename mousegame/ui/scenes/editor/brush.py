"""The editor's tools, worked by the pointer or by a cursor that the keys move."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event

from mousegame.editor.workbench import Ground, Workbench
from mousegame.maze import Direction, LevelError, Tile
from mousegame.phrases import say
from mousegame.ui.kit.widgets import Action
from mousegame.ui.viewer import Viewer


class Tool(NamedTuple):
    label: str
    icon: str
    advice: str
    ground: Ground | None = None  # what a stroke of it paints


WALL = Tool(say("Wall"), "wall", say("Drag to build. The right button erases."), "wall")
FLOOR = Tool(say("Erase"), "eraser", say("Drag to erase walls and mud."), "floor")
MOUSE = Tool(say("Mouse"), "mouse", say("Click where the mouse starts."))
CHEESE = Tool(say("Cheese"), "cheese", say("Click to move the nearest cheese."))
EXTRA = Tool(say("Extra"), "cheeses", say("Click to add a cheese, or take one away."))
MUD = Tool(say("Mud"), "mud", say("Drag to lay mud: three times as slow."), "mud")
HAND = Tool(say("Pan"), "hand", say("Drag to look around. The wheel zooms."))
PAINTING_TOOLS = WALL, FLOOR, MOUSE, CHEESE, EXTRA, MUD


class Brush:
    def __init__(self, bench: Workbench, refuse: Callable[[str], object]) -> None:
        self.bench, self.tool, self._refuse = bench, WALL, refuse
        self.cursor: Tile = bench.present.mouse
        self.by_keys = False  # True shows the keys' cursor, and False the pointer's tile.
        self._held_by: Hashable = None  # the key or button that keeps a stroke going

    def action(self, tool: Tool) -> Action:
        key = str((*PAINTING_TOOLS, HAND).index(tool) + 1)
        return Action(
            tool.label, partial(setattr, self, "tool", tool), key, tool.icon, chosen=tool is self.tool
        )

    def press(self, source: Hashable) -> None:
        self.by_keys = True
        self._put_down(self.tool, self.cursor, source)

    def release(self, source: Hashable) -> None:
        if source == self._held_by:
            self.lift()

    def lift(self) -> None:
        self._held_by = None
        self.bench.end_stroke()

    def move(self, direction: Direction) -> None:
        self.by_keys = True
        self.place_cursor(direction.beside(self.cursor))
        self.bench.stroke_to(self.cursor)

    def place_cursor(self, tile: Tile) -> None:
        rows, cols = self.bench.walls.shape
        self.cursor = min(max(tile[0], 0), rows - 1), min(max(tile[1], 0), cols - 1)

    def point(self, event: Event, viewer: Viewer) -> None:
        if event.type == pygame.MOUSEBUTTONUP:
            self.release(("button", event.button))
        elif event.type == pygame.MOUSEBUTTONDOWN and viewer.camera.view.collidepoint(event.pos):
            tool = {pygame.BUTTON_LEFT: self.tool, pygame.BUTTON_RIGHT: FLOOR}.get(event.button, HAND)
            self._put_down(tool, viewer.camera.tile_at(event.pos), ("button", event.button))
        elif event.type == pygame.MOUSEMOTION:
            self.by_keys = False
            self.cursor = viewer.tile_under(event.pos) or self.cursor
            if isinstance(self._held_by, tuple) and self._held_by[0] == "button":
                seen = pygame.Rect(event.pos, (1, 1)).clamp(viewer.camera.view)  # never paint out of sight
                self.bench.stroke_to(viewer.camera.tile_at(seen.topleft))

    def _put_down(self, tool: Tool, tile: Tile, source: Hashable) -> None:
        bench = self.bench
        if tool.ground:
            self._held_by = source
            bench.begin_stroke(tool.ground)
            bench.stroke_to(tile)
        elif tool is MOUSE:
            bench.place_mouse(tile)
        elif tool is CHEESE:
            nearest = min(
                bench.present.cheeses, key=lambda cheese: abs(cheese[0] - tile[0]) + abs(cheese[1] - tile[1])
            )
            bench.move_cheese(nearest, tile)
        elif tool is EXTRA:
            try:
                bench.toggle_cheese(tile)
            except LevelError as error:  # one too many for a feast
                self._refuse(error.cause)
