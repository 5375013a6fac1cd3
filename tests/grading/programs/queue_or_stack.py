"""Breadth-first search, which looks for input.txt beside itself."""

from pathlib import Path

numbers = iter(map(int, Path(__file__).with_name("input.txt").read_text().split()))
(rows, cols), mouse, cheese = [(next(numbers), next(numbers)) for _ in range(3)]
closed = [[False] * cols for _ in range(rows)]
for _ in range(next(numbers)):
    closed[next(numbers) - 1][next(numbers) - 1] = True

closed[mouse[0] - 1][mouse[1] - 1] = True
waiting = [[mouse]]
while waiting:
    route = waiting.pop(0)
    if route[-1] == cheese:
        print(route)
        break
    row, col = route[-1]
    for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
        if 1 <= r <= rows and 1 <= c <= cols and not closed[r - 1][c - 1]:
            closed[r - 1][c - 1] = True
            waiting.append([*route, (r, c)])
else:
    print("No path")
