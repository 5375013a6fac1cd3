"""What a challenge and the free bench share: a list, a tray, the mazes, and the Python."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from mousegame.maze import DEFAULT_ORDER
from mousegame.maze.cards import Card, Cards
from mousegame.maze.rivals import HOMEMADE
from mousegame.phrases import say
from mousegame.ui.board.cast import portrait
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.layout import cut_bottom, cut_left, cut_top
from mousegame.ui.kit.painter import Point
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import draw_waiting
from mousegame.ui.scenes.lessons.transport import Transport
from mousegame.ui.scenes.workshop.card_table import CardTable, card_of, draw_dragged
from mousegame.ui.scenes.workshop.python_panel import draw_python, save_python
from mousegame.ui.scenes.workshop.showing import Showing
from mousegame.workshop.trial import Decision

_LIST_WIDTH, _PYTHON_WIDTH, _TRAY_HEIGHT = 288, 290, 96
_LEAST_DRAG = 12  # layout units; a click with a shaking hand is still a click


class BenchScene(Scene):
    """A subclass has a `title` and a `hint`, and says in `try_out` where a list is to run."""

    studies = True
    title: str
    hint: str

    def __init__(self, app: Host, key: str, tray: Cards, slots: int, cards: Cards) -> None:
        super().__init__(app)
        self._key = key
        self.table = CardTable(app, tray, slots, cards, self._change)
        self.showing: Showing | None = None
        self.python_open = False
        self._grabbed_at: Point = (0, 0)
        self._dragged: Card | None = None
        self.try_out()

    def try_out(self) -> None:
        raise NotImplementedError

    def actions(self) -> Sequence[Action]:
        """For the header."""
        return []

    def draw_goals(self, ui: Ui, panel: FRect) -> None:
        """It may cut room for them from the bottom of the list's panel."""

    def caption(self) -> tuple[str, str]:
        """The sentence under the mazes, and its colour."""
        if not self.table.cards:
            return say("Your mouse has no cards yet. Choose one below."), theme.CREAM
        if self.showing and (pane := self.showing.chosen).ended and not pane.trial.search.found:
            return pane.trial.sentence, theme.BAD
        return "", theme.CREAM

    def _change(self) -> None:
        self.app.saves.workshop.keep(self._key, self.table.cards)
        self.try_out()

    def update(self, seconds: float) -> bool:
        if self.showing:
            self.showing.update(seconds, self.app.calm)
        return bool(self._dragged)  # it lies over the live parts

    def suspend(self) -> None:
        self._dragged = None

    def press(self, press: Press) -> None:
        card = card_of(self.controls.focus)
        if press.key == "space" and self.showing:
            self.showing.playback.toggle()
        elif press.key in ("shift+up", "shift+down") and card in self.table.cards:
            self.table.shift(card, -1 if press.key == "shift+up" else 1)
            self.controls.focus = "listed", card
        elif press.key in ("backspace", "delete") and self.table.cards:
            self.table.take_out(card if card in self.table.cards else self.table.cards[-1])
        else:
            super().press(press)

    def point(self, event: Event, ui: Ui) -> None:
        point, controls = ui.units(event.pos), self.controls
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._grabbed_at, self._dragged = point, None
        elif event.type == pygame.MOUSEMOTION and math.dist(point, self._grabbed_at) > _LEAST_DRAG:
            self._dragged = card_of(controls.held)
        elif event.type == pygame.MOUSEBUTTONUP and self._dragged:
            target, card = controls.at(point), self._dragged
            self._dragged = None
            if not (target and target.name == controls.held):  # or else it is a click after all
                controls.held = None
                self.table.drop(card, target and target.name)
        super().point(event, ui)

    def layout_state(self) -> object:
        showing, table = self.showing, self.table
        mazes = showing and (showing, showing.chosen)
        return mazes, table.cards, table.refused, self.python_open, self._dragged

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        ui.depends_on(self.layout_state)
        flip = partial(setattr, self, "python_open", not self.python_open)
        ui.toolbar(header, [Action(say("Python"), flip, "p", chosen=self.python_open), *self.actions()])
        ui.text(self.title, header, theme.HEADING, weight="bold")
        if self.hint:
            height = min(ui.height(self.hint, body.width, 17), 48)
            ui.paragraph(self.hint, cut_top(body, height, 8), 17, theme.GOLD_LIT)
        order = self.showing.chosen.level.order if self.showing else DEFAULT_ORDER
        advice, colour = self.table.advice(self.controls.focus, order)
        ui.text(advice, cut_bottom(body, 16, 8), 14, colour, align="centre")
        tray = cut_bottom(body, _TRAY_HEIGHT, 12)
        self._draw_list(ui, ui.panel(cut_left(body, _LIST_WIDTH, 10), margin=6))
        if self.python_open:
            self._draw_python(ui, cut_left(body, _PYTHON_WIDTH, 10))
        if self.showing:
            ui.live(cut_bottom(body, 44 if body.width > 300 else 88, 2), self._draw_caption, self.caption)
            self.showing.draw(ui, body)
        else:
            draw_waiting(ui, body, say("Searching…"))
        self.table.draw_tray(ui, tray)
        if self.showing and self.table.cards:
            transport = Transport(self.showing.playback, self.showing.longest.trial.search)
            transport.draw(ui, footer, step_keys=("-", "+"), jumps=False)
        if self._dragged:
            draw_dragged(ui, self._dragged, ui.units(self.app.pointer))

    def _draw_list(self, ui: Ui, panel: FRect) -> None:
        heading = cut_top(panel, 34).inflate(-8, 0)
        ui.image(portrait(HOMEMADE, round(32 * ui.scale)), cut_left(heading, 32, 6).center)
        ui.text(say("It tries these from the top"), heading, 15, weight="bold")
        self.draw_goals(ui, panel)
        ui.live(panel, lambda ui, area: self.table.draw_list(ui, area, self._decision()), self._decision)

    def _decision(self) -> Decision | None:
        return self.showing.chosen.decision if self.showing else None

    def _draw_python(self, ui: Ui, area: FRect) -> None:
        def draw_code(ui: Ui, area: FRect) -> None:
            decision = self._decision()
            ui.sticker(area, draw_python, cards, len(decision.passed) if decision else None)

        cards = self.table.cards
        save = partial(save_python, self.app, cards) if cards else None
        ui.button(cut_bottom(area, 32, 8), Action(say("Save as a Python file"), save, "ctrl+s", "file"), 14)
        ui.live(area, draw_code, self._decision)

    def _draw_caption(self, ui: Ui, area: FRect) -> None:
        words, colour = self.caption()
        ui.caption(words, area, 16, colour)
