"""The kinds of level."""

from mousegame.maze import Level
from mousegame.race.course import Course


def course_of(level: Level) -> Course:
    return Course(level)
