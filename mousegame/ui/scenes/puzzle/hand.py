"""Pointer, keys and gamepad as one hand that puts crates down, moves them and lifts them."""

from collections.abc import Callable

import pygame
from pygame import Event

from mousegame.maze import Direction, Tile
from mousegame.puzzle.attempt import Attempt
from mousegame.ui.viewer import Viewer


class Hand:
    def __init__(
        self,
        attempt: Attempt,
        viewer: Viewer,
        put: Callable[[Tile, Tile | None], object],
        lift: Callable[[Tile], object],
    ) -> None:
        self._attempt, self._viewer, self._put, self._lift = attempt, viewer, put, lift
        self.cursor = attempt.level.mouse
        self.by_keys = True  # the cursor shows, and not the tile under the pointer
        self.held: Tile | None = None  # the crate that the pointer is dragging

    def over(self, pointer: tuple[int, int]) -> Tile | None:
        return self.cursor if self.by_keys else self._viewer.tile_under(pointer)

    def go_to(self, tile: Tile) -> None:
        self.by_keys = True
        if self._attempt.level.contains(tile):
            self.cursor = tile
            self._viewer.camera.reveal(tile)

    def move(self, direction: Direction) -> None:
        self.go_to(direction.beside(self.cursor))

    def use(self) -> None:
        """Lift the crate at the cursor, or put one there."""
        self.go_to(self.cursor)
        if self.cursor in self._attempt.crates:
            self._lift(self.cursor)
        else:
            self._put(self.cursor, None)

    def point(self, event: Event) -> None:
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return
        tile = self._viewer.tile_under(event.pos)
        self.by_keys, self.cursor = False, tile or self.cursor
        if event.type == pygame.MOUSEBUTTONDOWN and tile:
            self._press(tile, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(tile)

    def _press(self, tile: Tile, button: int) -> None:
        is_crate = tile in self._attempt.crates
        if button == pygame.BUTTON_LEFT and is_crate:
            self.held = tile
        elif button == pygame.BUTTON_LEFT:
            self._put(tile, None)
        elif button == pygame.BUTTON_RIGHT and is_crate:
            self._lift(tile)

    def _let_go(self, tile: Tile | None) -> None:
        """A crate that is only clicked, or is dragged off the board, is lifted."""
        held, self.held = self.held, None
        if held is None or held not in self._attempt.crates:  # a key may have undone it meanwhile
            return
        if tile in (None, held):
            self._lift(held)
        elif tile:
            self._put(tile, held)
