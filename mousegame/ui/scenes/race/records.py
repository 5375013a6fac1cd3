"""Records and lives: keeping the score from race to race, and showing what there is to chase."""

from dataclasses import replace

from pygame import FRect

from mousegame.phrases import say, tiles
from mousegame.race.endless import LIVES, Series
from mousegame.race.lineup import SOLO, Lineup
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race import Race
from mousegame.race.race_course import RaceCourse
from mousegame.saves.saves import Saves
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import cut_right, cut_top, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scenes.menus.level_cards import seconds_text
from mousegame.ui.scenes.menus.settings import DIFFICULTY_NAMES

Facts = list[tuple[str, str]]  # names and values


class RaceScore:
    """It tells the series how each race went, and saves what the player has earned."""

    def __init__(self, saves: Saves, opened: OpenLevel, lineup: Lineup) -> None:
        self.saves, self.opened, self.lineup = saves, opened, lineup
        self.keeps_records = lineup == SOLO and not opened.trial
        self.series = Series()
        self.begin_level()

    def begin_level(self) -> None:
        self.series.begin_level(self.opened.playable.round if self.keeps_records else None)
        self.begin_race()

    def begin_race(self) -> None:
        self.new_best = self.new_record = self._recorded = False

    def settle(self, race: Race) -> None:
        """Count a race when it is decided, and save it once the player has finished."""
        if race.rule.decided:
            self.series.count(race)
            self._follow_round()
        if race.finished and self.keeps_records and not self._recorded:
            self._recorded = True
            self.new_best = self.saves.record(race.course, race.no_clock, race.result(), race.run())

    def give_up(self, race: Race) -> bool:
        """True if it cost a life."""
        cost_a_life = self.series.give_up(race)
        self._follow_round()
        return cost_a_life

    def _follow_round(self) -> None:
        """The card beneath shows the lives too, and a round that is won may be a record."""
        round, playable = self.series.round, self.opened.playable
        if round and playable.round == round and playable.round.lives != round.lives:
            self.opened.switch_to(replace(playable, round=round))
        if round and round.counts and self.series.has_won and round.number > self.saves.endless_round:
            self.new_record = True
            self.saves.reach_round(round.number)


def race_facts(course: RaceCourse, saves: Saves, lineup: Lineup) -> Facts:
    route = say("Quickest route") if course.level.has_mud else say("Shortest route")
    facts: Facts = [(route, tiles(len(course.best_route) - 1))]
    if not lineup.guest:
        facts.append(
            (say("Time to beat"), seconds_text(course.rival_seconds(saves.settings.difficulty) or 0))
        )
    return facts + record_facts(saves, course, saves.settings.no_clock)


def record_facts(saves: Saves, course: RaceCourse, no_clock: bool) -> Facts:
    stars, best = saves.earned(course, no_clock)
    facts: Facts = [(say("Your best"), seconds_text(best.seconds) if best else "–")]
    if stars < len(DIFFICULTIES):
        facts.append(
            (say("Next star"), _next_star(course, DIFFICULTIES[stars], best.seconds if best else None))
        )
    if course.stars_follow_time:
        facts.append((say("Perfect time"), seconds_text(course.best_seconds or 0)))
    return facts


def _next_star(course: RaceCourse, difficulty: str, best: float | None) -> str:
    due = course.rival_seconds(difficulty) or 0
    if not course.stars_follow_time or (best is not None and best <= due):  # that best was a lost race
        return say("a win on {difficulty}", difficulty=DIFFICULTY_NAMES[difficulty])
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
