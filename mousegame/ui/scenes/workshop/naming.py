"""The high point. The player's two cards are let loose in a large maze, and only now get their name."""

from functools import partial

from pygame import FRect

from mousegame.generators import generate
from mousegame.maze.cards import THREAD, Cards
from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import say
from mousegame.ui.board.cards import draw_card
from mousegame.ui.board.cast import portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.workshop.showing import Showing

_SPEED = 9  # moves a second
_WAIT = 1.0  # seconds before its buttons come, so that a key meant for the cards does not skip it
_NAME = say("Programmers call this depth-first search. If there is a way to the cheese, it will find it.")
_ONWARD, _BACK = say("Go somewhere new."), say("If you cannot, go back along the thread.")


class NamingScene(Scene):
    def __init__(self, app: Host, cards: Cards, go_on: Command, show_python: Command) -> None:
        super().__init__(app)
        self._cards, self._go_on, self._show_python = cards, go_on, show_python
        self._showing = Showing([generate(11, 25, "kruskal", seed=3)], cards)
        self._showing.playback.speed = _SPEED
        self._pane = self._showing.chosen
        self._age = 0.0
        if not app.calm:
            self._pane.celebrate()
        app.audio.play("fanfare")

    def update(self, seconds: float) -> bool:
        self._showing.update(seconds, self.app.calm)
        before, self._age = self._age, self._age + seconds
        return before < _WAIT <= self._age

    def back(self) -> None:
        self._leave_for(self._go_on)

    def _leave_for(self, then: Command) -> None:
        self.app.pop()
        then()

    def draw(self, ui: Ui) -> None:
        ui.surface.fill(theme.BACKDROP)
        page = centred(ui.bounds, min(ui.bounds.width - 40, 900), ui.bounds.height - 28)
        title = say("You have invented backtracking!")
        heading = centred(cut_top(page, 68, 4), ui.measure(title, 32, "bold") + 80, 68)
        ui.image(portrait(HOMEMADE, round(68 * ui.scale), "cheering"), cut_left(heading, 68, 10).center)
        ui.text(title, heading, 32, theme.GOLD, "bold")
        actions = [
            Action(say("See it as Python"), partial(self._leave_for, self._show_python), "p"),
            Action(say("Continue"), self.back, "enter", "play", primary=True),
        ]
        ui.toolbar(cut_bottom(page, 40, 8), actions if self._age >= _WAIT else [], "centre", 16)
        ui.caption(_NAME, cut_bottom(page, 48, 4), 17, theme.CREAM)
        ui.live(cut_bottom(page, 64, 10), self._draw_cards, lambda: self._pane.followed)
        ui.live(page, self._pane.draw, lambda: self._pane.state)

    def _draw_cards(self, ui: Ui, area: FRect) -> None:
        for card, place in zip(self._cards, grid(area, len(self._cards), gap=12), strict=True):
            is_lit = card == self._pane.followed
            ui.box(place, theme.PANEL, 14)
            draw_card(ui, cut_left(place, place.height, 4).inflate(-10, -10), card, "", is_lit, HOMEMADE)
            words = _BACK if card == THREAD else _ONWARD
            ui.caption(words, place.inflate(-8, -8), 18, theme.GOLD if is_lit else theme.CREAM, "left")
