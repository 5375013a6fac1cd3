"""A mouse of your own. Try: mousegame watch LEVEL --solver dfs --solver examples/my_mouse.py

It searches depth first, but follows its nose: of the new tiles beside it, it takes the one nearest to
a cheese. Tiles are (row, col), counted from 0.
"""


def solve(level):
    def distance_to_cheese(tile):
        return min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in level.cheeses)

    stack, seen = [level.mouse], {level.mouse}
    while stack:  # the game stops asking for steps once the mouse is on a cheese
        new_tiles = [tile for tile in level.neighbours(stack[-1]) if tile not in seen]
        if new_tiles:
            stack.append(min(new_tiles, key=distance_to_cheese))
            seen.add(stack[-1])
        else:
            stack.pop()
        if stack:
            yield stack[-1]  # a step back is a step too
