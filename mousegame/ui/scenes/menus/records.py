"""The times to chase on a level, for its card and for the result."""

from mousegame.phrases import say
from mousegame.race.course import Course
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves.saves import Saves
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
