"""Reading a challenge from its TOML file: a teacher's own, or one of those that are bundled."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import dedent

from mousegame.folders import BUNDLED_CHALLENGES
from mousegame.formats import parse
from mousegame.formats.files import blaming
from mousegame.formats.toml_file import line_of_key, meant, read_toml
from mousegame.maze import Level, LevelError
from mousegame.maze.cards import MOST_CARDS, Cards, read_card
from mousegame.phrases import excerpt, say
from mousegame.search.dfs import depth_first
from mousegame.workshop.challenge import WorkshopChallenge

MOST_MAZES, MOST_SIDE = 4, 64
_EXAMPLES = {
    "name": 'name = "Round the bend"',
    "hint": 'hint = "Turn when you must."',
    "cards": 'cards = ["ahead", "turn-left"]',
    "slots": "slots = 2",
    "mazes": 'mazes = ["""…""", """…"""]',
}
_STRING_OR_COMMENT = re.compile(r"#.*|(\"\"\"|''')(?s:.*?)\1|\"(?:\\.|[^\"\\])*\"|'[^']*'")


@cache
def bundled_challenges() -> tuple[WorkshopChallenge, ...]:
    """Their words are the game's own, so they are translated."""
    challenges = map(read_challenge, sorted(BUNDLED_CHALLENGES.glob("*.toml")))
    return tuple(replace(each, name=say(each.name), hint=say(each.hint)) for each in challenges)


def read_challenge(path: Path) -> WorkshopChallenge:
    with blaming(str(path)):
        file = _ChallengeFile(*read_toml(path))
        name = file.words("name") or excerpt(path.stem, 200)
        return WorkshopChallenge(name, file.words("hint"), file.tray(), file.slots(), file.mazes())


class _ChallengeFile:
    def __init__(self, text: str, keys: dict[str, object]) -> None:
        self._text, self._keys = text, keys
        for key in keys:
            if key not in _EXAMPLES:
                cause = f"there is no key “{excerpt(key)}”; {meant(key, list(_EXAMPLES))}"
                raise LevelError(cause, line_of_key(text, key))

    def words(self, key: str) -> str:
        value = self._keys.get(key, "")
        if not isinstance(value, str):
            raise self._mistake(key, "text in quotes")
        return excerpt(" ".join(value.split()), 400)

    def slots(self) -> int:
        value = self._keys.get("slots")
        if type(value) is not int or not 1 <= value <= MOST_CARDS:
            raise self._mistake("slots", f"a number from 1 to {MOST_CARDS}, with no quotes")
        return value

    def tray(self) -> Cards:
        cards = []
        for text, line in self._texts("cards", "a list of cards"):
            try:
                cards += [read_card(part) for part in text.split(",") if part.strip()]
            except LevelError as error:
                raise LevelError(error.cause, line) from None
        if not cards:
            raise self._mistake("cards", "a list of cards")
        return tuple(dict.fromkeys(cards))  # a second copy of a card could never be followed

    def mazes(self) -> tuple[Level, ...]:
        wanted = f"a list of 1 to {MOST_MAZES} mazes"
        texts = self._texts("mazes", wanted)
        if not 1 <= len(texts) <= MOST_MAZES:
            raise self._mistake("mazes", wanted)
        mazes = []
        for number, (text, line) in enumerate(texts, 1):
            try:
                mazes.append(_read_maze(text))
            except LevelError as error:
                lines_down = (error.line or 1) - 1 if text in self._text.replace("\r\n", "\n") else 0
                raise LevelError(f"maze {number}: {error.cause}", line and line + lines_down) from None
        return tuple(mazes)

    def _texts(self, key: str, wanted: str) -> list[tuple[str, int | None]]:
        """A list of strings, or one alone, each with the line on which it begins."""
        value = self._keys.get(key)
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise self._mistake(key, wanted)
        lines = iter(self._lines_of_strings(key))
        return [(text, next(lines, None)) for text in texts]

    def _lines_of_strings(self, key: str) -> list[int]:
        """tomllib does not say where a value stands, so the strings after the key are found again."""
        line = line_of_key(self._text, key) or 1
        rest, lines, counted = self._text.split("\n", line - 1)[-1].partition("=")[2], [], 0
        for found in _STRING_OR_COMMENT.finditer(rest):
            line, counted = line + rest.count("\n", counted, found.start()), found.start()
            if not found[0].startswith("#"):
                lines.append(line + found[0][3:].startswith(("\n", "\r\n")))  # TOML drops that line break
        return lines

    def _mistake(self, key: str, wanted: str) -> LevelError:
        trouble = f"must be {wanted}" if key in self._keys else "is missing"
        return LevelError(f"{key} {trouble}; write it as {_EXAMPLES[key]}", line_of_key(self._text, key))


def _read_maze(text: str) -> Level:
    level = parse(dedent(text).encode()).level
    if max(level.rows, level.cols) > MOST_SIDE:
        raise LevelError(f"it is {level.rows}×{level.cols}; make each side {MOST_SIDE} tiles at most")
    if not depth_first(level).found:
        raise LevelError("no route leads to the cheese; take a wall away")
    return Level(level.walls, level.mouse, level.cheeses, level.order, level.origin)  # cards know no more
