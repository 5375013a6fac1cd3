"""One search on its own board."""

from functools import partial

from pygame import FRect

from mousegame.lessons.narration import Beat
from mousegame.lessons.narrator import Narrator
from mousegame.library.playable import Playable
from mousegame.maze import Tile
from mousegame.maze.cards import CRUMB, THREAD, Card
from mousegame.ui.board import Puppet, Route
from mousegame.ui.board.cards import draw_cards, row_width
from mousegame.ui.board.cast import floor_colour, look_of
from mousegame.ui.board.sprites import stamp_all
from mousegame.ui.board.things import draw_things
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.lessons.labels import labels_for
from mousegame.ui.scenes.lessons.own_mouse import LogView
from mousegame.ui.viewer import Viewer
from mousegame.workshop.trial import Trial

_BESIDE = 0.32  # tiles: a line this far off the middle leaves the numbers clear


class Pane:
    def __init__(self, narrator: Narrator, playable: Playable) -> None:
        self.narrator, self.timeline, self.search = narrator, narrator.timeline, narrator.search
        self.level = self.search.level
        self.viewer = Viewer(playable.level, playable.world, self.level.origin)
        self.viewer.board.layer = self.labels = labels_for(narrator)
        self.time = self._clock = 0.0
        self.look = look_of(self.search)
        if narrator.card_teller:  # without that card, it leaves only footprints
            self.timeline.threaded &= THREAD in narrator.cards
        markings, whole = self.search.markings, self.search.whole
        self.log = LogView(markings, lambda: self.moment) if markings and markings.log else None
        self.viewer.markings = markings
        self._quickest = Route(playable.course.best_route) if narrator.misjudged_mud else None
        self._best_run = Route(self.search.route) if whole and len(whole.runs) > 1 else None
        self._mouse = Puppet(self.look)
        self._sniffed: Beat | None = None
        self.animate(0, 0, None, calm=True)

    @property
    def moment(self) -> int:
        return int(self.time)

    @property
    def ended(self) -> bool:
        return self._clock == self.narrator.last_moment

    @property
    def told_moment(self) -> int:
        """A trace's last line may be one that no mouse can walk, so this can be later than `moment`."""
        return int(self._clock)

    @property
    def state(self) -> object:
        """All that `draw` shows."""
        time = self.moment if self.search.queue else self.time
        return time, self.ended, self._sniffed, self._mouse.state, self.viewer.camera.state

    def animate(self, seconds: float, time: float, beat: Beat | None, calm: bool) -> None:
        """A search that is over stands still while the others go on."""
        before, self.time = self.time, min(time, self.search.last_moment)
        self._clock = min(time, self.narrator.last_moment)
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
            board.draw_route(surface, camera, self._best_run, floor_colour(self.look))
        if self.narrator.card_teller:
            self._draw_wandering(ui, self.narrator.card_teller.trial)
        draw_things(surface, camera, self.narrator.things, eaten=self._eaten_crumbs())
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

    def draw_cards(self, ui: Ui, area: FRect, lit: Card | None) -> None:
        if cards := self.narrator.cards:
            cards = (CRUMB, *cards) if self.level.lures else cards
            row = centred(area, min(row_width(cards, area.height), area.width), area.height)
            ui.sticker(row, draw_cards, cards, self.level.order, lit, self.look)

    def _draw_wandering(self, ui: Ui, trial: Trial) -> None:
        """What the board cannot draw: a thread that has had loops cut out of it, and a circle."""
        draw = partial(self.viewer.board.draw_route, ui.surface, self.viewer.camera)
        if THREAD in trial.cards and not self.timeline.threaded:
            draw(Route(trial.thread_at(self.moment)), floor_colour(self.look))
        if self.ended:
            draw(Route(trial.circle), theme.RIVAL)

    def _eaten_crumbs(self) -> list[Tile]:
        """A solver with no cards takes no notice of them."""
        search, crumbs = self.search, self.level.lures if self.narrator.cards else ()
        return [tile for tile in crumbs if search.first_visit[search.maze.cell(tile)] <= self.moment]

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
        tile = self.narrator.fault_tile
        return tile and (min(max(tile[0], -1), self.level.rows), min(max(tile[1], -1), self.level.cols))
