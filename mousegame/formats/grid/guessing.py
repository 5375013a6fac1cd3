"""Guessing what a grid's symbols mean, and refusing the grid where there is more than one answer."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from mousegame.formats.draft import Draft, border_openings, finish, has_route, unmarked_ends
from mousegame.formats.grid.tiles import Meanings, Tiles, is_frame
from mousegame.formats.legend import spell_legend
from mousegame.formats.refusals import Ambiguous, Doubt, Flags, not_a_tile
from mousegame.formats.settings import Settings
from mousegame.formats.source import Source
from mousegame.formats.symbols import (
    CHEESES,
    FLOORS,
    MARKERS,
    MICE,
    MUD,
    MUDDY_TRAIL,
    PACMAN_CHEESES,
    PACMAN_ON_FLOOR,
    TRAIL,
    WALLS,
    spelt,
)  # fmt: skip
from mousegame.maze import Ints, LevelError, first_outside
from mousegame.phrases import excerpt, say

_MOST_SYMBOLS = 4  # with more, the file is hardly a maze


def _wall(symbols: Sequence[str]) -> dict[str, str]:
    """A minus goes last, since in front it would look like a flag."""
    return {"wall": spelt("".join(sorted(symbols, key=lambda symbol: spelt(symbol)[0] == "-")))}


class GridRefusals:
    def __init__(self, tiles: Tiles, missing: Sequence[str], origin: int) -> None:
        """`missing` are those of "cheese" and "mouse" that nothing marks."""
        self._tiles, self._missing, self._origin = tiles, missing, origin

    def which_is_wall(self, symbols: Sequence[str]) -> Ambiguous:
        """`symbols` come with the likeliest wall first."""
        if marking := self._as_markers(symbols):
            return self._may_be_marker(symbols, marking)
        listed = " ".join(f"“{excerpt(spelt(symbol))}”" for symbol in symbols)
        return Ambiguous(
            say("any of {symbols} may be the wall", symbols=listed), readings=self._as_walls(symbols)
        )

    def one_or_two(self) -> Ambiguous:
        readings = [{"wall": "1"}, {"wall": "2"}, {"wall": "12"}, *self._as_markers("12")]
        return Ambiguous(say("the matrix holds both 1 and 2, and either may be the wall"), readings=readings)

    def unknown_symbols(self, symbols: Sequence[str], unknowns: Sequence[str]) -> Ambiguous:
        """Any of `symbols` may be wall. The rarest of `unknowns` is blamed, as the likeliest slip."""
        if marking := self._as_markers(symbols):
            return self._may_be_marker(symbols, marking)
        rarest = unknowns[-1]
        is_slip = len(symbols) > _MOST_SYMBOLS or self._tiles.counts[rarest] == 1 or "/" in symbols
        return not_a_tile(rarest, self._tiles.first_line(rarest), [] if is_slip else self._as_walls(symbols))

    def as_the_two_ends(self, symbols: Sequence[str]) -> list[dict[str, str]]:
        return [
            {"mouse": mouse, "cheese": cheese} for mouse, cheese in permutations(map(self._place, symbols))
        ]

    def _may_be_marker(self, symbols: Sequence[str], marking: list[Flags]) -> Ambiguous:
        single = self._singles(symbols)[0]
        cause = say(
            "“{symbol}” stands only once, and may be a marker, floor or wall", symbol=excerpt(spelt(single))
        )
        readings = [*marking, _wall(symbols[:1]), _wall(symbols)]
        return Ambiguous(cause, self._tiles.first_line(single), readings=readings)

    def _as_walls(self, symbols: Sequence[str]) -> list[Flags]:
        readings: list[Flags] = [_wall(symbol) for symbol in symbols if symbol != " "]
        leaves_floor = (self._tiles.counts.keys() - set(symbols)) & set(FLOORS)
        return [*readings, _wall(symbols)] if leaves_floor and len(symbols) > 1 else readings

    def _as_markers(self, symbols: Sequence[str]) -> list[Flags]:
        """Each way to take the symbols that stand once for the ends that are missing."""
        singles = self._singles(symbols)
        walls = [symbol for symbol in symbols if symbol not in singles]
        if not singles or len(walls) > 1:
            return []
        return [
            _wall(walls) | {end: self._place(symbol) for end, symbol in zip(ends, singles, strict=True)}
            for ends in permutations(self._missing, len(singles))
        ]

    def _singles(self, symbols: Sequence[str]) -> list[str]:
        return [symbol for symbol in symbols[1:] if self._tiles.counts[symbol] == 1]

    def _place(self, symbol: str) -> str:
        return "{},{}".format(*self._tiles.places(symbol)[0] + self._origin)


def guess_meanings(
    tiles: Tiles, named_walls: str, ends: Mapping[str, Ints], refusals: GridRefusals, notes: list[str]
) -> Meanings:
    """`ends` are the mouse and the cheeses that numbers or settings place."""
    counts = tiles.counts
    mud = MUD + MUDDY_TRAIL * ("█" in counts or MUD in counts)  # elsewhere, ◆ may be a wall
    floor_letter = _letter_used_as_floor(counts)
    mice, cheeses = MICE.replace(floor_letter, ""), CHEESES.replace(floor_letter, "")
    unknown = [symbol for symbol in counts if symbol not in mice + cheeses + mud + TRAIL]
    # %%%%%    Where % is wall, as in Pacman, a dot is cheese.
    # %P..%
    if "%" in counts and ("%" in named_walls if named_walls else _commonest_wall(counts) == "%"):
        cheeses = PACMAN_CHEESES
        unknown = [symbol for symbol in unknown if symbol not in PACMAN_ON_FLOOR]
    # 2 0 1    Among 0 and 1, a single 2 is the mouse and a single 3 the cheese.
    # 1 0 3
    if counts.get("2") == counts.get("3") == 1 and counts.keys() <= set("0123" + MUD):
        mice, cheeses = "2", "3"
        unknown = [symbol for symbol in unknown if symbol in "01"]
    if named_walls:
        return Meanings(named_walls, mice, cheeses, mud)
    for symbol in _symbols_under_ends(tiles, unknown, ends):
        unknown.remove(symbol)
    walls = _walls_among(unknown, tiles, refusals)
    if walls and walls[0] not in WALLS:
        notes.append(
            say("“{symbol}” was read as wall; if it is not, name the walls with --wall", symbol=spelt(walls))
        )
    return Meanings(walls, mice, cheeses, mud)


def _letter_used_as_floor(counts: Mapping[str, int]) -> str:
    """A marker's letter that fills a maze with no other floor. Here P is path, and no mouse:

    WPPPW
    WPWPW
    """
    others = counts.keys() - set(MARKERS)
    letter = next((symbol for symbol in counts if symbol in MARKERS), "")
    is_lettered = len(others) == 1 and min(others).isalpha()
    return letter if is_lettered and counts.get(letter, 0) > 3 else ""


def _commonest_wall(counts: Mapping[str, int]) -> str:
    return next(symbol for symbol in counts if symbol in WALLS)


def _symbols_under_ends(tiles: Tiles, symbols: list[str], ends: Mapping[str, Ints]) -> list[str]:
    """Symbols that stand only where an end is said to be. With `cheese: 2,3`, this X is no wall:

    M.#
    #.X
    """
    inside = [places for places in ends.values() if first_outside(places, tiles.codes.shape) is None]
    under = [chr(tiles.codes[row, col]) for places in inside for row, col in places[:99].tolist()]
    main = next((symbol for symbol in symbols if symbol not in FLOORS), "")
    return [
        symbol
        for symbol in symbols
        if under.count(symbol) >= tiles.counts[symbol]
        and symbol not in FLOORS
        and (symbol != main or symbol not in WALLS)
    ]


def _walls_among(symbols: list[str], tiles: Tiles, refusals: GridRefusals) -> str:
    """`symbols` are those that are no markers, the commonest first."""
    counts = tiles.counts
    floors = sorted((symbol for symbol in symbols if symbol in FLOORS), key=FLOORS.index)
    walls = [symbol for symbol in symbols if symbol in WALLS]
    unknowns = [symbol for symbol in symbols if symbol not in FLOORS + WALLS]
    match len(walls), len(floors), len(unknowns):
        # M..    Nothing could be wall.
        # ..C
        case 0, 0 | 1, 0:
            return ""
        # 00 0    Of two floor symbols, the space or the dot is the floor.
        # 0  0
        case 0, 2, 0 if floors[0] in " ." and counts[floors[0]] > 1:
            return floors[1]
        # 0-0    Floor symbols only, and none is surely the floor.
        # --0
        case 0, _, 0:
            raise refusals.which_is_wall(floors[::-1])
        # 0000#    A stray # in a maze that is drawn with 0.
        # 0   0
        case 1, 2, 0 if floors[1] != "." and counts[walls[0]] < min(counts[floor] for floor in floors):
            raise refusals.which_is_wall([floors[1], walls[0]])
        # 2 0 1    Programs disagree on which is wall and which is visited.
        # 0 1 0
        case _, _, 0 if {"1", "2"} <= set(walls):
            raise refusals.one_or_two()
        # M.#    The usual case: every symbol is known.
        # #.C
        case _, _, 0:
            return "".join(walls)
        # ++ +    One unknown symbol beside floor is the wall. A / never is: its rows look like comments.
        # +  +
        case 0, 0 | 1, 1 if (floors or TRAIL in counts) and "/" not in unknowns:
            return unknowns[0]
        # #oo#    One unknown symbol beside a sure wall is the floor.
        # #oo#
        case 1, 0, 1 if counts[unknowns[0]] > 2 and _is_surely_wall(walls[0], tiles):
            return walls[0]
        # WOOW    Two common symbols, and either may be the wall.
        # WWOW
        case _, 0, _ if len(symbols) == 2 and min(counts[symbol] for symbol in symbols) > 2:
            raise refusals.which_is_wall(symbols)
    lines = "-" if "|" in unknowns else ""  # beside |, it draws a wall
    raise refusals.unknown_symbols(
        [symbol for symbol in symbols if symbol not in floors or symbol == lines], unknowns
    )


def _is_surely_wall(symbol: str, tiles: Tiles) -> bool:
    """Whether a wall symbol is the wall even beside an unknown one. A digit never is, even as the frame."""
    return symbol in "#█" or (not symbol.isdigit() and is_frame(tiles.where(symbol)))


def refuse_unclear(
    draft: Draft, meanings: Meanings, tiles: Tiles, refusals: GridRefusals, source: Source
) -> None:
    """Refuse, doubt or note what can be seen to be unclear only once the maze is laid out."""
    settings = source.settings
    unmarked = unmarked_ends(draft, settings)
    # #S**#    A second wall symbol may really be floor, a trail, or an end that is not marked.
    # ###E#
    if len(meanings.walls) > 1:
        refusal = refusals.which_is_wall(meanings.walls)
        may_be_an_end = unmarked and any(tiles.counts[symbol] == 1 for symbol in meanings.walls)
        if may_be_an_end or not has_route(finish(draft, settings, "", [])):
            raise refusal
        if unmarked:
            source.other_ways += refusal.readings
            listed = " ".join(f"“{spelt(symbol)}”" for symbol in meanings.walls)
            source.notes.append(say("{symbols} were all read as wall; --legend changes that", symbols=listed))
    if _one_may_be_floor(draft, tiles, settings):
        raise Ambiguous(say("1 may mean floor here"), readings=[{"wall": "0"}, {"wall": "1"}])
    # 00000    A symbol that goes all round the maze is often its wall.
    # 01110
    if meanings.walls == "1" and is_frame(tiles.where("0")):
        if _has_route_if_turned(draft, tiles, settings):
            cause = say("0 frames the maze, and may be its wall")
            source.doubts.append(Doubt(cause, [_wall("1"), _wall("0")]))
        elif min(draft.walls.shape) > 4 and draft.walls.mean() > 0.25:
            note = say("0 was read as floor, though it frames the maze; if it is wall, add --wall 0")
            source.notes.append(note)
    if not meanings.walls and is_frame(tiles.where(MUD)):
        ways = [_wall("#"), {"legend": spell_legend({**draft.symbols.roles, MUD: "wall"})}]
        source.doubts.append(Doubt(say("~ frames the maze, and may be its wall, not mud"), ways))
    letters = [symbol for symbol in tiles.counts if symbol in meanings.cheeses and symbol.isalpha()]
    if len(draft.cheeses.tiles) == len(letters) == 2 and "mouse" in unmarked:
        source.other_ways += refusals.as_the_two_ends(letters)  # readings.json may hold one of these


def _one_may_be_floor(draft: Draft, tiles: Tiles, settings: Settings) -> bool:
    """Many programs use 1 for floor. Their mazes run from corner to corner, with no frame:

    1 1 0
    0 1 1
    """
    walls = draft.walls
    if tiles.counts.keys() != set("01") or len(draft.mice.tiles):
        return False
    if not (walls[0, 0] and walls[-1, -1]) or len(border_openings(walls)) <= 2:
        return False
    # A mouse that a setting puts on a 0 decides it. One at the top left is on a 1.
    return "mouse" not in settings or settings["mouse"].tiles(settings.origin).tolist() == [[0, 0]]


def _has_route_if_turned(draft: Draft, tiles: Tiles, settings: Settings) -> bool:
    try:
        return has_route(finish(draft._replace(walls=tiles.where("0")), settings, "", []))
    except LevelError:  # an end stands on a 0
        return False
