"""The guesses that the screen for correcting a reading starts from."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from mousegame.formats import Reading
from mousegame.formats.draft import has_route
from mousegame.formats.legend import SPACE, spell_legend
from mousegame.formats.readings import CORRECTION_KEYS, as_chosen, correction_in
from mousegame.formats.refusals import Ambiguous, Correctable, Flags
from mousegame.formats.table import usual_reading
from mousegame.formats.ways import MOST_LEGENDS_OFFERED, completed, draft_of, enough, legends_for
from mousegame.maze import Level, LevelError


class Survey(NamedTuple):
    """What a window needs in order to let the user correct a reading."""

    counts: dict[str, int]  # of each symbol as a legend spells it, the commonest first; none in some forms
    guesses: list[dict[str, str]]  # flags, the best first; each gives another level
    takes_settings: bool  # whether the file has a place for them


def survey(data: bytes, flags: Flags, choice: Flags | None = None) -> Survey:
    """The first guess is how the file is read now, or its usual reading. With neither, it has a route."""
    found: list[tuple[Flags, Reading]] = []
    if choice:
        with suppress(LevelError):
            now = as_chosen(data, flags, choice)
            choice = {**choice, **correction_in(choice, data, flags)}  # an old one may have gained a flag
            held = (key for key in CORRECTION_KEYS if now.settings.text(key) == choice.get(key))
            found += completed({key: choice[key] for key in held}, data, flags)
    ways: list[dict[str, str]] = []
    has_a_reading = bool(found)
    try:
        usual = usual_reading(data, flags)
        if not usual.doubts:
            found.append(({}, usual))
        for answer in usual.doubts[0].ways if usual.doubts else ():
            found += islice(completed(answer, data, flags), 1)
        ways, has_a_reading = usual.other_ways, True
    except Ambiguous as refusal:
        ways = refusal.readings
    except Correctable as refusal:
        found += chain.from_iterable(completed(way, data, flags) for way in refusal.readings)
        found += _with_other_ends({}, data, flags)
    except LevelError:
        pass
    legends = list(legends_for(data, flags, ways))
    for way in [*legends[:MOST_LEGENDS_OFFERED], *ways, *legends[MOST_LEGENDS_OFFERED:]]:
        found += completed(way, data, flags)
    if not found:
        found += _with_other_ends(next(iter(legends), {}), data, flags)
    if not has_a_reading:
        found[:0] = islice((guess for guess in found if has_route(guess[1].level)), 1)

    guesses: dict[Level, dict[str, str]] = {}
    for settled, reading in found:
        if reading.level not in guesses:
            guesses[reading.level] = _with_a_legend(settled, reading, data, flags)
    if not found:
        return Survey({}, [], takes_settings=False)
    best = found[0][1]
    return Survey(dict(best.symbols.counts), list(guesses.values()), best.read_as.takes_settings)


def answered(way: Flags, data: bytes, flags: Flags) -> Flags:
    """The way, with the usual answer to each question that it leaves."""
    return next((whole for whole, _ in completed(way, data, flags)), way)


def _with_a_legend(way: Flags, reading: Reading, data: bytes, flags: Flags) -> dict[str, str]:
    """The same way of reading, with all that was guessed about the symbols written out, if it can be."""
    ends = {key: value for key, value in way.items() if key not in ("legend", "wall")}
    if not reading.symbols.counts:
        return ends
    if reading.settings.legend:
        return {"legend": spell_legend(reading.settings.legend)} | ends
    for blanks in ({}, {SPACE: "floor"}):
        spelt = {"legend": spell_legend(blanks | enough(reading.symbols.roles, reading.symbols))} | ends
        with suppress(LevelError):
            if usual_reading(data, {**flags, **spelt}).level == reading.level:
                return spelt
    return dict(way)


def _with_other_ends(way: Flags, data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """Move the mouse, the cheese or both onto the floor, so that there is at least a maze to show."""
    if not (found := draft_of(data, {**flags, **way})) or found[0].walls.all():
        return
    draft, origin = found
    floor = np.argwhere(~draft.walls)
    mice = draft.mice.tiles if len(draft.mice.tiles) > 1 else floor
    mouse, cheese = ("{},{}".format(*tile + origin) for tile in (mice[0], floor[-1]))
    moves: list[Flags] = [{"mouse": mouse}, {"cheese": cheese}, {"mouse": mouse, "cheese": cheese}]
    yield from islice(chain.from_iterable(completed({**way, **move}, data, flags) for move in moves), 1)
