"""The bundled puzzles' answers, worked out beforehand so that they open at once."""

import json
from functools import cache
from typing import Any

from mousegame.folders import BUNDLED_LEVELS
from mousegame.maze import Level
from mousegame.puzzle.rules import Answer
from mousegame.race.course import fingerprint

ANSWERS_FILE = BUNDLED_LEVELS / "answers.json"


def puzzle_key(level: Level) -> str:
    """A name made from all that decides the answer. Saves are filed under it, so it must never change."""
    return f"{fingerprint(level)}-{level.crates}"


def known_answer(level: Level) -> Answer | None:
    entry = _answers().get(puzzle_key(level))
    return entry and Answer(entry[0], entry[1], tuple(map(tuple, entry[2])), proved=True)


@cache
def _answers() -> Any:
    """For each key: the moves with no crates, the best moves, and the best crates."""
    return json.loads(ANSWERS_FILE.read_text(encoding="utf-8"))
