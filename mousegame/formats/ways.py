"""Other ways in which a file can be read: finding them, trying them, and offering those that work."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from mousegame.formats.draft import Draft
from mousegame.formats.form import Doubtful, Reading
from mousegame.formats.grid.suggesting import likely_legends
from mousegame.formats.legend import NO_SYMBOL, SPACE, UsedSymbols, spell_legend
from mousegame.formats.refusals import Ambiguous, Flags, as_typed
from mousegame.formats.source import Source
from mousegame.formats.table import form_of, try_reading
from mousegame.maze import LevelError
from mousegame.phrases import printable, say

MOST_LEGENDS_OFFERED = 2
_ANY_ENDS = {"mouse": "1,1", "cheese": "1,1"}  # they stop a reader from judging the file's own
_MOST_WORDS = 8
_LONGEST_CHOICE = 200  # characters


def completed(way: Flags, data: bytes, flags: Flags) -> Iterator[tuple[Flags, Reading]]:
    """The way with its reading, if it gives a level. To settle one question may raise another."""
    given = {**flags, **way}
    try:
        yield way, try_reading(data, given)
    except Ambiguous as refusal:
        for more in refusal.readings:
            if not more.keys() & given.keys():
                yield from completed({**way, **more}, data, flags)
    except LevelError:
        return


def enough(roles: Mapping[str, str], symbols: UsedSymbols) -> dict[str, str]:
    """Floor goes without saying, but a legend names something, and one word if the tiles are words."""
    words = [symbol for symbol in symbols.counts if len(symbol) > 1 and symbol != SPACE]
    needed = words[:1] if words and not roles.keys() & words else [] if roles else [*symbols.counts][:1]
    return {**roles, **dict.fromkeys(needed, "floor")}


def draft_of(data: bytes, flags: Flags) -> tuple[Draft, int] | None:
    """The maze whatever its ends, and the number of its first row."""
    try:
        source = Source(data, {**flags, **_ANY_ENDS})
        return form_of(source).read(source), source.settings.origin
    except LevelError:
        return None


def as_title(data: bytes, flags: Flags) -> dict[str, str]:
    """The flag that keeps the first line a title, if a legend would make it a row."""
    try:
        source = Source(data, {**flags, "name": (word := Source(data, flags).title_or_row())})
        return {"name": word} if word and source.text and source.title == word else {}
    except LevelError:
        return {}


def word_among_tiles(data: bytes, flags: Flags) -> str:
    """The commonest word, if the file has no legend and is a table of a few symbols, some of them words."""
    unnamed = {**flags, "legend": f"{NO_SYMBOL}=floor"}
    try:
        if "legend" in Source(data, flags).settings or not Source(data, unnamed).has_words:
            return ""
    except LevelError:
        return ""
    counts = found[0].symbols.counts if (found := draft_of(data, unnamed)) else {}
    words = [symbol for symbol in counts if len(symbol) > 1 and symbol != SPACE and counts[symbol] > 1]
    return words[0] if words and len(counts) <= min(_MOST_WORDS, sum(counts.values()) / 3) else ""


def legends_for(data: bytes, flags: Flags, ways: list[dict[str, str]]) -> Iterator[dict[str, str]]:
    """Cut the file into symbols with no guess at what they mean, and then make likely legends of them."""
    as_it_is = draft_of(data, flags)
    if as_it_is and not as_it_is[0].symbols.counts:
        return  # a form with no symbols
    if not as_it_is and "name" not in flags and (title := as_title(data, flags)):
        yield from (legend | title for legend in legends_for(data, {**flags, **title}, ways))
    for blanks in ({}, {SPACE: "floor"}):
        if found := draft_of(data, {**flags, "legend": spell_legend({NO_SYMBOL: "floor"} | blanks)}):
            draft, symbols = found[0], found[0].symbols
            if not as_it_is and not blanks and not symbols.counts:
                return
            walls = [re.findall("-1|.", way["wall"]) for way in ways if "wall" in way]
            for roles in likely_legends(symbols.counts, _border(draft), _singles(draft), walls):
                yield {"legend": spell_legend(enough(blanks | roles, symbols))}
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


def offer_choices(refusal: Ambiguous, data: bytes, flags: Flags) -> None:
    """Put in the message only choices that give a level and can be typed."""

    def working(ways: Iterable[Flags]) -> Iterator[dict[str, str]]:
        found = (dict(whole) for way in ways for whole, _ in islice(completed(way, data, flags), 1))
        return (way for way in found if printable(as_typed(way))[:_LONGEST_CHOICE] == as_typed(way))

    others, is_question = list(working(refusal.readings)), isinstance(refusal, Doubtful)
    # Only a question about the title or the wall leaves open what the other symbols are.
    needs_legend = not is_question or all(way.keys() <= {"name", "wall"} for way in refusal.readings)
    made = working(legends_for(data, flags, refusal.readings) if needs_legend else ())
    # A legend that works only together with one of the others adds nothing to it.
    useful = (way for way in made if {key: way[key] for key in way.keys() - {"legend"}} not in others)
    legends = list(islice(useful, len(others) if is_question else MOST_LEGENDS_OFFERED))
    choices = {as_typed(way): way for way in (others + legends if is_question else legends + others)}
    refusal.readings = list(choices.values())
    if not choices:
        refusal.cause = say(
            "{reason}. A “legend:” line or --legend can say what each symbol means", reason=refusal.reason
        )
        return
    refusal.cause = say(
        "{reason}. To say what the file means, choose from {choices}",
        reason=refusal.reason, choices="  /  ".join(choices),
    )  # fmt: skip
    if not isinstance(refusal, Doubtful) or refusal.usual.read_as.takes_settings:
        lines = " ".join(f"“{key}: {value}”" for key, value in refusal.readings[0].items())
        if isinstance(refusal, Doubtful) and refusal.usual.settings.text("name"):  # a file has only one
            lines = lines.replace("“name: ", "“// ")
        refusal.cause = say("{cause} (in the file: {lines})", cause=refusal.cause, lines=lines)
