"""A flood-fill mouse that speaks the mms protocol. Try:

    mousegame watch examples/micromouse.txt --solver mms:examples/mms_mouse.py

It is not told where the cheese is, so it bets on the middle of the maze, as a micromouse does, and then on
any cell that it has not seen. Each cell shows its distance from the goal, by the walls found so far.
"""

import sys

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


def flood(goals):
    distances, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for side in ways_out(cell):
            if (near := beside(cell, side)) not in distances:
                distances[near] = distances[cell] + 1
                queue.append(near)
    return distances


middle = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
here, heading = (0, 0), 0  # mms mice take it that they start at the bottom left
seen, shown = set(), {}
while True:
    seen.add(here)
    print("setColor", *here, "G")
    for turn, sensor in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
        side = (heading + turn) % 4
        if ask(sensor) == "true":
            walls |= {(here, side), (beside(here, side), (side + 2) % 4)}
            print("setWall", *here, SIDES[side])
        else:
            cells.add(beside(here, side))  # news only if it did not start where it thinks

    distances = flood(middle - seen)
    if here not in distances:
        distances = flood(cells - seen)
    if here not in distances:
        print("I have been everywhere that I can.", file=sys.stderr)
        break
    for cell, distance in distances.items() - shown.items():
        print("setText", *cell, distance)
    shown = distances

    best = min(ways_out(here), key=lambda side: (distances[beside(here, side)], side != heading))
    print(f"At {here}, {distances[here]} from my goal: going {SIDES[best]}", file=sys.stderr)
    for turn in [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]][(best - heading) % 4]:
        ask(turn)
    ask("moveForward")
    here, heading = beside(here, best), best
