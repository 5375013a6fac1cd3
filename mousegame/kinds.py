"""The kinds of level. A level's settings make it one of these; ui/kinds.py has the matching screens."""

from collections.abc import Callable
from typing import NamedTuple

from mousegame.folders import AMBUSH_WORLD, PUZZLE_WORLD, WORLDS
from mousegame.maze import Level, Things, with_things
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.kind import PuzzleCourse, PuzzleReport
from mousegame.puzzle.printout import PuzzlePrintout
from mousegame.race.ambush import AmbushCourse
from mousegame.race.ambush_plan import winning_things
from mousegame.race.ambush_report import AmbushReport
from mousegame.race.course import Course
from mousegame.race.feast import FeastCourse
from mousegame.race.feast_report import FeastReport
from mousegame.race.printout import AmbushPrintout, FeastPrintout, Printout
from mousegame.race.race_course import RaceCourse
from mousegame.race.race_report import RaceReport
from mousegame.race.report import Report
from mousegame.search import Search
from mousegame.search.dfs import rival_searches


class LevelKind(NamedTuple):
    name: str
    claims: Callable[[Level], bool]
    course: type[Course]  # its rules: the rival's walk and pace, who wins, its record, stars and hint
    report: type[Report]  # what `check` and the editor say of it
    printout: type[Printout] = Printout  # what a sheet or a picture says of it
    world: str = ""  # the only look that suits it, if there is one
    to_last_cheese: bool = False  # whether its rival searches on past the first
    plan: Callable[[Level, Progress], Things | None] | None = None  # finds things that win, for Watch to show


# The first kind that claims a level has it. Mud is no kind: it changes what a step costs, in any of them.
KINDS = [
    LevelKind(
        "puzzle", lambda level: level.crates + level.crumbs > 0, PuzzleCourse, PuzzleReport, PuzzlePrintout,
        PUZZLE_WORLD,
    ),
    LevelKind(
        "ambush", lambda level: level.carry > 0, AmbushCourse, AmbushReport, AmbushPrintout,
        AMBUSH_WORLD, plan=winning_things,
    ),
    LevelKind(
        "feast", lambda level: level.is_feast, FeastCourse, FeastReport, FeastPrintout, to_last_cheese=True
    ),
    LevelKind("race", lambda level: True, RaceCourse, RaceReport),
]  # fmt: skip


def kind_of(level: Level) -> LevelKind:
    return next(kind for kind in KINDS if kind.claims(level))


def course_of(level: Level) -> Course:
    return kind_of(level).course(level)


def searches_among(level: Level, things: Things) -> tuple[Search, ...]:
    """The whole search of each of the level's rivals, once these things are put down."""
    return rival_searches(with_things(level, things), kind_of(level).to_last_cheese)


def report(level: Level, thorough: bool = True, progress: Progress = no_progress) -> Report:
    return report_on(course_of(level), thorough, progress)


def report_on(course: Course, thorough: bool, progress: Progress) -> Report:
    return kind_of(course.level).report(course, thorough, progress)


def world_for(level: Level, usual: str = WORLDS[0]) -> str:
    """The look of a level. It keeps its usual one, unless that belongs to another kind."""
    is_reserved = any(usual == kind.world for kind in KINDS)
    return kind_of(level).world or (WORLDS[0] if is_reserved else usual)
