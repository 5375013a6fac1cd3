"""The ways in which a file can be read: finding them, offering them, and keeping to the one picked."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mousegame.formats.draft import Draft
from mousegame.formats.files import blaming, read_file
from mousegame.formats.form import Reading
from mousegame.formats.grid.suggesting import likely_legends
from mousegame.formats.legend import NO_SYMBOL, ROLES, SPACE, UsedSymbols, parse_legend, spell_legend
from mousegame.formats.refusals import Ambiguous, Correctable, Flags, as_typed
from mousegame.formats.source import Source
from mousegame.formats.table import form_of, try_reading
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, printable, say

__all__ = [
    "ROLES", "Ambiguous", "Correctable", "Flags", "Survey", "correction_in", "parse", "parse_as_chosen",
    "parse_legend", "read_as_chosen", "spell_legend", "survey", "to_remember", "try_as_chosen",
    "try_reading",
]  # fmt: skip

_CORRECTED_KEYS = ("legend", "wall", "mouse", "cheese", "origin")
_MADE_FOR = "file's own settings"  # the key that marks a remembered choice as a correction
_ANY_ENDS = {"mouse": "1,1", "cheese": "1,1"}  # they stop a reader from judging the file's own
_MOST_LEGENDS_OFFERED = 2
_MOST_WORDS = 8
_LONGEST_CHOICE = 200  # characters


def parse(data: bytes, flags: Flags | None = None) -> Reading:
    """Read a file. If it is refused over its symbols, the error offers choices that have been tried."""
    return parse_as_chosen(data, flags or {}, {})


def read_as_chosen(path: Path, flags: Flags, choice: Flags) -> Reading:
    with blaming(str(path)):
        return parse_as_chosen(read_file(path), flags, choice)


def parse_as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    """`choice` is what the user once picked for this file. Flags win over it."""
    try:
        return try_as_chosen(data, flags, choice)
    except Ambiguous as refusal:
        _offer_choices(refusal, data, flags)
        raise
    except LevelError as error:
        # Without a legend, a grid of words fails in many ways, none of which names the cure.
        if word := _word_among_tiles(data, flags):
            unclear = Ambiguous(say("the tiles are words, such as “{word}”", word=excerpt(word)), error.line)
            _offer_choices(unclear, data, flags)
            if unclear.readings:
                raise unclear from None
        raise


# Keeping to a choice


def to_remember(data: bytes, correction: Flags) -> dict[str, str]:
    """A correction, as it is stored. It counts until the file gets other settings of the same kinds."""
    return {**correction, _MADE_FOR: _own_settings(data)} if correction else {}


def correction_in(choice: Flags, data: bytes, flags: Flags) -> dict[str, str]:
    """The part of a remembered correction that counts for this file and these flags."""
    if _MADE_FOR not in choice or choice[_MADE_FOR] != _own_settings(data):
        return {}
    overruled = {*flags, "legend"} if "wall" in flags else flags.keys()
    return {key: choice[key] for key in _CORRECTED_KEYS if key in choice and key not in overruled}


def try_as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    """Another maze may have been saved under the file's name, so a choice that does not fit is ignored."""
    if _MADE_FOR in choice:
        with suppress(LevelError):
            reading = try_reading(data, {**correction_in(choice, data, flags), **flags})
            named = {role for role in reading.settings.legend.values() if role not in ("floor", "mud")}
            if named <= set(reading.symbols.roles.values()):
                return reading
        return try_reading(data, flags)

    # Any other choice is one of the ways that reading the file has itself thought of.
    def picked(ways: list[dict[str, str]]) -> Flags | None:
        fitting = [way for way in ways if way.items() <= choice.items() and not way.items() <= flags.items()]
        return max(fitting, key=len, default=None)

    try:
        reading = try_reading(data, flags)
    except Ambiguous as refusal:
        if not (way := picked(refusal.readings)):
            raise
    else:
        if not (way := picked(reading.other_ways)):
            return reading
    return try_as_chosen(data, {**flags, **way}, choice)


