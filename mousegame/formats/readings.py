"""Reading a file, with any correction that the user once made to it."""

from contextlib import suppress
from pathlib import Path

from mousegame.formats.files import blaming, read_file
from mousegame.formats.form import Reading
from mousegame.formats.refusals import Ambiguous
from mousegame.formats.refusals import Correctable as Correctable
from mousegame.formats.refusals import Flags as Flags
from mousegame.formats.source import Source
from mousegame.formats.table import usual_reading
from mousegame.formats.ways import as_title, draft_of, offer_choices, word_among_tiles
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

_ENDS = ("mouse", "cheese")
_CORRECTED_KEYS = ("legend", "wall", *_ENDS, "origin")
CORRECTION_KEYS = (*_CORRECTED_KEYS, "name")  # a name says that the first line is a title
_MADE_FOR = "file's own settings"  # the key that marks a remembered choice as a correction
_MARKED = "file's own ends"  # the key of the markers that a correction was made to overrule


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
        offer_choices(refusal, data, flags)
        raise
    except LevelError as error:
        # Without a legend, a grid of words fails in many ways, none of which names the cure.
        if word := word_among_tiles(data, flags):
            unclear = Ambiguous(say("the tiles are words, such as “{word}”", word=excerpt(word)), error.line)
            offer_choices(unclear, data, flags)
            if unclear.readings:
                raise unclear from None
        raise


def to_remember(data: bytes, correction: Flags) -> dict[str, str]:
    """A correction, as it is stored. It counts until the file gets other settings or markers like it."""
    made_for = {_MADE_FOR: _own_settings(data), _MARKED: _own_ends(data, correction)} if correction else {}
    return {**correction, **made_for}


def correction_in(choice: Flags, data: bytes, flags: Flags) -> dict[str, str]:
    """The part of a remembered correction that counts for this file and these flags."""
    if _MADE_FOR not in choice or choice[_MADE_FOR] != _own_settings(data):
        return {}
    if _MARKED in choice and choice[_MARKED] != _own_ends(data, choice):
        return {}
    if _MARKED not in choice and "legend" in choice:  # version 1.2 stored it, and there a title stayed one
        choice = {**as_title(data, {"legend": choice["legend"]}), **choice}
    overruled = {*flags, "legend"} if "wall" in flags else flags.keys()
    return {key: choice[key] for key in CORRECTION_KEYS if key in choice and key not in overruled}


def try_as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    return as_chosen(data, flags, choice).if_sure()


def as_chosen(data: bytes, flags: Flags, choice: Flags) -> Reading:
    """Another maze may have been saved under the file's name, so a choice that does not fit is ignored."""
    if _MADE_FOR in choice:
        with suppress(LevelError):
            reading = usual_reading(data, {**correction_in(choice, data, flags), **flags})
            named = {role for role in reading.settings.legend.values() if role not in ("floor", "mud")}
            if named <= set(reading.symbols.roles.values()):
                return reading
        return usual_reading(data, flags)

    # Any other choice is one of the ways that reading the file has itself thought of.
    def picked(ways: list[dict[str, str]]) -> Flags | None:
        fitting = [way for way in ways if way.items() <= choice.items() and not way.items() <= flags.items()]
        return max(fitting, key=len, default=None)

    try:
        reading = usual_reading(data, flags)
    except Ambiguous as refusal:
        if not (way := picked(refusal.readings)):
            raise
    else:
        if not (way := picked(reading.other_ways)):
            return reading
    return as_chosen(data, {**flags, **way}, choice)


def _own_settings(data: bytes) -> str:
    try:
        settings = Source(data, {}).settings
    except LevelError:
        return ""
    return "\n".join(f"{key}: {settings.text(key)[:1000]}" for key in _CORRECTED_KEYS if key in settings)


def _own_ends(data: bytes, correction: Flags) -> str:
    """Where the file marks those ends that the correction places by itself, or that its legend hides."""
    legend = correction.get("legend")
    hidden = [end for end in _ENDS if end in correction or (legend and f"={end}" not in legend)]
    ways: list[Flags] = [] if not hidden else [{}, {"legend": legend}] if legend else [{}]
    drafts = [found[0] for flags in ways if (found := draft_of(data, flags))]
    marks = ((each.mice if end == "mouse" else each.cheeses).tiles[:9] for end in hidden for each in drafts)
    return " ".join(str(tiles.tolist()) for tiles in marks if len(tiles))
