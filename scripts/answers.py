"""Work out the bundled puzzles' answers again, after one has been added or changed."""

import json

from mousegame import load
from mousegame.folders import bundled_levels
from mousegame.maze.things import Thing, tiles_with
from mousegame.puzzle.answers import ANSWERS_FILE, puzzle_key
from mousegame.puzzle.solver import best_placement


def main() -> None:
    lines = []
    for level in map(load, bundled_levels().values()):
        if level.crates or level.crumbs:
            answer = best_placement(level, seconds=None)
            entry = [answer.plain_moves, answer.moves, *(tiles_with(answer.things, thing) for thing in Thing)]
            lines.append(f' "{puzzle_key(level)}": {json.dumps(entry)}')
    ANSWERS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
