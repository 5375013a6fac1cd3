"""One search on its own board."""

from pygame import FRect

from mousegame.lessons.narration import Beat
from mousegame.lessons.narrator import Narrator
from mousegame.library.playable import Playable
from mousegame.maze import Tile
from mousegame.ui.board import Puppet, Route
from mousegame.ui.board.crates import draw_crates
from mousegame.ui.board.sprites import stamp_all
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.lessons.labels import labels_for
from mousegame.ui.scenes.lessons.own_mouse import LogView
from mousegame.ui.viewer import Viewer

_BESIDE = 0.32  # tiles: a line this far off the middle leaves the numbers clear


class Pane:
    def __init__(self, narrator: Narrator, playable: Playable) -> None:
        self.narrator, self.timeline, self.search = narrator, narrator.timeline, narrator.search
        self.level = self.search.level
        self.viewer = Viewer(playable.level, playable.world, self.level.origin)
        self.viewer.board.layer = self.labels = labels_for(narrator)
        self.time = 0.0
        markings, whole = self.search.markings, self.search.whole
        self.log = LogView(markings, lambda: self.moment) if markings and markings.log else None
        self.viewer.markings = markings
        self._quickest = Route(playable.course.best_route) if narrator.misjudged_mud else None
        self._best_run = Route(self.search.route) if whole and len(whole.runs) > 1 else None
        self._mouse = Puppet("rival")
        self._sniffed: Beat | None = None
        self.animate(0, 0, None, calm=True)

    @property
    def moment(self) -> int:
        return int(self.time)

    @property
    def ended(self) -> bool:
        return self.time == self.search.last_moment

    @property
    def state(self) -> object:
        """All that `draw` shows."""
        time = self.moment if self.search.queue else self.time
        return time, self._sniffed, self._mouse.state, self.viewer.camera.state

    def animate(self, seconds: float, time: float, beat: Beat | None, calm: bool) -> None:
        """A search that is over stands still while the others go on."""
        before, self.time = self.time, min(time, self.search.last_moment)
        self._sniffed = beat if beat and beat.refused else None
        walks = not self.search.queue
        facing = beat.direction if beat else None
        is_on_cheese = bool(self.level.cheese_mask[self.timeline.tile_at(self.moment)])
        self._mouse.update(
            seconds,
            self.timeline.heading(self.time) if facing is None else facing,
            moving=walks and self.time != before,
            nibbling=walks and self.ended and is_on_cheese,
            sniffing=bool(self._sniffed),
            calm=calm,
            veer=self.timeline.veer(self.time),
        )
        if self.time != before:
            self.viewer.camera.reveal(self.timeline.position(self.time))

    def draw(self, ui: Ui, area: FRect, rulers: bool = True) -> None:
        self.viewer.place(ui, area, rulers)
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        here = self.timeline.tile_at(self.moment)
        board.draw(surface, camera, self.timeline, self.time)
        if self.ended and self._quickest:
            board.draw_route(surface, camera, self._quickest, theme.SHORTEST, "dotted", _BESIDE)
        if self.ended and self._best_run:
            board.draw_route(surface, camera, self._best_run, theme.RIVAL)
        draw_crates(surface, camera, self.narrator.things)
        board.draw_cheeses(surface, camera, self.narrator.feasting.cheeses_left(self.moment), 0)
        if self.search.queue:  # it does not walk: the mouse waits at home while tiles are taken
            board.draw_mark(surface, camera, here, "ring")
        self._mouse.draw(surface, camera, self.timeline.position(0 if self.search.queue else self.time))
        if self.search.queue:
            self._label_again(ui, here)
        if self._sniffed and self._sniffed.direction is not None:
            board.draw_mark(surface, camera, self._sniffed.direction.beside(here), "cross")
        if self.ended and (tile := self._fault_tile):
            board.draw_mark(surface, camera, tile, "cross")

    def _label_again(self, ui: Ui, tile: Tile) -> None:
        """The tile in hand shows its number even over its ring, the mouse or the cheese."""
        camera, (row, col) = self.viewer.camera, tile
        if self.labels and self.labels.shows(camera):
            key = int(self.labels.keys(self.moment, slice(row, row + 1), slice(col, col + 1))[0, 0])
            x, y = camera.to_screen(tile)
            pieces = self.labels.pieces(key, camera.art_size)
            with camera.clipping(ui.surface):
                stamp_all(ui.surface, [(piece, (x + right, y + lower)) for piece, right, lower in pieces])

    @property
    def _fault_tile(self) -> Tile | None:
        """A tile far outside the maze is marked on the rim."""
        verdict, fault = self.narrator.verdict, self.search.fault
        tile = verdict.fault_tile if verdict else fault.tile if fault else None
        return tile and (min(max(tile[0], -1), self.level.rows), min(max(tile[1], -1), self.level.cols))
