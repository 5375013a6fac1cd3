"""A flood-fill mouse that speaks the mms protocol. Try:

    mousegame watch examples/micromouse.txt --solver mms:examples/mms_mouse.py

It is not told where the cheese is, so it bets on the middle of the maze, as a micromouse does, and then on
any cell that it has not seen. Each cell shows its distance from the goal, by the walls found so far.
From the cheese it explores its way back, and then makes a speed run along the shortest way that it knows.
"""

import sys
from itertools import groupby

SIDES = "nesw"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # x counts from the left, and y from the bottom


def ask(command):
    print(command, flush=True)  # without the flush, both ends would wait for ever
    return input()


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
cells = {(x, y) for x in range(width) for y in range(height)}
walls = set()  # (cell, side)


def beside(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def ways_out(cell):
    return [side for side in range(4) if (cell, side) not in walls and beside(cell, side) in cells]


def flood(goals, through):
    distances, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for side in ways_out(cell):
            if (near := beside(cell, side)) in through and near not in distances:
                distances[near] = distances[cell] + 1
                queue.append(near)
    return distances


def downhill(cell, distances, facing):
    """The side that leads nearest to the goal. Of two that are as good, straight on saves a turn."""
    sides = [side for side in ways_out(cell) if beside(cell, side) in distances]
    return min(sides, key=lambda side: (distances[beside(cell, side)], side != facing))


def look_around():
    seen.add(here)
    print("setColor", *here, "G")
    for turn, sensor in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
        side = (heading + turn) % 4
        if ask(sensor) == "true":
            walls.update({(here, side), (beside(here, side), (side + 2) % 4)})
            print("setWall", *here, SIDES[side])
        else:
            cells.add(beside(here, side))  # this is new only if it did not start where it thinks


def go(side, count=1):
    global here, heading
    for turn in [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]][(side - heading) % 4]:
        ask(turn)
    ask(f"moveForward {count}")
    here, heading = (here[0] + STEPS[side][0] * count, here[1] + STEPS[side][1] * count), side


def step_towards(goals):
    """Take one step, unless none of the goals can be reached."""
    distances = flood(goals, cells)
    if here not in distances:
        return False
    for cell, distance in distances.items() - shown.items():
        print("setText", *cell, distance)
    shown.update(distances)
    side = downhill(here, distances, heading)
    print(f"At {here}, {distances[here]} from my goal: going {SIDES[side]}", file=sys.stderr)
    go(side)
    look_around()
    return True


def speed_run(goal):
    """One command for each straight, which the score rewards. It keeps to cells that it has seen."""
    distances, cell, sides = flood({goal}, seen), here, [heading]
    while cell != goal:
        sides.append(downhill(cell, distances, sides[-1]))
        cell = beside(cell, sides[-1])
        print("setColor", *cell, "y")
    for side, straight in groupby(sides[1:]):
        go(side, len(list(straight)))


middle = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
here, heading = (0, 0), 0  # mms mice take it that they start at the bottom left
seen, shown = set(), {}
look_around()
while ask("getStat best-run-distance") == "-1":  # there is no best run until it has reached a cheese
    if not (step_towards(middle - seen) or step_towards(cells - seen)):
        print("I have been everywhere that I can.", file=sys.stderr)
        sys.exit()

cheese = here
print("Cheese! Now back to the start.", file=sys.stderr)
while here != (0, 0):
    step_towards({(0, 0)})
print("Speed run!", file=sys.stderr)
speed_run(cheese)
