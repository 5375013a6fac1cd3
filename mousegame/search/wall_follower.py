"""The wall follower: keep the right paw on a wall. It needs no memory, and may walk in circles."""

from mousegame.maze import Level, directions
from mousegame.search.flat import CHEESE, FlatMaze, as_ints, packed
from mousegame.search.record import Search, walked

RIGHT_TURN, STRAIGHT, LEFT_TURN, ABOUT_TURN = 3, 0, 1, 2  # added to a Direction


def follow_wall(level: Level) -> Search:
    maze = FlatMaze(level)
    cells, offsets = maze.cells(), maze.offsets
    here, heading = maze.start, int(directions(level.order)[0])
    trail = packed(here)
    while cells[here] != CHEESE and cells[here + offsets[heading]]:  # first find a wall
        here += offsets[heading]
        trail.append(here)
    heading = (heading + LEFT_TURN) % 4

    left_by = bytearray(maze.size)  # one bit for each direction in which a cell was left
    while cells[here] != CHEESE:
        for turn in (RIGHT_TURN, STRAIGHT, LEFT_TURN, ABOUT_TURN):
            if cells[here + offsets[(heading + turn) % 4]]:
                heading = (heading + turn) % 4
                break
        if not cells[here + offsets[heading]] or left_by[here] >> heading & 1:
            return walked("wall", maze, as_ints(trail), gave_up=True)  # it would all happen again
        left_by[here] |= 1 << heading
        here += offsets[heading]
        trail.append(here)
    return walked("wall", maze, as_ints(trail))
