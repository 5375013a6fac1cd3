"""One trial on its own board."""

from pygame import FRect

from mousegame.maze import NO_THINGS, Level, Things, with_things
from mousegame.maze.cards import THREAD, Card, Cards
from mousegame.maze.rivals import HOMEMADE
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Puppet, Route, Specks
from mousegame.ui.board.cast import YARNS
from mousegame.ui.board.sprites import sprite, stamp
from mousegame.ui.board.things import draw_things
from mousegame.ui.kit import theme
from mousegame.ui.kit.widgets import Ui
from mousegame.workshop.trial import Decision, Trial

WORLD = "pantry"  # its floor is the palest, so footprints show best on it
_CROSS = 0.7  # its size, and how far it lies from the mouse, in tiles


class TrialPane:
    def __init__(self, level: Level, cards: Cards, things: Things = NO_THINGS) -> None:
        self.level, self.cards, self._things = level, cards, things
        self.trial = Trial(with_things(level, things), cards)
        self._timeline = Timeline(self.trial.search)
        self._timeline.threaded &= THREAD in cards  # until it has that card, a mouse leaves only footprints
        self._board, self._camera = Board(level, WORLD), Camera(level.rows, level.cols)
        self._mouse, self._specks, self._flown = Puppet(HOMEMADE), Specks(), 0.0
        self._circle = Route(self.trial.circle)
        self.time, self._paused = 0.0, False
        self._mouse.update(0, self.trial.facing_at(0))

    @property
    def moment(self) -> int:
        return int(self.time)

    @property
    def ended(self) -> bool:
        return bool(self.cards) and self.time == self.trial.moves

    @property
    def decision(self) -> Decision | None:
        """For the move that is under way, or that comes next."""
        return self.trial.decision_at(self.moment) if self.cards else None

    @property
    def followed(self) -> Card | None:
        decision = self.decision
        return self.cards[len(decision.passed)] if decision and decision.follows else None

    @property
    def state(self) -> object:
        """All that `draw` shows."""
        return self.time, self._paused, self._mouse.state, self._flown

    def animate(self, seconds: float, time: float, paused: bool, calm: bool) -> None:
        """A mouse that has finished stands still while the others go on."""
        before, self.time, self._paused = self.time, min(time, self.trial.moves), paused
        is_eating = self.ended and self.trial.search.found
        if self._specks.flying:
            self._specks.update(seconds)
            self._flown += seconds
        if is_eating and before != self.time and not calm:
            self._specks.burst(self.trial.tiles[-1], 14)
        between_tiles = self.time != self.moment
        heading = self._timeline.heading(self.time) if between_tiles else self.trial.facing_at(self.moment)
        self._mouse.update(seconds, heading, moving=self.time != before, nibbling=is_eating, calm=calm)

    def celebrate(self) -> None:
        self._specks.burst(((self.level.rows - 1) / 2, (self.level.cols - 1) / 2), 90, "confetti")

    def draw(self, ui: Ui, area: FRect) -> None:
        board, camera, surface = self._board, self._camera, ui.surface
        camera.place(ui.pixels(area))
        board.draw(surface, camera, self._timeline if self.cards else None, self.time)
        if THREAD in self.cards and not self._timeline.threaded:  # the board cannot draw one that cuts loops
            board.draw_route(surface, camera, Route(self.trial.thread_at(self.moment)), YARNS[HOMEMADE].core)
        here, has_failed = self.trial.tiles[self.moment], self.ended and not self.trial.search.found
        if has_failed:
            board.draw_route(surface, camera, self._circle, theme.RIVAL)
            board.draw_mark(surface, camera, here, "ring")
        draw_things(surface, camera, self._things)
        board.draw_cheeses(surface, camera, self.level.cheese_mask, 0)
        self._mouse.draw(surface, camera, self._timeline.position(self.time))
        if self.decision and (self._paused or has_failed):
            cross = sprite("marks/cross", round(camera.art_size * _CROSS))
            for down, across in (way.delta for way in self.decision.refused):
                stamp(surface, cross, camera.to_screen((here[0] + down * _CROSS, here[1] + across * _CROSS)))
        self._specks.draw(surface, camera)
