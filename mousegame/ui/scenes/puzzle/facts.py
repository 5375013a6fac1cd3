"""What a puzzle's card says of it."""

from mousegame.maze.things import bare, counted
from mousegame.phrases import say
from mousegame.race.course import Course
from mousegame.race.lineup import Lineup
from mousegame.saves.saves import Saves
from mousegame.ui.scenes.race.records import Facts


def puzzle_facts(course: Course, saves: Saves, lineup: Lineup) -> Facts:
    best, supply = saves.puzzles.best(course.key), course.level.supply
    return [
        (say("You set"), counted(supply)),
        (bare(supply), say("{count:,} moves", count=course.search.moves)),
        (say("Your best"), say("{count:,} moves", count=best.moves) if best else "–"),
    ]
