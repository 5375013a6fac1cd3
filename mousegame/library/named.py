"""Levels that need no file, because a few words name them: a day's puzzle, an endless round or a code."""

import re
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from mousegame.formats import Reading, parse, write
from mousegame.formats.code import Challenge, decode
from mousegame.formats.readings import Flags
from mousegame.maze import Level, LevelError
from mousegame.phrases import say
from mousegame.puzzle.daily import daily
from mousegame.race.endless import Round


class NamedLevel(NamedTuple):
    reading: Reading
    day: date | None = None
    round: Round | None = None
    challenge: Challenge | None = None


def named_level(name: str, flags: Flags) -> NamedLevel:
    """`name` is daily:DATE, endless:CODE or a code."""
    named = _named_level(name)
    if not flags:
        return named
    # Flags make it another level, so it is no longer that day's, that round's or that friend's.
    return NamedLevel(replace(named.reading, level=_with_flags(named.reading.level, flags)))


@lru_cache(maxsize=1)  # a window command asks twice: to check the level, and to show it
def _named_level(name: str) -> NamedLevel:
    word, _, rest = name.partition(":")
    if word.lower() == "daily":
        day = _day(rest.strip())
        return NamedLevel(Reading(daily(day).level, "a daily puzzle", []), day=day)
    if word.lower() == "endless":
        round = Round.from_code(rest)
        return NamedLevel(Reading(round.level(), "an endless round", []), round=round)
    level, challenge = decode(name)
    return NamedLevel(Reading(level, "code", []), challenge=challenge)


def _day(text: str) -> date:
    if text.lower() == "today":
        return date.today()
    try:
        return date(*map(int, re.split("[-/.]", text)))
    except (ValueError, TypeError, OverflowError):
        raise LevelError(
            say("give the year, month and day, as in daily:2027-03-02, or daily:today")
        ) from None


def _with_flags(level: Level, flags: Flags) -> Level:
    origin = 0 if flags.get("origin") == "0" else 1 if "origin" in flags else level.origin
    return parse(write(replace(level, origin=origin)).encode(), flags).level
