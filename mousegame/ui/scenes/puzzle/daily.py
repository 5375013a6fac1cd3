"""The daily puzzles: a month of them on a calendar, the streak, and a result to copy."""

from calendar import Calendar
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from mousegame.library.playable import Playable
from mousegame.phrases import say
from mousegame.puzzle.daily import daily, result_line, streak
from mousegame.race.pacing import MOST_STARS
from mousegame.ui import screens
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.language import choose_language, translate
from mousegame.ui.kit.layout import centred, cut_bottom, cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene
from mousegame.ui.scenes.dialogs import work

_WEEKDAYS = say("Mon"), say("Tue"), say("Wed"), say("Thu"), say("Fri"), say("Sat"), say("Sun")
_MONTHS = (
    say("January"), say("February"), say("March"), say("April"), say("May"), say("June"), say("July"),
    say("August"), say("September"), say("October"), say("November"), say("December"),
)  # fmt: skip


class DailyScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.months_back = 0

    def draw(self, ui: Ui) -> None:
        _, body, _ = self.menu_page(ui, say("Daily puzzle"))
        body, today = centred(body, min(body.width - 8, 980), min(body.height - 8, 520)), date.today()
        self._draw_today(ui, ui.panel(cut_right(body, 244, 16)), today)
        year, month = divmod(today.year * 12 + today.month - 1 - self.months_back, 12)
        heading = cut_top(body, 36, 8)
        later = partial(self._turn, -1) if self.months_back else None
        ui.toolbar(heading, [Action("", partial(self._turn, 1), "page up", "less")], "left")
        ui.toolbar(heading, [Action("", later, "page down", "more")])
        ui.text(
            say("{month} {year}", month=_MONTHS[month], year=year), heading, 19, weight="bold", align="centre"
        )
        for area, name in zip(grid(cut_top(body, 20, 4), 7), _WEEKDAYS, strict=True):
            ui.text(name, area, theme.SMALL, theme.MUTED, align="centre")
        days = list(Calendar().itermonthdates(year, month + 1))
        for area, day in zip(grid(body, 7, len(days) // 7), days, strict=True):
            if day.month == month + 1:
                self._draw_day(ui, area, day, today)

    def _turn(self, months: int) -> None:
        self.months_back += months

    def _draw_day(self, ui: Ui, area: FRect, day: date, today: date) -> None:
        saves, inside = self.app.saves.puzzles, area.inflate(-14, -12)
        number = cut_top(inside, 22)
        if day > today:
            ui.box(area, "#312119")
            ui.text(str(day.day), number, 16, theme.FADED)
            return
        ground = theme.BUTTON if day == today else theme.PANEL
        ui.plate(Control(day, area, partial(self._open, day)), ground, theme.BUTTON_LIT)
        if saves.solved_on(day):
            ui.icon("tick", cut_right(number, 16).center, 16, theme.GOOD)
        ui.text(str(day.day), number, 16, theme.GOLD if day == today else theme.CREAM, "bold")
        ui.stars(cut_bottom(inside, 15), saves.stars(str(day)))

    def _draw_today(self, ui: Ui, area: FRect, today: date) -> None:
        days = streak(self.app.saves.puzzles.solved_on, today)
        ui.artwork("crate", centred(cut_top(area, 84, 4), 72, 72))
        ui.text(f"{days:,}", cut_top(area, 52), 46, theme.GOLD if days else theme.FADED, "bold", "centre")
        ui.text(
            say("day in a row") if days == 1 else say("days in a row"),
            cut_top(area, 22, 16),
            15,
            align="centre",
        )
        ui.button(cut_bottom(area, 36, 8), copy_action(self.app, today), 15)
        play = Action(say("Today's puzzle"), partial(self._open, today), "t", "play", primary=True)
        ui.button(cut_bottom(area, 46, 12), play)
        about = say(
            "Everyone gets the same puzzle each day, and they grow larger from Monday to Sunday. "
            "Earn a star on the day itself to keep your streak. Earlier days stay open."
        )
        ui.paragraph(about, area, 14, theme.MUTED, "centre")

    def _open(self, day: date) -> None:
        def play(playable: Playable) -> None:
            screens.puzzle(self.app, OpenLevel(playable), day)

        work(self.app, say("Making the puzzle"), lambda progress: Playable.from_day(day), play)


def copy_action(app: Host, day: date) -> Action:
    played = app.saves.puzzles.best(str(day))
    return Action(say("Copy result"), partial(_copy, app, day) if played else None, "y", "copy")


def _copy(app: Host, day: date) -> None:
    saves, today = app.saves.puzzles, date.today()
    stars, best = saves.stars(str(day)), saves.best(str(day))
    assert best
    hinted, days = best.hinted and stars < MOST_STARS, streak(saves.solved_on, today) if day == today else 0
    work(
        app,
        say("Working out the best…"),
        lambda progress: result_line(day, stars, best.moves, daily(day).answer, hinted, days),
        partial(_put_on_clipboard, app),
    )


def _put_on_clipboard(app: Host, line: str) -> None:
    try:
        pygame.scrap.put_text(translate(line, choose_language(app.saves.settings.language)))
    except pygame.error as error:
        app.notify(say("The clipboard cannot be used: {reason}", reason=str(error)))
    else:
        app.notify(say("Your result is on the clipboard. It gives nothing away."))
