"""What the pointer does on a race's maze: steer, draw with the pencil, or mark a tile for a drop."""

import pygame
from pygame import Event

from mousegame.maze import Direction, Tile
from mousegame.ui.scenes.race.track import Track


class RacePointer:
    def __init__(self) -> None:
        self.steering = False
        self._pressed_on: Tile | None = None  # before the start, a press is a click until it leaves this tile
        self._drawing = False

    def handle(self, event: Event, track: Track) -> Tile | None:
        """Returns the tile that a click has chosen for a drop, if it has."""
        tile = track.camera.tile_at(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._move(track, tile)
        elif event.type == pygame.MOUSEBUTTONDOWN and track.camera.view.collidepoint(event.pos):
            self._press(track, tile, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and not (
            self.steering and event.button != pygame.BUTTON_LEFT
        ):
            clicked = self._pressed_on if event.button == pygame.BUTTON_LEFT and not self._drawing else None
            self.let_go(track)
            return clicked if track.carried and not track.race.started else None
        self.steer(track, event.pos)
        return None

    def _press(self, track: Track, tile: Tile, button: int) -> None:
        race = track.race
        studying = not race.started and len(race.players) == 1
        if button == pygame.BUTTON_RIGHT and race.started:
            track.drop(0)
        elif button == pygame.BUTTON_RIGHT and studying:
            self._pressed_on = tile
        elif button == pygame.BUTTON_LEFT:
            # In an ambush a click marks a tile. So steering begins with a press on the player's own tile.
            marks = track.carried is not None and studying and tile != race.player.tile
            self.steering = not (track.pencil.in_hand or marks)
            self._pressed_on = None if self.steering else tile

    def _move(self, track: Track, tile: Tile) -> None:
        pencil, track.pointed_at = track.pencil, tile
        if self._pressed_on and tile != self._pressed_on and not self._drawing:
            self._drawing, pencil.down = True, False
            pencil.move_to(self._pressed_on)
            pencil.lower_or_lift()
        if self._drawing:
            pencil.move_to(tile)

    def let_go(self, track: Track) -> None:
        if self._drawing:
            track.pencil.down = False
        self.steering, self._pressed_on, self._drawing = False, None, False
        for axis in ("rows", "cols"):
            track.race.keys.release(axis)

    def steer(self, track: Track, point: tuple[int, int]) -> None:
        """While its button is down, the pointer holds the one or two keys that lead towards it."""
        if not self.steering:
            return
        race, (to_row, to_col) = track.race, track.camera.tile_at(point)
        row, col = race.player.next_tile
        for axis, gap, more in (
            ("rows", to_row - row, Direction.DOWN),
            ("cols", to_col - col, Direction.RIGHT),
        ):
            if gap:
                race.keys.press(more if gap > 0 else more.opposite, axis)
            else:
                race.keys.release(axis)
