"""One list of cards, running in several mazes on one clock."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mousegame.lessons.playback import Playback
from mousegame.maze import NO_THINGS, Level, Things
from mousegame.maze.cards import Cards
from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import Phrase, say
from mousegame.ui.board.cards import draw_cards, row_width
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.workshop.pane import TrialPane

_SLOWEST, _LONGEST = 3.5, 8  # moves a second; and seconds, past which a run is hurried
_SETTLE_SECONDS = 0.8  # a mouse that has stopped goes on turning and nibbling for this long
_STRIP, _TALLEST_TILE, _NARROWEST = 30, 48, 110
_FAILURES = {"stuck": say("Stuck"), "circles": say("In circles")}


def moves_text(count: int) -> Phrase:
    return say("1 move") if count == 1 else say("{count:,} moves", count=count)


class Showing:
    def __init__(self, mazes: Sequence[Level], cards: Cards, things: Things = NO_THINGS) -> None:
        self.cards, self.panes = cards, [TrialPane(maze, cards, things) for maze in mazes]
        failing = [pane for pane in self.panes if not pane.trial.search.found]
        self.longest = max(self.panes, key=lambda pane: pane.trial.moves)
        # The list is lit for the maze from which there is most to learn.
        self.chosen = max(failing or self.panes, key=lambda pane: pane.trial.moves)
        self.score = None if failing or not cards else sum(pane.trial.moves for pane in self.panes)
        moves = self.longest.trial.moves
        self.playback = Playback(moves, lambda moment: 1, max(_SLOWEST, moves / _LONGEST))
        self._restless, self._shown = _SETTLE_SECONDS, (0.0, True)

    def update(self, seconds: float, calm: bool) -> None:
        playback = self.playback
        playback.advance(seconds)
        shown, self._shown = self._shown, (playback.time, playback.playing)
        self._restless = _SETTLE_SECONDS if shown != self._shown else self._restless - seconds
        if self._restless > 0:
            for pane in self.panes:
                pane.animate(seconds, playback.time, not playback.playing, calm)

    def draw(self, ui: Ui, area: FRect) -> None:
        """Where there is no room for all the mazes, it shows the chosen one."""
        panes = self.panes if area.width / len(self.panes) >= _NARROWEST else [self.chosen]
        for number, (pane, place) in enumerate(zip(panes, _places(area, panes), strict=True)):
            if len(panes) > 1:
                ui.plate(Control(("maze", number), place, partial(setattr, self, "chosen", pane)), *_GROUNDS)
                if pane is self.chosen:
                    ui.box(place, theme.GOLD)
                    ui.box(place.inflate(-4, -4), theme.PANEL, 8)
            else:
                ui.box(place, theme.PANEL)
            inside = place.inflate(-12, -12)
            ui.live(cut_bottom(inside, _STRIP, 2), partial(_draw_strip, pane), partial(_strip_state, pane))
            ui.live(inside, pane.draw, partial(getattr, pane, "state"))


_GROUNDS = theme.PANEL, theme.BUTTON


def _places(area: FRect, panes: Sequence[TrialPane]) -> list[FRect]:
    """In one row or two, whichever gives larger tiles, and no larger than the mazes need."""
    rows, cols = (max(sides) + 0.8 for sides in zip(*(pane.level.walls.shape for pane in panes), strict=True))
    frame = 12 + 8  # the margin inside a place, and the gap after it

    def tile(across: int) -> float:
        down = -(-len(panes) // across)
        width, height = (area.width + 8) / across - frame, (area.height + 8) / down - frame - _STRIP
        return min(width / cols, height / max(rows, 6), _TALLEST_TILE)

    across = max(len(panes), -(-len(panes) // 2), key=tile)
    down = -(-len(panes) // across)
    height = down * (tile(across) * max(rows, 6) + frame + _STRIP + 2) - 8
    return grid(centred(area, area.width, min(height, area.height)), across, down)[: len(panes)]


def _strip_state(pane: TrialPane) -> object:
    return pane.ended, pane.followed


def _draw_strip(pane: TrialPane, ui: Ui, area: FRect) -> None:
    """The card that this mouse is following, and afterwards how it ended."""
    if not pane.ended:
        if pane.cards:
            row = centred(area, min(row_width(pane.cards, area.height), area.width), area.height)
            draw_cards(ui, row, pane.cards, pane.level.order, pane.followed, HOMEMADE)
        return
    has_won = pane.trial.search.found
    words = moves_text(pane.trial.moves) if has_won else _FAILURES[pane.trial.ending]
    colour = theme.GOOD if has_won else theme.BAD
    row = centred(area, min(ui.measure(words, 15, "bold") + 25, area.width), area.height)
    ui.icon("tick" if has_won else "warning", cut_left(row, 18, 6).center, 18, colour)
    ui.text(words, row, 15, colour, "bold")
