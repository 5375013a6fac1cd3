"""One search on its own board."""

from pygame import FRect

from mousegame.lessons.demonstration import Demonstration
from mousegame.lessons.narration import Beat
from mousegame.phrases import say
from mousegame.ui.board import Puppet
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.viewer import Viewer


class Pane:
    def __init__(self, demonstration: Demonstration, world: str) -> None:
        self.demonstration, self.timeline = demonstration, demonstration.timeline
        self.search = self.timeline.search
        self.level = self.search.level
        self.viewer = Viewer(self.level, world, self.level.origin)
        self.time = 0.0
        self._mouse = Puppet("rival")
        self._sniffed: Beat | None = None
        self.animate(0, 0, None, calm=True)

    @property
    def moment(self) -> int:
        return int(self.time)

    @property
    def ended(self) -> bool:
        return self.time == self.search.moves

    @property
    def state(self) -> object:
        """All that `draw` shows."""
        return self.time, self._sniffed, self._mouse.state, self.viewer.camera.state

    def animate(self, seconds: float, time: float, beat: Beat | None, calm: bool) -> None:
        """A search that is over stands still while the others go on."""
        before, self.time = self.time, min(time, self.search.moves)
        self._sniffed = beat if beat and beat.refused else None
        walks = not self.search.queue
        facing = beat.direction if beat else None
        self._mouse.update(
            seconds,
            self.timeline.heading(self.time) if facing is None else facing,
            moving=walks and self.time != before,
            nibbling=walks and self.ended and self.search.found,
            sniffing=bool(self._sniffed),
            calm=calm,
        )
        if self.time != before:
            self.viewer.camera.reveal(self.timeline.position(self.time))

    def draw(self, ui: Ui, area: FRect, rulers: bool = True) -> None:
        self.viewer.place(ui, area, rulers)
        board, camera, surface = self.viewer.board, self.viewer.camera, ui.surface
        here, verdict = self.timeline.tile_at(self.moment), self.demonstration.verdict
        board.draw(surface, camera, self.timeline, self.time)
        board.draw_cheeses(surface, camera, self.level.cheese_mask, 0)
        if self.search.queue:  # it does not walk: the mouse waits at home while tiles are taken
            board.draw_mark(surface, camera, here, "ring")
        self._mouse.draw(surface, camera, self.timeline.position(0 if self.search.queue else self.time))
        if self._sniffed and self._sniffed.direction is not None:
            board.draw_mark(surface, camera, self._sniffed.direction.beside(here), "cross")
        if self.ended and verdict and verdict.fault_tile:
            board.draw_mark(surface, camera, self._nearest_shown(verdict.fault_tile), "cross")
        if rulers:
            self.viewer.draw_rulers(ui)

    def _nearest_shown(self, tile: tuple[int, int]) -> tuple[int, int]:
        """A tile far outside the maze is marked on the rim."""
        return min(max(tile[0], -1), self.level.rows), min(max(tile[1], -1), self.level.cols)

    def draw_heading(self, ui: Ui, area: FRect, tab: Action) -> None:
        """Its name and what searches are compared by, cut from the top of the area."""
        row = cut_top(area, 26, 4)
        if row.width > 330:
            ui.button(cut_left(row, 140, 10), tab, 13)
        else:
            ui.button(row, tab, 13)
            row = cut_top(area, 18, 2).inflate(-12, 0)
        ui.live(row, self._draw_outcome, lambda: (self.ended, self.timeline.visited_at(self.moment)))

    def _draw_outcome(self, ui: Ui, row: FRect) -> None:
        search = self.search
        if not self.ended:
            outcome = say("Searching…")
        elif search.found:
            outcome = say("Route {length:,}", length=search.length)
        else:
            outcome = say("Gave up") if search.gave_up else say("No route")
        left, right = grid(cut_left(row, min(row.width, 260)), 2, gap=4)
        ui.text(outcome, left, theme.SMALL, theme.GOLD if self.ended else theme.MUTED, "bold")
        ui.text(say("Visited {count:,}", count=self.timeline.visited_at(self.moment)), right, theme.SMALL)


def arrange(area: FRect, count: int, rows: int, cols: int) -> list[FRect]:
    """The cells, in whichever grid draws a maze of this shape largest."""
    layouts = (grid(area, columns, -(-count // columns), 10) for columns in range(1, count + 1))
    return max(layouts, key=lambda cells: min(cells[0].width / cols, (cells[0].height - 40) / rows))[:count]
