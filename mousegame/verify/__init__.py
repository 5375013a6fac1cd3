"""Judging an output.txt that another program wrote."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from mousegame.maze import ORDERS, Ints, Level, Tile
from mousegame.phrases import Phrase, say
from mousegame.search.bfs import breadth_first
from mousegame.search.dfs import depth_first
from mousegame.verify.choice import choose_route, listed_routes
from mousegame.verify.drawings import DrawnSymbols, drawn_routes
from mousegame.verify.faults import FaultKind, first_fault, recognise_slips, tile_at
from mousegame.verify.orders import orders_that_find
from mousegame.verify.route_file import RouteFile
from mousegame.verify.route_passages import DRAWN, Passage

__all__ = ["EXPECTATIONS", "Verdict", "judge_best", "right_route", "verify"]

EXPECTATIONS = ("valid", "dfs", "shortest")


@dataclass(frozen=True, eq=False)
class Verdict:
    kind: FaultKind | None  # of the fault
    line: int | None  # the first faulty line
    sentences: list[Phrase]  # the cause and then the slips recognised, or what kind of route it is
    tiles: Ints  # n×2: what the file gives as its route
    walked: Ints  # n×2: the mouse's own tile, and the legal ones after it
    fault_tile: Tile | None = None  # may be outside the maze

    @property
    def ok(self) -> bool:
        return self.kind is None


def right_route(level: Level, expect: str) -> Ints:
    """A route that would pass, or no tiles if there is none."""
    return (breadth_first if expect == "shortest" else depth_first)(level).route


def verify(level: Level, route_file: RouteFile, expect: str = "valid") -> Verdict:
    """The route may be a list of tiles, or drawn with ◇."""
    drawn = drawn_routes(level, route_file.text, DrawnSymbols())
    return judge_best(level, route_file, chain(*listed_routes(level, route_file), drawn), expect)


def judge_best(level: Level, route_file: RouteFile, routes: Iterable[Passage], expect: str) -> Verdict:
    """The verdict on the likeliest of the routes that were found in the file."""
    chosen = choose_route(level, route_file, routes)
    if chosen is None:
        return _without_tiles(level, route_file)
    tiles, lines, notation = chosen
    fault = first_fault(level, tiles)
    if fault is None:
        return _of_a_valid_route(level, tiles, lines, expect)
    if notation != DRAWN:
        sentences = [fault.cause, *recognise_slips(level, tiles, fault.legal)]
    elif fault.kind in (FaultKind.JUMP, FaultKind.DIAGONAL):  # the order of its tiles is only our guess
        near = level.label(tile_at(tiles, fault.legal))
        sentences = [say("The trail is not one route: it has a gap or a dead end near {tile}.", tile=near)]
    else:
        sentences = [fault.cause]
    if not depth_first(level).found:
        sentences.append(say("This maze has no route, so the right answer is an empty file."))
    last = min(fault.legal, len(tiles) - 1)  # a route that stops short is blamed on its last line
    walked = tiles[: fault.legal] if fault.legal else np.array([level.mouse])
    return Verdict(fault.kind, int(lines[last]), sentences, tiles, walked, tile_at(tiles, last))


def _without_tiles(level: Level, route_file: RouteFile) -> Verdict:
    kind: FaultKind | None
    if route_file.denial is None:
        kind = FaultKind.UNREADABLE
        sentences = [
            say(
                "It has no tiles, and does not say that there is no route: “{text}”",
                text=route_file.last_words,
            ),
            say("Print one “row col” a line, or “No path”.")
            if route_file.is_utf8
            else say("Its words cannot be read, since they are not UTF-8; save the program as UTF-8."),
        ]
    elif depth_first(level).found:
        kind, sentences = FaultKind.DENIED, [say("The file has no route, but the maze has one.")]
    else:
        kind, sentences = None, [say("Correct: the file has no route, and nor has the maze.")]
    return Verdict(kind, None, sentences, np.zeros((0, 2), dtype=int), np.array([level.mouse]))


def _of_a_valid_route(level: Level, route: Ints, lines: Ints, expect: str) -> Verdict:
    sentences = _describe(level, route, lines)
    if expect == "dfs" and not np.array_equal(route, depth_first(level).route):
        index = _parting(route, depth_first(level).route)
        cause = say("It is a route, but not the one that depth-first search finds.")
        return Verdict(
            FaultKind.NOT_DFS,
            int(lines[index]),
            [cause, *sentences[1:]],
            route,
            route[:index],
            tile_at(route, index),
        )
    if expect == "shortest" and len(route) > len(breadth_first(level).route):
        cause = say("It is a route, but not a shortest one: its length is {length:,}.", length=len(route) - 1)
        return Verdict(FaultKind.NOT_SHORTEST, None, [cause, sentences[-1]], route, route)
    return Verdict(None, None, sentences, route, route)


def _describe(level: Level, route: Ints, lines: Ints) -> list[Phrase]:
    length, shortest = len(route) - 1, len(breadth_first(level).route) - 1
    sentences = [say("The route is valid, and its length is {length:,}.", length=length)]
    orders = orders_that_find(level, route)
    if len(orders) == len(ORDERS):
        sentences.append(say("It is the depth-first route under every direction order."))
    elif level.order in orders:
        sentences.append(
            say("It is the depth-first route under this level's order, {order}.", order=level.order)
        )
    elif orders:
        sentences.append(
            say("It is the depth-first route under the order {orders}.", orders=", ".join(orders))
        )
    else:
        sentences.append(say("It is not the depth-first route under any direction order."))
    if level.order not in orders:
        ours = depth_first(level).route
        index = _parting(route, ours)
        sentences.append(
            say(
                "Under this level's order, {order}, line {line} would be {tile}.",
                order=level.order, line=int(lines[index]), tile=level.label(tile_at(ours, index)),
            )
        )  # fmt: skip
    if length == shortest:
        sentences.append(say("No route is shorter."))
    else:
        sentences.append(say("The shortest route's length is {shortest:,}.", shortest=shortest))
    return sentences


def _parting(route: Ints, other: Ints) -> int:
    """The index of the first tile in which two routes differ."""
    shared = min(len(route), len(other))
    return int((route[:shared] != other[:shared]).any(axis=1).argmax())
