"""Levels that need no file, because a few words name them: a day's puzzle, an endless round or a code."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from mousegame.formats import Reading, parse, write
from mousegame.formats.code import holds_code
from mousegame.formats.readings import Flags
from mousegame.maze import Level, LevelError
from mousegame.phrases import say
from mousegame.puzzle.daily import daily
from mousegame.race.endless import Round

_LONGEST_MESSAGE = 2000  # characters round an endless code


class NamedLevel(NamedTuple):
    reading: Reading
    day: date | None = None
    round: Round | None = None


def named_level(name: str, flags: Flags) -> NamedLevel:
    """`name` is daily:DATE, endless:CODE or a code."""
    if holds_code(data := name.encode(errors="replace")):
        return NamedLevel(parse(data, flags))
    named = _generated(name)
    if not flags:
        return named
    # Flags make it another level, which is no longer that day's or that round's.
    return NamedLevel(_as_code(named.reading.level, flags))


def pasted_level(text: str) -> NamedLevel:
    """What was on the clipboard: a code, the name of a daily puzzle or an endless round, or a maze."""
    data = text.encode(errors="replace")
    name = None if holds_code(data) else _name_in(text)
    if name and len(text.strip().splitlines()) == 1:  # M1-101 would also pass for a maze of one row
        return _generated(name)
    try:
        return NamedLevel(parse(data))
    except LevelError:
        if not name:
            raise
    return _generated(name)


@lru_cache(maxsize=1)  # a window command asks twice: to check the level, and to show it
def _generated(name: str) -> NamedLevel:
    word, _, rest = name.partition(":")
    if word.lower() == "daily":
        day = _day(rest.strip())
        return NamedLevel(_as_code(daily(day).level, {}), day=day)
    round = Round.from_code(rest)
    return NamedLevel(_as_code(round.level(), {}), round=round)


def _as_code(level: Level, flags: Flags) -> Reading:
    """Of all the forms, a code holds a level most exactly, and its reader lets flags win."""
    return parse(write(level, "code").encode(), flags)


def _day(text: str) -> date:
    if text.lower() == "today":
        return date.today()
    try:
        return date(*map(int, re.split("[-/.]", text)))
    except (ValueError, TypeError, OverflowError):
        cause = say("give the year, month and day, as in daily:2027-03-02, or daily:today")
        raise LevelError(cause) from None


def _name_in(message: str) -> str | None:
    if len(message) > _LONGEST_MESSAGE:
        return None
    if day := re.search(r"(?i)\bdaily[: ]([0-9]{4}-[0-9]{1,2}-[0-9]{1,2})", message):
        return f"daily:{day[1]}"
    with suppress(LevelError):
        if re.search(r"\d[^\w\s]+\d", message):  # a round and a seed; a lone number could be anything
            return f"endless:{Round.from_code(message).code}"
    return None
