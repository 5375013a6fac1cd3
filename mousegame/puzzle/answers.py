"""The bundled puzzles' answers, worked out beforehand so that they open at once."""

import json
from functools import cache
from typing import Any

from mousegame.folders import BUNDLED_LEVELS
from mousegame.maze import Level
from mousegame.maze.things import things_on
from mousegame.puzzle.rules import Answer
from mousegame.race.course import fingerprint

ANSWERS_FILE = BUNDLED_LEVELS / "answers.json"


def puzzle_key(level: Level) -> str:
    """A name made from all that decides the answer. Saves are filed under it, so it must never change."""
    return f"{fingerprint(level)}-{level.crates}" + (f"-{level.crumbs}" if level.crumbs else "")


def known_answer(level: Level) -> Answer | None:
    entry = _answers().get(puzzle_key(level))
    if not entry:
        return None
    plain_moves, moves, crates, crumbs = entry
    return Answer(plain_moves, moves, things_on(map(tuple, crates), map(tuple, crumbs)), proved=True)


@cache
def _answers() -> Any:
    """For each key: the moves with nothing placed, the best moves, and the best crates and crumbs."""
    return json.loads(ANSWERS_FILE.read_text(encoding="utf-8"))