def _own_settings(data: bytes) -> str:
    try:
        settings = Source(data, {}).settings
    except LevelError:
        return ""
    return "\n".join(f"{key}: {settings.text(key)[:1000]}" for key in _CORRECTED_KEYS if key in settings)


# Finding the ways


class Survey(NamedTuple):
    """What a window needs in order to let the user correct a reading."""

    counts: dict[str, int]  # of each symbol as a legend spells it, the commonest first; none in some forms
    guesses: list[dict[str, str]]  # flags, the best first; each gives another level
    takes_settings: bool  # whether the file has a place for them


def survey(data: bytes, flags: Flags, choice: Flags | None = None) -> Survey:
    """For a file that opens, the first guess is how it is read now."""
    found: list[tuple[Flags, Reading]] = []
    if choice:
        with suppress(LevelError):
            now = try_as_chosen(data, flags, choice)
            placed = (
                key for key in ("mouse", "cheese", "origin") if now.settings.text(key) == choice.get(key)
            )
            found.append(({key: choice[key] for key in placed}, now))
    ways: list[dict[str, str]] = []
    try:
        found.append(({}, try_reading(data, flags)))
        ways = found[-1][1].other_ways
    except Ambiguous as refusal:
        ways = refusal.readings
    except Correctable as refusal:
        found += chain.from_iterable(_completed(way, data, flags) for way in refusal.readings)
        found += _with_other_ends({}, data, flags)
    except LevelError:
        pass
    legends = list(_legends_for(data, flags, ways))
    for way in [*legends[:_MOST_LEGENDS_OFFERED], *ways, *legends[_MOST_LEGENDS_OFFERED:]]:
        found += _completed(way, data, flags)
    if not found:
        found += _with_other_ends(next(iter(legends), {}), data, flags)

    guesses: dict[Level, dict[str, str]] = {}
    for settled, reading in found:
        guesses.setdefault(reading.level, _with_a_legend(settled, reading))
    if not found:
        return Survey({}, [], takes_settings=False)
    best = found[0][1]
    return Survey(dict(best.symbols.counts), list(guesses.values()), best.read_as.takes_settings)


def _completed(way: Flags, data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """The way with its reading, if it gives a level. To settle one question may raise another."""
    given = {**flags, **way}
    try:
        yield way, try_reading(data, given)
    except Ambiguous as refusal:
        for more in refusal.readings:
            if not more.keys() & given.keys():
                yield from _completed({**way, **more}, data, flags)
    except LevelError:
        return


def _with_a_legend(way: Flags, reading: Reading) -> dict[str, str]:
    """The same way of reading, with all that was guessed about the symbols written out."""
    ends = {key: value for key, value in way.items() if key not in ("legend", "wall")}
    symbols = reading.symbols
    if not symbols.counts:
        return ends
    return {"legend": spell_legend(reading.settings.legend or _enough(symbols.roles, symbols))} | ends


def _enough(roles: Mapping[str, str], symbols: UsedSymbols) -> dict[str, str]:
    """Floor goes without saying, but a legend names something, and one word if the tiles are words."""
    words = [symbol for symbol in symbols.counts if len(symbol) > 1 and symbol != SPACE]
    needed = words[:1] if words and not roles.keys() & words else [] if roles else [*symbols.counts][:1]
    named = {**roles, **dict.fromkeys(needed, "floor")}
    return dict(sorted(named.items(), key=lambda pair: ROLES.index(pair[1])))


def _draft(data: bytes, flags: Flags) -> tuple[Draft, int] | None:
    """The maze whatever its ends, and the number of its first row."""
    try:
        source = Source(data, {**flags, **_ANY_ENDS})
        return form_of(source).read(source), source.settings.origin
    except LevelError:
        return None


def _word_among_tiles(data: bytes, flags: Flags) -> str:
    """The commonest word, if the file has no legend and is a table of a few symbols, some of them words."""
    unnamed = {**flags, "legend": f"{NO_SYMBOL}=floor"}
    try:
        if "legend" in Source(data, flags).settings or not Source(data, unnamed).has_words:
            return ""
    except LevelError:
        return ""
    counts = found[0].symbols.counts if (found := _draft(data, unnamed)) else {}
    words = [symbol for symbol in counts if len(symbol) > 1 and symbol != SPACE and counts[symbol] > 1]
    return words[0] if words and len(counts) <= min(_MOST_WORDS, sum(counts.values()) / 3) else ""


def _legends_for(data: bytes, flags: Flags, ways: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    """Cut the file into symbols with no guess at what they mean, and then make likely legends of them."""
    as_it_is = _draft(data, flags)
    if as_it_is and not as_it_is[0].symbols.counts:
        return  # a form with no symbols
    for blanks in ({}, {SPACE: "floor"}):
        if found := _draft(data, {**flags, "legend": spell_legend({NO_SYMBOL: "floor"} | blanks)}):
            draft, symbols = found[0], found[0].symbols
            if not as_it_is and not blanks and not symbols.counts:
                return
            walls = [re.findall("-1|.", way["wall"]) for way in ways if "wall" in way]
            for roles in likely_legends(symbols.counts, _border(draft), _singles(draft), walls):
                yield {"legend": spell_legend(_enough(blanks | roles, symbols))}
            return


def _spelt(symbol: str, symbols: UsedSymbols) -> str:
    return SPACE if symbol == " " else symbols.words.get(symbol, symbol)


def _border(draft: Draft) -> dict[str, int]:
    if draft.walls.any():
        return {}  # thin walls, which need no legend to be walls
    rows = [row.text for row in draft.rows]
    counts = Counter(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1]))
    return {_spelt(symbol, draft.symbols): count for symbol, count in counts.items()}


