"""Doubting the usual places of a mouse or a cheese that the file does not mark."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from mousegame.formats.draft import Draft, border_openings, has_route, unmarked_ends
from mousegame.formats.legend import spell_legend
from mousegame.formats.refusals import Doubt, Flags
from mousegame.formats.settings import Settings
from mousegame.maze import Level, Tile
from mousegame.phrases import say
from mousegame.search.bfs import UNREACHABLE, distances

_MOST_DOORS_OFFERED = 3


def doubts_about_ends(draft: Draft, settings: Settings, level: Level) -> Iterator[Doubt]:
    """`level` has its unmarked ends at the usual places."""
    if not (unmarked := unmarked_ends(draft, settings)):
        return

    def placing(mouse: Tile, cheese: Tile) -> Flags:
        ends = {"mouse": mouse, "cheese": cheese}
        return {key: level.label(ends[key]).replace(" ", ",") for key in unmarked}

    mouse, cheese = level.mouse, level.cheeses[0]
    usual, roles = placing(mouse, cheese), draft.symbols.roles
    # #B  #    B and E are both cheese, but here they may be the beginning and the end.
    # #  E#
    letters = [symbol for symbol in roles if roles[symbol] == "cheese" and symbol.isalpha()]
    singles = [letter for letter in letters if draft.symbols.counts[letter] == 1]
    if len(letters) > 1 and singles and "mouse" in unmarked and not settings.legend:
        cause = say("no mouse is marked, and “{letter}” may be the entrance, not a cheese", letter=singles[0])
        yield Doubt(cause, [usual, *({"legend": spell_legend({**roles, one: "mouse"})} for one in singles)])

    openings = border_openings(level.walls)
    is_free = ~level.cheese_mask | ("cheese" in unmarked or settings.cheese_is_border)
    is_free[mouse] = "mouse" in unmarked
    doors = [(row, col) for row, col in openings[is_free[tuple(openings.T)]].tolist()]
    wanted = len(unmarked) + settings.cheese_is_border
    if len(doors) == wanted == 2 and (doors[0][1], doors[1][1]) == (level.cols - 1, 0) != (0, 0):
        cause = say("the maze may run from either of its two openings to the other")
        yield Doubt(cause, [usual, placing(cheese, mouse)])
    elif len(doors) > wanted and level.walls[0, 0]:
        some = [*doors[:-1][: _MOST_DOORS_OFFERED - 1], doors[-1]]
        ways = [placing(ends[0], ends[-1]) for ends in combinations(some, len(unmarked))]
        any_exit = [{**ways[0], "cheese": "border"}] if "cheese" in unmarked else []
        cause = say("the border has {count:,} unmarked openings, and any may be an end", count=len(doors))
        yield Doubt(cause, [usual, *any_exit, *ways])
    elif len(unmarked) == 2 and not len(openings) and mouse != cheese and not has_route(level):
        parts = (np.argwhere(distances(level, [end]) != UNREACHABLE) for end in (mouse, cheese))
        ways = [placing(tuple(part[0]), tuple(part[-1])) for part in parts if len(part) > 1]
        cause = say("no ends are marked, and no route joins the first open tile to the last")
        yield Doubt(cause, [usual, *ways])
