"""Paging through every route, while they are counted."""

from decimal import Decimal
from functools import partial

from pygame import Event, FRect

from mousegame.phrases import say, tiles
from mousegame.search.all_routes import RouteBook
from mousegame.search.counting import OutOfReach, count_routes
from mousegame.search.route_text import NO_ROUTE
from mousegame.ui.board import Puppet, Route
from mousegame.ui.kit import theme
from mousegame.ui.kit.input import Press
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import cut_bottom, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import LevelScene
from mousegame.ui.scenes.dialogs import draw_progress
from mousegame.ui.viewer import Viewer, zoom_actions

_MOST_IN_FULL = 10**60


class RoutesScene(LevelScene):
    studies = True
    steers = True
    _counting: Job[int] | None = None

    def load(self) -> None:
        level = self.playable.level
        self.viewer, self._mouse = (
            Viewer(level, self.playable.world, level.origin),
            Puppet.standing(level),
        )
        self.number, self.length, self._route = -1, 0, Route([])
        self._book = RouteBook(level)
        self._turning: Job[tuple[int, int, Route] | None] | None = None
        self.turn(1)
        self._count()

    def turn(self, step: int) -> None:
        number, book = self.number + step, self._book

        def find() -> tuple[int, int, Route] | None:
            route = book.page(number)
            return None if route is None else (number, len(route) - 1, Route(route))

        if self._can_turn(step) and not self._turning:
            self._turning = Job(lambda progress: find())

    def _can_turn(self, step: int) -> bool:
        return self._book.has(self.number + step)

    def _count(self) -> None:
        self.close()
        self.total: int | str = say("Counting…")  # or why there is no number
        self._counting = Job(partial(count_routes, self.playable.level))

    def close(self) -> None:
        if self._counting:
            self._counting.cancel()
        self._counting, self.total = None, say("The count was stopped.")

    def update(self, seconds: float) -> bool:
        busy = bool(self._turning or self._counting)
        if self._turning and self._turning.done():
            found, self._turning = self._turning.result(), None
            if found:
                self.number, self.length, self._route = found
        if self._counting and self._counting.done():
            job, self._counting = self._counting, None
            try:
                self.total = job.result()
            except OutOfReach:
                self.total = say("Too many loops to count. You can still page through the routes.")
        return self.viewer.camera.update(seconds) or busy

    def steer(self, press: Press) -> None:
        if not self.viewer.pans(press) and press.direction is not None:
            self.turn(sum(press.direction.delta))

    def handle(self, event: Event) -> None:
        self.viewer.handle(event, self.app.pointer, self.app.calm)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        viewer, level = self.viewer, self.playable.level
        ui.text(say("All routes: {title}", title=self.playable.title), header, theme.HEADING, weight="bold")
        inside = ui.panel(cut_right(body, 296, 14))
        self._draw_page(ui, cut_top(inside, 130, 24))
        self._draw_total(ui, inside)
        ui.shortcut("page down", partial(self.turn, 1))
        ui.shortcut("page up", partial(self.turn, -1))
        viewer.place(ui, body)
        viewer.board.draw(ui.surface, viewer.camera)
        viewer.board.draw_route(ui.surface, viewer.camera, self._route, theme.RIVAL)
        viewer.board.draw_cheeses(ui.surface, viewer.camera, level.cheese_mask, 0)
        self._mouse.draw(ui.surface, viewer.camera, level.mouse)
        viewer.name_tile_under(ui, self.app.hovering)
        ui.toolbar(footer, zoom_actions([viewer], self.app.calm))
        ui.text(say("Routes come in the order that the search finds them."), footer, 14, theme.MUTED)

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        if self.number < 0:
            ui.paragraph(say("Searching…") if self._turning else NO_ROUTE, area, theme.HEADING, theme.GOLD)
            return
        ui.text(say("Route {number:,}", number=self.number + 1), cut_top(area, 40), 28, theme.GOLD, "bold")
        length = tiles(self.length)
        is_shortest = self.length == self.playable.course.shortest
        ui.text(say("{length}: none is shorter", length=length) if is_shortest else length, cut_top(area, 26))
        pages = (-1, say("Previous"), "left"), (1, say("Next"), "right")
        for cell, (step, label, key) in zip(grid(cut_bottom(area, 42), 2), pages, strict=True):
            ui.button(
                cell, Action(label, partial(self.turn, step) if self._can_turn(step) else None, key), 15
            )

    def _draw_total(self, ui: Ui, area: FRect) -> None:
        ui.text(say("Routes in all"), cut_top(area, 24, 4), 14, theme.MUTED)
        if isinstance(self.total, int):
            ui.paragraph(_written(self.total), area, 20, theme.GOLD)
            return
        button = cut_bottom(area, 42, 10)
        cut_top(area, ui.paragraph(self.total, area), 10)
        if self._counting:
            draw_progress(ui, cut_top(area, 12), self._counting.fraction)
            ui.button(button, Action(say("Stop counting"), self.close, "c"), 15)
        else:
            ui.button(button, Action(say("Count again"), self._count, "c"), 15)


def _written(count: int) -> str:
    if count < _MOST_IN_FULL:
        return f"{count:,}".replace(",", " ")  # spaces, where the line can break
    digits, power = f"{Decimal(count):.3e}".split("e+")
    return say("about {digits} × 10^{power}", digits=digits, power=power)
