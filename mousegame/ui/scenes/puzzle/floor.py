"""The picture of a puzzle: the board, the crates, the rival and its walk."""

from pygame import FRect

from mousegame.maze import Direction, Tile, directions
from mousegame.puzzle.attempt import Attempt, Refusal
from mousegame.puzzle.rules import has_room
from mousegame.ui.board import Puppet
from mousegame.ui.board.crates import draw_crates
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.puzzle.hand import Hand
from mousegame.ui.scenes.puzzle.walk import Walk
from mousegame.ui.viewer import Viewer

_LEAST_CURSOR = 16  # pixels


class Floor:
    def __init__(self, attempt: Attempt, world: str) -> None:
        self._attempt, self._level = attempt, attempt.level
        self.viewer = Viewer(self._level, world, self._level.origin)
        self.walk: Walk | None = None  # the last one
        self.released = False  # the mouse is on that walk, and not waiting at the start
        self.hinted_tile: Tile | None = None
        self.refusal: Refusal | None = None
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
        level, crates = self._level, self._attempt.crates
        ways = ((way, way.beside(level.mouse)) for way in directions(level.order))
        return next(
            (way for way, tile in ways if level.is_open(tile) and tile not in crates), Direction.RIGHT
        )

    def draw(self, ui: Ui, area: FRect, hand: Hand, pointer: tuple[int, int]) -> None:
        self.viewer.place(ui, area)
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        walk, refusal, level = self.walk, self.refusal, self._level
        if walk and self.released:
            board.draw(surface, camera, walk.timeline, walk.playback.time)
        else:
            board.draw(surface, camera, tint=refusal.shut_off if refusal else None)
            if walk:
                walk.draw_trace(surface, board, camera)
        board.draw_cheeses(surface, camera, level.cheese_mask, 0, self._eaten)
        self._draw_crates(ui, hand, hand.over(pointer))
        place = walk.timeline.position(walk.playback.time) if walk and self.released else level.mouse
        self._mouse.draw(surface, camera, place)
        if refusal:
            draw_crates(surface, camera, [refusal.tile] if refusal.shut_off is not None else [], faint=True)
            board.draw_mark(surface, camera, refusal.tile, "cross")

    def _draw_crates(self, ui: Ui, hand: Hand, over: Tile | None) -> None:
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        crates = self._attempt.crates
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
            with camera.clipping(surface):  # it stands clear of a crate, which the usual cursor would veil
                corners = sprite("marks/corners", max(round(1.2 * camera.art_size), _LEAST_CURSOR))
                stamp(surface, corners, camera.to_screen(over))
