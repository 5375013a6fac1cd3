"""The symbols that a drawn maze is to have: the author's own, wherever the tile is as it was."""

import numpy as np
from numpy.typing import NDArray

from mousegame.formats import Reading
from mousegame.formats.symbols import FLOORS, MICE, MUD
from mousegame.maze import Level, Mask

Symbols = NDArray[np.str_]


def symbols_of(reading: Reading) -> Symbols:
    return np.array([row.text for row in reading.rows]).view("U1").reshape(len(reading.rows), -1)


def fitted(table: NDArray[np.generic], shape: tuple[int, ...]) -> NDArray[np.generic]:
    """Cut or padded at the bottom and right, as the editor resizes."""
    result = np.zeros(shape, table.dtype)
    result[: len(table), : table.shape[1]] = table[: shape[0], : shape[1]]
    return result


def wall_symbol(reading: Reading) -> str:
    named = reading.settings.wall[:1]
    return _commonest(symbols_of(reading), reading.level.walls) or named or _usual(reading)[0]


def repainted(reading: Reading, new: Level) -> Symbols:
    old, drawn, shape = reading.level, symbols_of(reading), new.walls.shape
    mouse_mask = np.zeros_like(old.walls)
    mouse_mask[old.mouse] = True
    is_bare = ~(old.walls | old.mud | old.cheese_mask | mouse_mask)
    floor = _commonest(drawn, is_bare) or _usual(reading)[1]
    floors = {*np.unique(drawn[is_bare]), *FLOORS.replace(".", "" if "%" in drawn else "."), MUD}
    mouse = str(drawn[old.mouse]) if drawn[old.mouse] not in floors else ""
    cheese = _commonest(drawn, old.cheese_mask & ~np.isin(drawn, [*floors, *MICE]))
    draws_mud = MUD in drawn or (reading.form == "picture" and "mud" not in reading.settings)

    symbols: Symbols = fitted(drawn, shape).astype("U1")
    changed = (symbols == "") | (fitted(old.walls, shape) != new.walls)
    if draws_mud:
        changed |= (fitted(old.mud, shape) != new.mud) & np.isin(symbols, [*floors])
    changed |= bool(mouse) & fitted(mouse_mask, shape).astype(bool) & (old.mouse != new.mouse)
    changed |= bool(cheese) & (fitted(old.cheese_mask, shape) != new.cheese_mask)
    symbols[changed] = floor
    symbols[changed & new.walls] = wall_symbol(reading)
    if draws_mud:
        symbols[changed & new.mud] = MUD
    if cheese:
        symbols[changed & new.cheese_mask] = cheese
    if mouse:
        symbols[new.mouse] = mouse
    return symbols


def _usual(reading: Reading) -> str:
    """A wall and a floor, for a maze that has none to copy."""
    return "#." if reading.form != "matrix" else "01" if reading.settings.wall == "0" else "10"


def _commonest(symbols: Symbols, where: Mask) -> str:
    counts = np.bincount(symbols[where].view(np.uint32))
    return chr(counts.argmax()) if len(counts) else ""
