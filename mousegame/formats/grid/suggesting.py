"""Legends to offer for a grid that was refused. The user picks one, so these may guess freely."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, permutations

from mousegame.formats.legend import SPACE
from mousegame.formats.symbols import CHEESES, FLOORS, LINES, MICE, MUD, WALLS

_USUAL_ROLES = (
    dict.fromkeys([*WALLS, "-1", "wall"], "wall")
    | dict.fromkeys([*FLOORS, SPACE, "floor"], "floor")
    | dict.fromkeys([MUD, "mud"], "mud")
    | dict.fromkeys([*MICE, "mouse", "start"], "mouse")
    | dict.fromkeys([*CHEESES, "cheese", "goal", "end", "exit"], "cheese")
)
_MOST_WALL_CHOICES = 3


def likely_legends(
    counts: Mapping[str, int],
    border: Mapping[str, int],
    singles: Sequence[str],
    walls: Sequence[Sequence[str]],
) -> Iterator[dict[str, str]]:
    """The likeliest first.

    `border` counts the symbols round the edge, and `singles` are those that stand once, in reading order.
    `walls` are the sets of symbols that the refusal has already thought of as the wall.
    """
    for wall in islice(_wall_choices(counts, border, walls), _MOST_WALL_CHOICES):
        for ends in _end_choices([symbol for symbol in counts if symbol not in wall], counts, singles):
            yield dict.fromkeys(wall, "wall") | ends
    if len(counts) == 1:
        yield {}  # all floor


def _wall_choices(
    counts: Mapping[str, int], border: Mapping[str, int], thought_of: Sequence[Sequence[str]]
) -> list[tuple[str, ...]]:
    """A symbol that frames the maze; then those thought of; then the usual walls; then any other."""
    common = [symbol for symbol in counts if counts[symbol] > 1 or _usual_role(symbol) == "wall"]
    common.sort(key=lambda symbol: (_usual_role(symbol) == "floor", -border.get(symbol, 0)))
    frames = [each for each in common[:1] if border.get(each, 0) >= 0.8 * sum(border.values()) > 0]
    if counts.keys() == {"0", "1"}:
        frames = []  # such a matrix is refused because its 1 may be floor
    usual = [symbol for symbol in common if _usual_role(symbol) == "wall" and counts[symbol] > 1]
    if lines := tuple(symbol for symbol in counts if len(symbol) == 1 and symbol in LINES):
        return [lines]
    choices = [*zip(frames), *map(tuple, thought_of), *zip(usual), *zip(common)]
    return list(dict.fromkeys(choices if border else [()]))  # thin walls have no symbol


def _end_choices(
    symbols: Sequence[str], counts: Mapping[str, int], singles: Sequence[str]
) -> Iterator[dict[str, str]]:
    """Markers keep their usual meaning, but symbols that stand once may be the ends that are missing."""
    usual = {
        symbol: role for symbol in symbols if (role := _usual_role(symbol)) in ("mouse", "cheese", "mud")
    }
    mice = [symbol for symbol in usual if usual[symbol] == "mouse" and counts[symbol] == 1][:1]
    known = {
        symbol: role
        for symbol, role in usual.items()
        if symbol in mice
        or (role != "mouse" and (role == "mud" or symbol != symbols[0] or counts[symbol] < 4))
    }  # a letter that fills the maze is its floor
    free = [each for each in singles if each in symbols and _usual_role(each) not in ("floor", "mud")]
    if len(free) == 2 and {*map(_usual_role, free)} != {"mouse", "cheese"}:  # E may be the entrance
        for mouse, cheese in permutations(sorted(free, key=lambda symbol: symbol not in mice)):
            yield known | {mouse: "mouse", cheese: "cheese"}
        return
    odd = [symbol for symbol in free if symbol not in known]
    missing = [end for end in ("cheese", "mouse") if end not in known.values()]
    for end in missing if len(odd) == 1 else ():
        yield known | {odd[0]: end}
    yield known


def _usual_role(symbol: str) -> str:
    return _USUAL_ROLES.get(symbol if len(symbol) == 1 else symbol.lower(), "")
