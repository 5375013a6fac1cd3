"""What there is to chase, for a level's card and for its races: times, and endless play's record."""

from pygame import FRect

from mousegame.phrases import say
from mousegame.race.course import Course
from mousegame.race.endless import LIVES
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves.saves import Saves
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES


def record_facts(saves: Saves, course: Course, no_clock: bool) -> list[tuple[str, str]]:
    stars, best = saves.earned(course, no_clock)
    facts: list[tuple[str, str]] = [(say("Your best"), seconds_text(best.seconds) if best else "–")]
    if stars < len(DIFFICULTIES):
        facts.append(
            (say("Next star"), _next_star(course, DIFFICULTIES[stars], best.seconds if best else None))
        )
    if not course.level.is_feast:
        facts.append((say("Perfect time"), seconds_text(course.best_seconds or 0)))
    return facts


def _next_star(course: Course, difficulty: str, best: float | None) -> str:
    if course.level.is_feast:
        return say("a win on {difficulty}", difficulty=DIFFICULTY_NAMES[difficulty])
    due = course.rival_seconds(difficulty) or 0
    if best is None:
        return say("within {time}", time=seconds_text(due))
    return say("{gap} faster", gap=seconds_text(best - due))


def draw_lives(ui: Ui, row: FRect, lives: int, record: int) -> None:
    """It is cut from the right of the row."""
    area = cut_right(row, 76, 12)
    for place, spot in enumerate(grid(cut_right(cut_top(area, 23), 66), LIVES, gap=0)):
        heart, colour = ("heart", theme.RIVAL) if place < lives else ("heart-empty", theme.FADED)
        ui.icon(heart, spot.center, 20, colour)
    words = say("Record {number}", number=record) if record else say("No record yet")
    ui.text(words, area, 11, theme.MUTED, align="right")
