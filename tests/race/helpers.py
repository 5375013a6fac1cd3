import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from mousegame.kinds import course_of
from mousegame.maze import ORDERS, Direction, Level
from mousegame.race.race import Race

DOWN, RIGHT, UP, LEFT = Direction
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def drawn(picture, **fields):
    """A level from rows parted by spaces: # wall, M mouse, C cheese, ~ mud."""
    grid = np.array([list(row) for row in picture.split()])
    mouse, cheeses = tuple(np.argwhere(grid == "M")[0]), tuple(np.argwhere(grid == "C"))
    return Level(grid == "#", mouse, cheeses, mud=grid == "~", **fields)


def race_on(picture, difficulty="easy", **options):
    return Race(course_of(drawn(picture)), difficulty, **options)


def wait(race, ticks):
    return [event for _ in range(ticks) for event in race.tick()]


def hold(race, direction):
    race.keys.press(direction, direction)


def tap(race, direction, ticks=10):
    hold(race, direction)
    events = wait(race, ticks)
    race.keys.release(direction)
    return events


def walk(race, *steps):
    return [event for step in steps for event in tap(race, step, 20)]


def kinds(events):
    return [event.kind for event in events]


@st.composite
def levels(draw):
    dice = np.random.default_rng(draw(st.integers(0, 10**6)))
    shape = dice.integers(1, 13, size=2)
    walls = dice.random(shape) < 0.3
    mouse, *cheeses = (tuple(dice.integers(shape)) for _ in range(dice.integers(2, 4)))
    for tile in (mouse, *cheeses):
        walls[tile] = False
    return Level(walls, mouse, tuple(cheeses), draw(st.sampled_from(ORDERS)))


courses = levels().map(course_of).filter(lambda course: not course.unplayable)
# Each is a key, whether it goes down or up, and the ticks that follow.
key_mashing = st.lists(st.tuples(st.sampled_from(Direction), st.booleans(), st.integers(0, 45)), min_size=8)


def mash(race, script):
    """Work the keys, and yield just before each tick is due."""
    for direction, down, ticks in script:
        if down:
            hold(race, direction)
        else:
            race.keys.release(direction)
        yield from range(ticks)
