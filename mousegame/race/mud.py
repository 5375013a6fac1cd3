"""Whether a level's mud matters: it does if counting steps is not enough to win."""

from mousegame.race.course import Course
from mousegame.race.pacing import TICKS_PER_TILE


def cost_of_fewest_steps(course: Course) -> int:
    """The least that a route of fewest steps costs. The course must have a route."""
    maze = course.search.maze
    steps_left, step_costs = maze.flatten(course.steps_to_cheese + 1).data, maze.step_costs()
    ring = {maze.start: 0}
    for left in range(steps_left[maze.start] - 1, 0, -1):
        nearer: dict[int, int] = {}
        for here, cost in sorted(ring.items(), key=lambda entry: entry[1]):
            for offset in maze.offsets:
                if steps_left[near := here + offset] == left:
                    nearer.setdefault(near, cost + step_costs[near])
        ring = nearer
    return min(ring.values())


def mud_matters(course: Course) -> bool:
    return cost_of_fewest_steps(course) * TICKS_PER_TILE > course.schedule("hard").ticks
