"""How the player's keys, gamepad and pointer set crates and crumbs."""

from collections.abc import Callable

import pygame
from pygame import Event

from mousegame.maze import Direction, Thing, Tile
from mousegame.puzzle.attempt import Attempt
from mousegame.ui.viewer import Viewer


class Hand:
    """Pointer, keys and gamepad as one hand that sets things, moves them and lifts them."""

    def __init__(
        self,
        attempt: Attempt,
        viewer: Viewer,
        put: Callable[[Tile, Tile | None], object],
        lift: Callable[[Tile], object],
    ) -> None:
        self._attempt, self._viewer, self._put, self._lift = attempt, viewer, put, lift
        self.cursor = attempt.level.mouse
        self.thing = next(iter(attempt.level.supply), Thing.CRATE)  # the sort that it sets next
        self.by_keys = True  # the cursor shows, and not the tile under the pointer
        self.held: Tile | None = None  # the thing that the pointer is dragging

    @property
    def can_drop(self) -> bool:
        """The cursor is on free floor, and the hand is not empty."""
        return self.by_keys and self._attempt.is_free(self.cursor) and self._attempt.left(self.thing) > 0

    def choose(self, thing: Thing) -> None:
        self.thing = thing

    def refill(self) -> None:
        """When one sort has run out, go on to the other."""
        if not self._attempt.left(self.thing):
            self.thing = next(filter(self._attempt.left, Thing), self.thing)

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
        """Lift the thing at the cursor, or put one there."""
        self.go_to(self.cursor)
        if self.cursor in self._attempt.things:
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
        is_taken = tile in self._attempt.things
        if button == pygame.BUTTON_LEFT and is_taken:
            self.held = tile
        elif button == pygame.BUTTON_LEFT:
            self._put(tile, None)
        elif button == pygame.BUTTON_RIGHT and is_taken:
            self._lift(tile)

    def _let_go(self, tile: Tile | None) -> None:
        """A thing that is only clicked, or is dragged off the board, is lifted."""
        held, self.held = self.held, None
        if held is None or held not in self._attempt.things:  # a key may have undone it meanwhile
            return
        if tile in (None, held):
            self._lift(held)
        elif tile:
            self._put(tile, held)
