"""Small things that float over a scene: a question, a line to type, a warning, and the wait for slow work."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from pygame import Event, FRect

from mousegame.maze import ORDERS, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Command
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_bottom, cut_left, cut_top, grid
from mousegame.ui.kit.text_field import TextField
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scene import Host, Scene, menu_legend

T = TypeVar("T")
BLINK = 0.06  # seconds: work that is done sooner needs no dialog


def describe(error: LevelError | OSError) -> str:
    """What went wrong and where, with the cause left translatable."""
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if error.line and not error.source:
        return say("Line {line}: {cause}", line=error.line, cause=error.cause)
    place = ":".join(str(part) for part in (excerpt(Path(error.source).name, 60), error.line) if part)
    return say("{place}: {cause}", place=place, cause=error.cause) if place else error.cause


class Dialog(Scene):
    overlay = True

    def frame(self, ui: Ui, title: str, width: float, height: float) -> FRect:
        """Draw the panel and its title round an inside of this size, and return the inside."""
        inside = centred(ui.bounds, width, height + 44)
        ui.box(inside.inflate(48, 40), theme.PANEL, 18)
        ui.text(title, cut_top(inside, 32, 12), theme.HEADING, weight="bold")
        return inside

    def closing(self, run: Command) -> Command:
        """A command that first closes this dialog."""
        return partial(self._close_and, run)

    def _close_and(self, run: Command) -> None:
        self.app.pop()
        run()

    @property
    def cancel(self) -> Action:
        return Action(say("Cancel"), self.back, "escape")


class Ask(Dialog):
    """A message. With choices, it also has Cancel."""

    def __init__(self, app: Host, title: str, text: str, *choices: Action) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.choices = [replace(choice, run=choice.run and self.closing(choice.run)) for choice in choices]

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, self.title, 520, min(ui.height(self.text, 520), 300) + 60)
        last = self.cancel if self.choices else Action(say("OK"), self.back, "enter", primary=True)
        ui.toolbar(cut_bottom(inside, 38, 20), [last, *self.choices], size=15)
        ui.paragraph(self.text, inside)


class Prompt(Dialog, Generic[T]):
    """One line to type. If `parse` raises LevelError, the dialog stays open and shows why."""

    steers = True

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        parse: Callable[[str], T],
        accept: Callable[[T], object],
        advice: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.advice, self.error = title, advice, ""
        self._parse, self._accept = parse, accept
        self.field = TextField(text)

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, self.title, 520, 150)
        self.field.draw(ui, cut_top(inside, 44, 8))
        ui.toolbar(
            cut_bottom(inside, 38, 6),
            [self.cancel, Action(say("OK"), self._submit, "enter", primary=True)],
            size=15,
        )
        ui.paragraph(self.error or self.advice, inside, 14, theme.BAD if self.error else theme.MUTED)

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        return True

    def handle(self, event: Event) -> None:
        self.field.handle(event)

    def press(self, press: Press) -> None:
        if press.direction is None and not self.field.composing:  # those keys are the field's
            super().press(press)

    def close(self) -> None:
        self.field.close()

    def _submit(self) -> None:
        try:
            value = self._parse(self.field.text)
        except LevelError as error:
            self.error = describe(error)
        else:
            self.app.pop()
            self._accept(value)


class Working(Dialog):
    def __init__(self, app: Host, title: str, job: Job[T], finish: Command) -> None:
        super().__init__(app)
        self.title, self.job, self._finish = title, job, finish

    def update(self, seconds: float) -> bool:
        if self.job.done():
            self.closing(self._finish)()
        return True

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, self.title, 360, 76)
        draw_progress(ui, cut_top(inside, 12), self.job.fraction)
        ui.toolbar(cut_bottom(inside, 36), [self.cancel])

    def close(self) -> None:
        self.job.cancel()


def draw_progress(ui: Ui, area: FRect, fraction: float | None) -> None:
    """A bar, or a shuttle while the work cannot tell how far it has come."""
    if fraction:
        ui.bar(area, fraction)
    else:
        ui.live(area, draw_shuttle, shuttle_step)


def shuttle_step() -> int:
    return int(time.monotonic() * 30)


def draw_shuttle(ui: Ui, area: FRect) -> None:
    along = (1 - math.cos(shuttle_step() / 10)) / 2 * 0.75
    ui.bar(area, 0)
    ui.bar(FRect(area.left + along * area.width, area.top, area.width / 4, area.height), 1)


def draw_waiting(ui: Ui, area: FRect, words: str) -> None:
    middle = centred(area, 320, 56)
    ui.text(words, cut_top(middle, 32, 12), 18, theme.MUTED, align="centre")
    draw_progress(ui, middle, None)


def work(app: Host, title: str, task: Callable[[Progress], T], then: Callable[[T], object]) -> None:
    """Do a task that may be slow or may fail on a file, and hand its result on."""
    job = Job(task)

    def finish() -> None:
        try:
            result = job.result()
        except (LevelError, OSError) as error:
            app.push(Ask(app, say("That did not work"), describe(error)))
        else:
            then(result)

    if job.done(BLINK):
        finish()
    else:
        app.push(Working(app, title, job, finish))


def order_action(app: Host, order: str, choose: Callable[[str], object]) -> Action:
    return Action(say("Order {order}", order=order), lambda: app.push(OrderDialog(app, order, choose)), "o")


class OrderDialog(Dialog):
    def __init__(self, app: Host, order: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.order, self._take = order, choose

    def draw(self, ui: Ui) -> None:
        inside = self.frame(ui, say("Direction order"), 540, 280)
        about = say("From each tile, the search tries Down, Right, Up and Left in this order.")
        ui.paragraph(about, cut_top(inside, 44, 4), 15, theme.MUTED)
        footer = cut_bottom(inside, 36, 16)
        for area, order in zip(grid(inside, 6, 4), ORDERS, strict=True):
            choose = self.closing(partial(self._take, order))
            ui.button(area, Action(order, choose, primary=order == self.order), 15)
        ui.toolbar(footer, [self.cancel])
        menu_legend(ui, footer)


def draw_warning(ui: Ui, body: FRect, words: str, cure: Action | None = None, most: float = 60) -> None:
    """Cut it from the top of the body. `most` is the height that its words may take."""
    height = min(ui.height(words, body.width - (230 if cure else 58), 14), most)
    banner = cut_top(body, max(height, 26 if cure else 0) + 14, 8)
    ui.box(banner, theme.ALARM)
    ui.icon("warning", cut_left(banner, 44).center, 22)
    banner.width -= 6 if cure else 14
    if cure:
        strip = centred(banner, banner.width, 28)
        ui.toolbar(strip, [cure])
        banner.width = strip.width
    ui.caption(words, banner.inflate(0, -14), 14, theme.CREAM, "left")
