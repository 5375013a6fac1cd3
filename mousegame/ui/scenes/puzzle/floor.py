"""The picture of a puzzle: the board, the crates, the rival and its walk."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect, Surface

from mousegame.lessons.playback import Playback
from mousegame.maze import Direction, Level, Things, Tile, directions
from mousegame.puzzle.attempt import Attempt, Refused
from mousegame.puzzle.rules import has_room, search_with_things
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Crumbs, Puppet, Route
from mousegame.ui.board.crates import draw_crates
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.viewer import Viewer

SPEEDS = (1, 2, 4, 8)  # times the usual
_LEAST_PACE, _LONGEST = 9, 14  # moves a second, and seconds, at the usual speed
_TRACE_OPACITY = 105
_DEAD_END_COLOUR = "#8d7f99"


class TryWalk:
    """The rival's walk past one placement of crates. It is slow to make on a large level."""

    def __init__(self, level: Level, things: Things) -> None:
        self.things = things
        self.search = search = search_with_things(level, things)
        self.timeline = Timeline(search)
        self.playback = Playback(search.moves, lambda moment: 1, _LEAST_PACE)
        self._everywhere, self._route = Route(search.maze.tiles(search.trail)), Route(search.route)

    def advance(self, seconds: float, speed: int) -> None:
        self.playback.speed = speed * max(_LEAST_PACE, self.search.moves / _LONGEST)
        self.playback.advance(seconds)

    def skip(self) -> None:
        self.playback.seek(self.search.moves)

    def draw_trace(self, surface: Surface, board: Board, camera: Camera) -> None:
        """The route in the rival's red, and the branches that it gave up in grey."""
        sheet = Surface(camera.view.bottomright, pygame.SRCALPHA, 32)
        board.draw_route(sheet, camera, self._everywhere, _DEAD_END_COLOUR)
        board.draw_route(sheet, camera, self._route, theme.RIVAL)
        sheet.set_alpha(_TRACE_OPACITY)
        surface.blit(sheet, camera.view, camera.view)


class CrateHand:
    """Pointer, keys and gamepad as one hand that sets crates, moves them and lifts them."""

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
        is_crate = tile in self._attempt.things
        if button == pygame.BUTTON_LEFT and is_crate:
            self.held = tile
        elif button == pygame.BUTTON_LEFT:
            self._put(tile, None)
        elif button == pygame.BUTTON_RIGHT and is_crate:
            self._lift(tile)

    def _let_go(self, tile: Tile | None) -> None:
        """A crate that is only clicked, or is dragged off the board, is lifted."""
        held, self.held = self.held, None
        if held is None or held not in self._attempt.things:  # a key may have undone it meanwhile
            return
        if tile in (None, held):
            self._lift(held)
        elif tile:
            self._put(tile, held)


_LEAST_CURSOR = 16  # pixels


class PuzzleFloor:
    def __init__(self, attempt: Attempt, world: str) -> None:
        self._attempt, self._level = attempt, attempt.level
        self.viewer = Viewer(self._level, world, self._level.origin)
        self.walk: TryWalk | None = None  # the latest walk
        self.released = False  # the mouse is on that walk, and not waiting at the start
        self.hinted_tile: Tile | None = None
        self.refusal: Refused | None = None
        self.confetti = Crumbs()
        self._mouse = Puppet("rival")
        self.animate(0, calm=True)

    @property
    def running(self) -> bool:
        return bool(self.walk and self.released and not self.walk.playback.ended)

    @property
    def _eaten(self) -> Tile | None:
        if self.walk and self.released and not self.running and self.walk.search.found:
            return self.walk.timeline.tile_at(self.walk.search.moves)
        return None

    def animate(self, seconds: float, calm: bool) -> None:
        if self.walk and self.released:
            time, timeline = self.walk.playback.time, self.walk.timeline
            self._mouse.update(seconds, timeline.heading(time), moving=self.running, calm=calm)
            self.viewer.camera.reveal(timeline.position(time))
        else:
            self._mouse.update(seconds, self._first_way(), calm=True)

    def _first_way(self) -> Direction:
        level, crates = self._level, self._attempt.things
        ways = ((way, way.beside(level.mouse)) for way in directions(level.order))
        return next(
            (way for way, tile in ways if level.is_open(tile) and tile not in crates), Direction.RIGHT
        )

    def draw(self, ui: Ui, area: FRect, hand: CrateHand, over: Tile | None) -> None:
        """`over` is the tile that has the cursor."""
        self.viewer.place(ui, area, rulers=False)
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        walk, refusal, level = self.walk, self.refusal, self._level
        if walk and self.released:
            board.draw(surface, camera, walk.timeline, walk.playback.time)
        else:
            board.draw(surface, camera, tint=refusal.shut_off if refusal else None)
            if walk:
                walk.draw_trace(surface, board, camera)
        board.draw_cheeses(surface, camera, level.cheese_mask, 0, self._eaten)
        self._draw_crates(ui, hand, over)
        place = walk.timeline.position(walk.playback.time) if walk and self.released else level.mouse
        self._mouse.draw(surface, camera, place)
        if refusal:
            draw_crates(surface, camera, [refusal.tile] if refusal.shut_off is not None else [], faint=True)
            board.draw_mark(surface, camera, refusal.tile, "cross")
        self.confetti.draw(surface, camera)

    def _draw_crates(self, ui: Ui, hand: CrateHand, over: Tile | None) -> None:
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        crates = self._attempt.things
        is_free = bool(over and has_room(self._level, over) and over not in crates)
        carried = hand.held if is_free else None
        draw_crates(surface, camera, [crate for crate in crates if crate != carried])
        pointed = over if is_free and not self.running else None
        # One faint crate to a tile: two would look like one that is set.
        offered = {tile for tile in (self.hinted_tile, pointed) if tile and tile not in crates}
        draw_crates(surface, camera, list(offered), faint=True)
        if carried and pointed:
            draw_crates(surface, camera, [pointed])
        if self.hinted_tile:
            board.draw_mark(surface, camera, self.hinted_tile, "ring")
        if over and not self.running:
            with camera.clipping(surface):  # The usual cursor would hide part of a crate.
                corners = sprite("marks/corners", max(round(1.2 * camera.art_size), _LEAST_CURSOR))
                stamp(surface, corners, camera.to_screen(over))
