"""Judging an output.txt that another program wrote."""

from dataclasses import dataclass

import numpy as np

from mousegame.formats.route_file import RouteFile
from mousegame.maze import ORDERS, Ints, Level, Tile
from mousegame.phrases import Phrase, say
from mousegame.search.bfs import breadth_first
from mousegame.search.dfs import depth_first
from mousegame.search.verify.faults import first_fault, tile_at
from mousegame.search.verify.orders import orders_that_find
from mousegame.search.verify.slips import recognise_slips

__all__ = ["Verdict", "verify"]


@dataclass(frozen=True, eq=False)
class Verdict:
    ok: bool
    line: int | None  # the first faulty line
    sentences: list[Phrase]  # the cause and then the slips recognised, or what kind of route it is
    walked: Ints  # n×2: the mouse's own tile, and the legal ones after it
    fault_tile: Tile | None  # may be outside the maze


def verify(level: Level, route_file: RouteFile) -> Verdict:
    tiles, home = route_file.tiles - level.origin, np.array([level.mouse])
    if not len(tiles):
        if depth_first(level).found:
            return Verdict(False, None, [say("The file has no route, but the maze has one.")], home, None)
        return Verdict(True, None, [say("Correct: the file has no route, and nor has the maze.")], home, None)
    fault = first_fault(level, tiles)
    if fault is None:
        return Verdict(True, None, _describe(level, tiles, route_file.lines), tiles, None)
    sentences = [fault.cause, *recognise_slips(level, tiles, fault.legal)]
    if not depth_first(level).found:
        sentences.append(say("This maze has no route, so the right answer is an empty file."))
    last = min(fault.legal, len(tiles) - 1)  # a route that stops short is blamed on its last line
    walked = tiles[: fault.legal] if fault.legal else home
    return Verdict(False, int(route_file.lines[last]), sentences, walked, tile_at(tiles, last))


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
        sentences.append(_parting(level, route, lines))
    if length == shortest:
        sentences.append(say("No route is shorter."))
    else:
        sentences.append(say("The shortest route's length is {shortest:,}.", shortest=shortest))
    return sentences


def _parting(level: Level, route: Ints, lines: Ints) -> Phrase:
    """Where the level's own search first goes another way."""
    ours = depth_first(level).route[: len(route)]
    index = int((ours != route[: len(ours)]).any(axis=1).argmax())
    return say(
        "Under this level's order, {order}, line {line} would be {tile}.",
        order=level.order,
        line=int(lines[index]),
        tile=level.label(tile_at(ours, index)),
    )
