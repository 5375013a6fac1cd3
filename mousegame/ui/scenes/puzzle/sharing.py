"""A daily's result, for the clipboard."""

from datetime import date
from functools import partial

import pygame

from mousegame.phrases import say
from mousegame.puzzle.daily import result_line, streak
from mousegame.puzzle.rules import MOST_STARS
from mousegame.ui.kit.language import choose_language, translate
from mousegame.ui.kit.widgets import Action
from mousegame.ui.scene import Host


def copy_action(app: Host, day: date) -> Action:
    played = app.saves.puzzles.best(str(day))
    return Action(say("Copy result"), partial(_copy, app, day) if played else None, "y", "copy")


def _copy(app: Host, day: date) -> None:
    saves, today = app.saves.puzzles, date.today()
    stars, best = saves.stars(str(day)), saves.best(str(day))
    hinted = bool(best and best.hinted and stars < MOST_STARS)
    line = result_line(day, stars, hinted, streak(saves.solved_on, today) if day == today else 0)
    try:
        pygame.scrap.put_text(translate(line, choose_language(app.saves.settings.language)))
    except pygame.error as error:
        app.notify(say("The clipboard cannot be used: {reason}", reason=str(error)))
    else:
        app.notify(say("Your result is on the clipboard. It gives nothing away."))