def _singles(draft: Draft) -> list[str]:
    singles = [symbol for symbol, count in draft.symbols.counts.items() if count == 1]
    if len(singles) != 2:
        return singles
    text = "".join(row.text for row in draft.rows)
    characters = {word: stand_in for stand_in, word in draft.symbols.words.items()}
    return sorted(singles, key=lambda symbol: text.find(characters.get(symbol) or symbol))


def _with_other_ends(way: Flags, data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """Move the mouse, the cheese or both onto the floor, so that there is at least a maze to show."""
    if not (found := _draft(data, {**flags, **way})) or found[0].walls.all():
        return
    draft, origin = found
    floor = np.argwhere(~draft.walls)
    mice = draft.mice.tiles if len(draft.mice.tiles) > 1 else floor
    mouse, cheese = ("{},{}".format(*tile + origin) for tile in (mice[0], floor[-1]))
    moves: list[Flags] = [{"mouse": mouse}, {"cheese": cheese}, {"mouse": mouse, "cheese": cheese}]
    yield from islice(chain.from_iterable(_completed({**way, **move}, data, flags) for move in moves), 1)


# Offering the ways


def _offer_choices(refusal: Ambiguous, data: bytes, flags: Flags) -> None:
    """Put in the message only choices that give a level and can be typed."""

    def working(ways: Iterator[Flags] | list[dict[str, str]]) -> Iterator[dict[str, str]]:
        found = (dict(whole) for way in ways for whole, _ in _completed(way, data, flags))
        return (way for way in found if printable(as_typed(way))[:_LONGEST_CHOICE] == as_typed(way))

    others = list(working(refusal.readings))
    legends = working(_legends_for(data, flags, refusal.readings))
    # A legend that works only together with one of the others adds nothing to it.
    useful = (way for way in legends if {key: way[key] for key in way.keys() - {"legend"}} not in others)
    choices = {as_typed(way): way for way in [*islice(useful, _MOST_LEGENDS_OFFERED), *others]}
    refusal.readings = list(choices.values())
    if not choices:
        refusal.cause = say(
            "{reason}. A “legend:” line or --legend can say what each symbol means", reason=refusal.reason
        )
        return
    refusal.cause = say(
        "{reason}. To say what the file means, choose from {choices} (in the file: {lines})",
        reason=refusal.reason,
        choices="  /  ".join(choices),
        lines=" ".join(f"“{key}: {value}”" for key, value in refusal.readings[0].items()),
    )
