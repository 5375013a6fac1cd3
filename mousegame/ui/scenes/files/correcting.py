"""The screen that corrects a reading: the file's text, the maze that it gives, and a chip for each symbol."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from mousegame.formats import Reading
from mousegame.formats.form import Doubtful
from mousegame.formats.legend import ROLES
from mousegame.formats.refusals import Correctable, Flags
from mousegame.kinds import world_for
from mousegame.library.correction import CorrectedMaze, Correction
from mousegame.library.watched_file import WatchedFile
from mousegame.maze import Level, LevelError, Tile
from mousegame.phrases import excerpt, say, tiles
from mousegame.saves.choices import Choices
from mousegame.ui.board import Board, Puppet, Route
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command, Control
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import ARROWS, Action, Ui
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import BLINK, work
from mousegame.ui.scenes.files.file_text import FileText
from mousegame.ui.scenes.files.pages import Pages
from mousegame.ui.viewer import Viewer, zoom_actions

_CHIPS_A_ROW, _CHIP_ROWS, _CHIP_HEIGHT = 4, 2, 60
_CLICK_SLACK = 5  # pixels: a pointer that moves further while it is held is dragging the maze


class RoleLook(NamedTuple):
    label: str
    colour: str


_LOOKS = {  # each role is also the name of its icon
    "wall": RoleLook(say("Wall"), theme.CREAM),
    "floor": RoleLook(say("Floor"), theme.FADED),
    "mud": RoleLook(say("Mud"), "#e08f4f"),
    "mouse": RoleLook(say("Mouse"), theme.PLAYER),
    "cheese": RoleLook(say("Cheese"), theme.GOLD),
}


class CorrectionScene(Scene):
    """`accept` gets the corrected reading, and the flags that still hold. `retry` follows a save."""

    def __init__(
        self,
        app: Host,
        correction: Correction,
        refusal: LevelError | None,
        accept: Callable[[Reading, Flags], object],
        retry: Command,
    ) -> None:
        super().__init__(app)
        self.correction, self._refusal, self._accept, self._retry = correction, refusal, accept, retry
        original = correction.original
        self._file = WatchedFile(original.path, original.stamp) if original.path else None
        self._text, self._text_area = FileText(original, refusal.line if refusal else None), FRect()
        self._pages = Pages(_CHIPS_A_ROW * _CHIP_ROWS)
        self._job: Job[tuple[Flags, CorrectedMaze]] | None = None
        self.viewer: Viewer | None = None
        self._route: Route | None = None
        self._end = "mouse"  # the one that a click places
        self._cursor: Tile = (0, 0)  # in use while the scene `steers`
        self._pressed_at: tuple[int, int] | None = None
        self._show(correction.chosen, correction.first_outcome)

    @property
    def _level(self) -> Level | None:
        return self.outcome.reading.level if self.outcome.reading else None

    @property
    def _is_up_to_date(self) -> bool:
        return self._shown == self.correction.chosen

    def update(self, seconds: float) -> bool:
        if self._file and self._file.changed(seconds):
            self.app.pop()
            self._retry()
            return False
        zooming = bool(self.viewer and self.viewer.camera.update(seconds))
        return self._catch_up() or zooming

    def _catch_up(self) -> bool:
        """Read the file as it is chosen now, one job at a time. Returns whether there is news."""
        patience = 0.0
        if not self._job and not self._is_up_to_date:
            chosen, patience = self.correction.chosen, BLINK / 4
            self._job = Job(lambda progress: (chosen, self.correction.outcome(chosen)))
        if not self._job or not self._job.done(patience):
            return False
        self._show(*self._job.result())
        self._job = None
        return True

    def _show(self, chosen: Flags, outcome: CorrectedMaze) -> None:
        self._shown, self.outcome = chosen, outcome
        if outcome.reading and chosen in self.correction.guesses:  # a guess may take in another line
            self.correction.counts = dict(outcome.reading.symbols.counts)
        level, route = self._level, self.outcome.route
        self._route = None if route is None or not len(route) else Route(route)
        if level is None:
            self.viewer, self.steers = None, False
        elif self.viewer and self.viewer.board.ground.walls.shape == level.walls.shape:
            self.viewer.board = Board(level, world_for(level))  # the camera stays where it is
        else:
            self.viewer = Viewer(level, world_for(level))
        if self.viewer and level:
            self.viewer.origin = level.origin

    # Placing an end, by a click or with a cursor that the direction keys move.

    def _start_placing(self, end: str) -> None:
        if self.viewer and (level := self._level):
            self._end, self.steers, self.controls.focus = end, True, None
            self._cursor = level.mouse if end == "mouse" else level.cheeses[0]
            self.viewer.camera.reveal(self._cursor)

    def _stop_placing(self) -> None:
        self.steers, self.controls.focus = False, self._end[0]

    def _place(self, end: str, tile: Tile) -> None:
        if (level := self._level) and level.is_open(tile):
            self.correction.place(end, tile, level)
            self.app.audio.play("paint")
            self._stop_placing()
        else:
            self.app.notify(say("That tile is a wall. Choose a floor tile."))

    def back(self) -> None:
        if self.steers:
            self._stop_placing()
        else:
            super().back()

    def press(self, press: Press) -> None:
        if self.steers and press.key in ("enter", "space") and self.controls.focus is None:
            self._place(self._end, self._cursor)
        else:
            super().press(press)

    def steer(self, press: Press) -> None:
        if self.viewer and self.viewer.pans(press):
            return
        if not (self.steers and self.viewer and self._level and press.direction is not None):
            super().steer(press)
        elif self._level.contains(tile := press.direction.beside(self._cursor)):
            self._cursor = tile
            self.viewer.camera.reveal(tile)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self._text_area.collidepoint(self.app.pointer):
            self._text.scroll(-3 * event.y)
        if not self.viewer:
            return
        self.viewer.handle(event, self.app.pointer, self.app.calm)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_at = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            end = {pygame.BUTTON_LEFT: self._end, pygame.BUTTON_RIGHT: "cheese"}.get(event.button)
            tile = self.viewer.tile_under(event.pos)
            if end and tile and math.dist(self._pressed_at, event.pos) <= _CLICK_SLACK:
                self._place(end, tile)
            self._pressed_at = None

    # Leaving with the corrected level.

    def _use(self, write: bool = False) -> None:
        correction = self.correction

        def prepare() -> tuple[Reading, Flags]:
            reading = correction.read(correction.chosen)  # the screen may still show an earlier choice
            if write:
                correction.write_into_file()
            return reading, {} if write else correction.to_remember(reading.level)

        def finish(prepared: tuple[Reading, Flags]) -> None:
            reading, choice = prepared
            if path := correction.original.path:
                Choices(self.app.notify).remember(path, choice)
            if write:
                self.app.notify(say("The reading is written into {name}.", name=self._name))
            self.app.pop()
            self._accept(reading, correction.flags_left(correction.chosen))

        work(self.app, say("Saving"), lambda progress: prepare(), finish)

    # Drawing.

    @property
    def _name(self) -> str:
        return self.correction.original.name

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        self._draw_header(ui, header)
        body = body.inflate(-8, 0)
        ui.paragraph(self._advice(), cut_top(body, 40, 6), 14, theme.CREAM if self._refusal else theme.MUTED)
        symbols = self._pages.of(list(self.correction.counts))
        rows = min(math.ceil(len(self.correction.counts) / _CHIPS_A_ROW), _CHIP_ROWS)
        if rows:
            chips = cut_bottom(body, rows * (_CHIP_HEIGHT + 8) - 8, 10)
            for area, symbol in zip(grid(chips, _CHIPS_A_ROW, rows), symbols, strict=False):
                self._draw_chip(ui, area, symbol)
        self._draw_tools(ui, cut_bottom(body, 38, 10))
        if self.correction.original.is_text:
            self._draw_text(ui, cut_left(body, body.width * 0.42, 12))
        self._draw_maze(ui, body)
        if self.viewer:
            ui.toolbar(footer, zoom_actions([self.viewer], self.app.calm))
        self._pages.draw(ui, footer)
        ui.legend(footer, (ARROWS, say("Move")), *self._keys())

    def _keys(self) -> list[tuple[str, str]]:
        if self.steers:
            return [("enter", say("Place it")), ("escape", say("Cancel"))]
        if isinstance(self.controls.focus, tuple):  # a chip
            return [("enter", say("Next meaning")), ("1 2 3 4 5", say("Set"))]
        return [("enter", say("Choose"))]

    def _draw_header(self, ui: Ui, header: FRect) -> None:
        reads = self._level is not None and not self.outcome.error
        actions = [Action(say("Use it"), self._use if reads else None, "y", "tick", primary=True)]
        if self.correction.can_be_written:
            write = partial(self._use, write=True) if reads and self.correction.chosen else None
            actions.insert(0, Action(say("Write into the file"), write, "ctrl+s"))
        ui.toolbar(header, actions)
        ui.text(say("Correct the reading"), header, theme.HEADING, weight="bold")

    def _advice(self) -> str:
        if isinstance(self._refusal, Doubtful) and len(self.correction.guesses) > 1:
            advice = say("Use this reading, try the next guess, or click the maze to place an end.")
        elif self.correction.counts:
            advice = say("Say what each symbol is, or click the maze to place the mouse or the cheese.")
        else:
            advice = say("Its walls are fixed. Click the maze to place the mouse or the cheese.")
        if self._refusal:
            return say("{name}: {cause}. {advice}", name=self._name, cause=_why(self._refusal), advice=advice)
        return say("{name}: {advice}", name=self._name, advice=advice)

    def _draw_chip(self, ui: Ui, area: FRect, symbol: str) -> None:
        role, set_role = self.correction.roles.get(symbol, "floor"), partial(self.correction.set_role, symbol)
        following = ROLES[(ROLES.index(role) + 1) % len(ROLES)]
        chip = Control(("symbol", symbol), area, partial(set_role, following))
        ui.plate(chip, theme.PANEL, theme.BUTTON)
        inside, look = area.inflate(-12, -10), _LOOKS[role]
        for number, (spot, each) in enumerate(
            zip(grid(cut_bottom(inside, 24, 4), 5, 1, 3), ROLES, strict=True)
        ):
            button = Control((symbol, each), spot, partial(set_role, each), focusable=False)
            ui.plate(button, *([look.colour] * 2 if each == role else [theme.WELL, theme.BUTTON_LIT]))
            ui.icon(each, spot.center, 16, theme.INK if each == role else theme.MUTED)
            if self.controls.focus == chip.name:
                ui.shortcut(str(number + 1), partial(set_role, each))
        ui.text(look.label, cut_right(inside, ui.measure(look.label, 14, "bold") + 2, 6), 14, weight="bold")
        shown, count = say("space") if symbol == "space" else excerpt(symbol), self.correction.counts[symbol]
        width = min(ui.measure(shown, 17, "code"), inside.width - ui.measure(f"× {count:,}", 12) - 10)
        ui.text(shown, cut_left(inside.move(3, 0), width), 17, theme.CREAM, "code")
        ui.text(f"× {count:,}", inside.move(width + 10, 0), 12, theme.MUTED)

    def _draw_tools(self, ui: Ui, row: FRect) -> None:
        correction, actions = self.correction, []
        if len(correction.guesses) > 1:
            label = say(
                "Guess {number} of {all}", number=correction.guess_number + 1, all=len(correction.guesses)
            )
            actions.append(Action(label, correction.next_guess, "g", "retry"))
        for end in ("mouse", "cheese"):
            start = partial(self._start_placing, end) if self.viewer else None
            actions.append(Action(_LOOKS[end].label, start, end[0], end, chosen=end == self._end))
        ui.toolbar(row, actions, "left")
        words, colour = self._verdict()
        if colour != theme.MUTED:
            ui.icon("tick" if colour == theme.GOOD else "warning", cut_left(row, 24, 6).center, 20, colour)
        ui.caption(words, row, 14, colour, "left")

    def _verdict(self) -> tuple[str, str]:
        """Whether there is a route, and the colour to say it in."""
        error, route = self.outcome.error, self.outcome.route
        if not self._is_up_to_date:
            return say("Reading…"), theme.MUTED
        if error:
            return _why(error), theme.BAD
        if route is None or not len(route):
            return say("There is no route to the cheese."), theme.BAD
        return say("There is a route of {length}.", length=tiles(len(route) - 1)), theme.GOOD

    def _draw_text(self, ui: Ui, area: FRect) -> None:
        reading, roles = self.outcome.reading, self.correction.roles
        colours = {symbol: _LOOKS[role].colour for symbol, role in roles.items() if role != "floor"}
        if self._text.scrolls:
            ui.plate(Control("text", area, self._text.turn_page), theme.WELL, theme.WELL)
        self._text.draw(ui, area, colours, {row.line for row in reading.rows} if reading else ())
        self._text_area = FRect(ui.pixels(area))

    def _draw_maze(self, ui: Ui, area: FRect) -> None:
        viewer, level = self.viewer, self._level
        if not (viewer and level):
            ui.box(area, theme.WELL, 14)
            ui.icon("wall", centred(area, 0, 0).center, 64, theme.PANEL)
            return
        viewer.place(ui, area, rulers=False)
        board, camera = viewer.board, viewer.camera
        board.draw(ui.surface, camera)
        if self._route:
            board.draw_route(ui.surface, camera, self._route, theme.SHORTEST, "dotted")
        if not self.outcome.error:
            board.draw_cheeses(ui.surface, camera, level.cheese_mask, 0)
            Puppet.standing(level).draw(ui.surface, camera, level.mouse)
        if self.steers and not self.app.hovering:
            viewer.name_tile(ui, self._cursor)
        else:
            viewer.name_tile_under(ui, self.app.hovering)


def _why(error: LevelError) -> str:
    """Without the flags that a terminal would suggest."""
    return error.reason if isinstance(error, Correctable) else error.cause
